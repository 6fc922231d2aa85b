"""What a correct guess earns the guesser and the drawer, in exact fractions."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

INITIAL_COST = 25
LETTER_COST = 50
LAST_RANK = 7  # all from here on earn alike
LOWEST_HINT_FACTOR = Fraction(30, 100)

# Each table maps "from this value on" to points or a percentage.
GUESSER_POINTS = {1: 300, 2: 220, 3: 160, 4: 120, 5: 90, 6: 70}
DRAWER_POINTS = {1: 50, 2: 45, 3: 40, 4: 35, 5: 30, 6: 25, 7: 20}
CROWD_PERCENT = {1: 150, 5: 120, 8: 100, 11: 80, 16: 65}
INITIALS_PERCENT = {0: 100, 1: 85, 2: 70, 3: 60}
LETTERS_PERCENT = {0: 100, 1: 50, 2: 42}
EASY_PERCENT = {0: 100, 30: 90, 50: 80, 70: 70}


def _row(table: dict[int, int], value: int) -> int:
    return table[max(start for start in table if start <= value)]


def hint_cost(initials: int, letters: int) -> int:
    """The points that these hints take from every guesser."""
    return INITIAL_COST * initials + LETTER_COST * letters


def hint_factor(initials: int, letters: int) -> Fraction:
    """The share of an award that these hints leave to the drawer."""
    factor = Fraction(_row(INITIALS_PERCENT, initials) * _row(LETTERS_PERCENT, letters), 100 * 100)
    return max(factor, LOWEST_HINT_FACTOR)


@dataclass(frozen=True)
class Arithmetic:
    """Every term in the score of one correct guess, as the result screen shows it."""

    rank: int
    guessers: int
    initials: int
    letters: int

    def __post_init__(self) -> None:
        if not 1 <= self.rank <= self.guessers:
            raise ValueError(f"rank {self.rank} is not between 1 and the number of guessers")
        if self.initials < 0 or self.letters < 0:
            raise ValueError("a number of hints cannot be negative")

    @property
    def guesser_base(self) -> int:
        return _row(GUESSER_POINTS, self.rank)

    @cached_property
    def guesser_points(self) -> int:
        return max(0, self.guesser_base - hint_cost(self.initials, self.letters))

    @property
    def drawer_base(self) -> int:
        return _row(DRAWER_POINTS, self.rank)

    @property
    def crowd_factor(self) -> Fraction:
        return Fraction(_row(CROWD_PERCENT, self.guessers), 100)

    @property
    def hint_factor(self) -> Fraction:
        return hint_factor(self.initials, self.letters)

    @property
    def easy_factor(self) -> Fraction:
        if self.initials or self.letters:
            return Fraction(1)
        return Fraction(_row(EASY_PERCENT, 100 * self.rank // self.guessers), 100)

    @property
    def exact_award(self) -> Fraction:
        return self.drawer_base * self.crowd_factor * self.hint_factor * self.easy_factor

    @cached_property  # a screen adds up the turn's awards at every guess
    def drawer_award(self) -> int:
        # Rounding a Fraction goes half to even, with no float in between to tip it.
        return round(self.exact_award)


def guesser_points(rank: int, initials: int, letters: int) -> int:
    """The points of the `rank`-th player to guess the word. The size of the crowd plays no part."""
    return Arithmetic(rank, rank, initials, letters).guesser_points


def drawer_award(rank: int, guessers: int, initials: int, letters: int) -> int:
    """What the drawer earns from the `rank`-th correct guess among `guessers` players."""
    return Arithmetic(rank, guessers, initials, letters).drawer_award
