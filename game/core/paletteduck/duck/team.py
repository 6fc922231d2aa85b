"""The player and the duck as a team: what that game has besides a room's, and how it is scored.

Devices keep a saved game as these classes, by name and position.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from game.core.paletteduck.scoring import LETTER_COST, Arithmetic, hint_cost
from game.core.paletteduck.state import Award
from game.core.room import Between
from game.core.shell.daily import Start

TEAM, ANSWERS = "team", "answers"

PICTURES = 6
GUESSED_POINTS, MOST_FOR_TIME = 100, 200
WRONG_PICTURE_COST = LETTER_COST
# From so many points on, a picture has this mark in the line that is shared.
MARKS = {220: "🟩", 120: "🟨", 1: "🟧", 0: "⬜"}

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")


@dataclass(frozen=True)
class Options:
    """What the player chooses, and the command that does so."""

    level: Level = "easy"
    picture_answers: bool = False


@dataclass(frozen=True)
class Team:
    options: Options = Options()
    today: Start | None = None  # if this is today's game
    points: tuple[int, ...] = (0,) * PICTURES  # for each picture

    def __post_init__(self) -> None:
        if len(self.points) != PICTURES or min(self.points) < 0:
            raise ValueError("each picture has its points")

    @property
    def marks(self) -> str:
        return "".join(MARKS[max(least for least in MARKS if least <= each)] for each in self.points)


@dataclass(frozen=True)
class Answers:
    """The pictures to choose among while the duck draws, by their things' keys."""

    turn: int = -1
    keys: tuple[str, ...] = ()
    right: str = ""
    wrong: frozenset[str] = frozenset()  # those that have been tried


@dataclass(frozen=True)
class Answer:
    """The command that taps one of them."""

    turn: int
    key: str


@dataclass(frozen=True)
class TeamArithmetic(Arithmetic):
    for_time: Annotated[int, Between(0, MOST_FOR_TIME)]
    wrong_pictures: int

    @property
    def cost(self) -> int:
        return hint_cost(self.initials, self.letters) + WRONG_PICTURE_COST * self.wrong_pictures

    @cached_property
    def guesser_points(self) -> int:
        return max(0, GUESSED_POINTS + self.for_time - self.cost)

    @cached_property
    def drawer_award(self) -> int:
        """The same, so that each seat's points are the team's."""
        return self.guesser_points


@dataclass(frozen=True)
class TeamAward(Award):
    arithmetic: TeamArithmetic


def for_time(left: float, length: float) -> int:
    return round(MOST_FOR_TIME * min(max(left / length, 0), 1))
