"""All that screens see of a match, and all that a new host resumes from.

| key          | holds            | seen by                                  |
|--------------|------------------|------------------------------------------|
| `SETTINGS`   | `Settings`       | all (absent means the defaults)          |
| `WORDS`      | `Words`          | all                                      |
| `STANDINGS`  | `Standings`      | all; the points from before this turn    |
| `TURN`       | `Turn`           | all; without its awards                  |
| `AWARDS`     | log of `Award`   | all; this turn's                         |
| `SECRET`     | `Secret`         | the drawer, and those who have guessed   |
| `PICTURE`    | log of `Ink`     | all; dropped for a new turn or a wipe    |
| `CHAT`       | log of `Line`    | line by line, as `chat.py` decides       |
| `OFFERED`    | log of `Offered` | all; a hand an entry                     |
| `SPOKEN`     | log of `Spoken`  | all                                      |
| `PAUSED`     | `Paused`         | all                                      |
| `PRACTICE`   | `Practice`       | all                                      |
| `exhibit/N`  | `Exhibit`        | all                                      |
| `CHECKED`    | `Checked`        | all                                      |
| `preview/N`  | `Preview`        | an owner who watches, and looks first    |

The gallery's wall and the room's hand-in have keys of their own. `reading.py` puts the pieces together.
Devices keep a game against the duck as these classes, by name and position, so a change needs a migration.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Literal

from game.core.drawing import Operation
from game.core.gallery import MAX_PICTURES, Hung, Kept
from game.core.paletteduck.dealing.wording import Entry as Entry
from game.core.paletteduck.dealing.wording import Language, Wording
from game.core.paletteduck.hints import Mask, fits
from game.core.paletteduck.scoring import Arithmetic
from game.core.paletteduck.settings import Settings, Words
from game.core.paletteduck.wordlist import fault_of
from game.core.room import Between, Codec, HandInValue, Longest
from game.core.words import headword

SETTINGS = "settings"
WORDS = "words"
STANDINGS = "standings"
TURN = "turn"
SECRET = "secret"
AWARDS = "awards"
OFFERED = "offered"
PICTURE = "picture"
CHAT = "chat"
SPOKEN = "spoken"
PAUSED = "paused"
PRACTICE = "practice"
CHECKED = "checked"
PREVIEW = "preview/"

MAX_MESSAGE = 100
NOBODY = -1
GUESSES_SHOWN = 3  # with a finished picture
WORDINGS = 3  # of each mood, in every language


class Phase(StrEnum):
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    WAITING = "waiting"  # for a second player to be here; has no deadline, like the podium
    CHOOSING = "choosing"
    DRAWING = "drawing"
    RESULT = "result"
    PODIUM = "podium"
    # Everyone draws goes through these three, and then shows each picture as a turn's DRAWING and RESULT.
    SKETCHING = "sketching"
    COLLECTING = "collecting"  # pens are down, and the last ink is on its way
    REVIEW = "review"  # has no deadline


class Ending(StrEnum):
    TIME_UP = "time-up"
    ALL_GUESSED = "all-guessed"
    REST_AWAY = "rest-away"  # all who are still here have it
    CALLED_OUT = "called-out"  # round one phone, where the first right guess ends the turn
    DRAWER_LEFT = "drawer-left"
    SKIPPED = "skipped"
    INTERRUPTED = "interrupted"  # by a reopened room, a duck that lost its host, or the end of the game


@dataclass(frozen=True)
class Award:
    """One correct guess. `arithmetic` gives the guesser's points, the drawer's award and every term."""

    seat: int
    arithmetic: Arithmetic
    same_word: bool = False  # this guesser drew it too, so takes no rank and earns the drawer nothing

    @property
    def drawer_award(self) -> int:
        return 0 if self.same_word else self.arithmetic.drawer_award


@dataclass(frozen=True)
class Turn:
    id: int = 0  # never repeats in a room; commands name it
    phase: Phase = Phase.LOBBY
    began: float = 0.0  # the phase's start and end, on the room's clock
    deadline: float = 0.0
    drawer: int = NOBODY
    drawer_away_since: float | None = None
    guessers: frozenset[int] = frozenset()  # fixed when the drawing starts
    mask: Mask = ()  # empty until the length is shown
    initials: Annotated[int, Between(0, 3)] = 0
    letters: Annotated[int, Between(0, 2)] = 0
    awards: tuple[Award, ...] = ()  # in order of rank. They travel as a log, so that each is sent once
    sheet: int = 0  # counts the owner's wipes
    ending: Ending | None = None
    word: Entry = ""  # once the turn has ended, unless all who knew it have gone
    wording: Wording | None = None  # likewise
    replayed: bool = False  # the picture was drawn beforehand
    languages: dict[int, Language] = field(default_factory=dict, hash=False)  # of those not in the list's
    masks: dict[Language, Mask] = field(default_factory=dict, hash=False)  # `mask` is in the list's language
    right_to_left: bool = False  # of `mask`, whose blanks have no direction of their own

    def __post_init__(self) -> None:
        if len(self.knowers & self.guessers) != len(self.awards) or self.drawer in self.guessers:
            raise ValueError("each award goes to a different guesser, and the drawer is not one")

    @property
    def knowers(self) -> frozenset[int]:
        """The drawer and those who have guessed."""
        return frozenset({self.drawer, *(award.seat for award in self.awards)})

    @property
    def gains(self) -> dict[int, int]:
        """What this turn has brought each seat so far."""
        points = {award.seat: award.arithmetic.guesser_points for award in self.awards}
        return points | {self.drawer: sum(award.drawer_award for award in self.awards)}

    @property
    def has_secret(self) -> bool:
        return self.phase in (Phase.CHOOSING, Phase.DRAWING)

    @property
    def is_over(self) -> bool:
        """Whether the game is."""
        return self.phase in (Phase.LOBBY, Phase.PODIUM)

    def language_of(self, seat: int) -> str:
        """Empty for the language of the room's list."""
        return self.languages.get(seat, "")

    def mask_for(self, seat: int) -> Mask:
        return self.masks.get(self.language_of(seat), self.mask)


@dataclass(frozen=True)
class Standings:
    game: int = 0  # counts the room's games
    round: int = 1
    rounds: int = 1
    pictures: Annotated[int, Between(0, MAX_PICTURES)] = 0  # begun so far, the one being drawn included
    turns: int = 0  # how many pictures the game will have, if nobody comes or goes
    points: dict[int, int] = field(default_factory=dict)  # by seat, for all who have played
    drawn: frozenset[int] = frozenset()  # who has had a turn in this round
    own_word_used: frozenset[int] = frozenset()
    everyone: bool = False  # this is a game of Everyone draws
    drawings: dict[int, int] = field(default_factory=dict)  # by seat, over all the room's games

    def plus(self, gains: dict[int, int]) -> "Standings":
        totals = {seat: self.points.get(seat, 0) + gain for seat, gain in gains.items()}
        return replace(self, points=self.points | totals)

    def places(self) -> list[tuple[int, int, int]]:
        """(place, seat, points), best first. Equal points share a place."""
        ranked = sorted(self.points.items(), key=lambda item: (-item[1], item[0]))
        totals = [points for _, points in ranked]
        return [(totals.index(points) + 1, seat, points) for seat, points in ranked]

    def winners(self) -> list[int]:
        """Nobody wins without a point."""
        return [seat for place, seat, points in self.places() if place == 1 and points]


@dataclass(frozen=True)
class Secret:
    turn: int
    choices: Annotated[tuple[Entry, ...], Longest(4)]  # show each one's `prompt`
    entry: Entry = ""  # the one being drawn, with its other spellings
    wordings: Annotated[tuple[Wording, ...], Longest(4)] = ()  # of those that have more to them than an entry

    def wording_of(self, entry: str) -> Wording:
        return next((each for each in self.wordings if each.entry == entry), Wording(entry))

    @property
    def wording(self) -> Wording:
        return self.wording_of(self.entry)

    @property
    def word(self) -> str:
        return headword(self.entry)

    def is_dealt(self) -> bool:
        """Whether it will do as a word of Everyone draws."""
        return self.belongs_to(Turn(self.turn, Phase.SKETCHING))

    def belongs_to(self, turn: Turn) -> bool:
        """Whether a new host can play the turn on with this: usable words that agree with the hints."""
        words = self.choices if turn.phase is Phase.CHOOSING else (*self.choices, self.entry)
        others = [entry for wording in self.wordings for entry in wording.others.values()]
        is_usable = bool(words) and not any(map(fault_of, (*words, *others)))
        agrees = all(fits(self.wording.word_in(code), mask) for code, mask in turn.masks.items())
        return self.turn == turn.id and is_usable and agrees and fits(self.word, turn.mask)


@dataclass(frozen=True)
class Offered:
    """The words of past turns, picked or not."""

    entries: tuple[str, ...] = ()
    drawn: tuple[str, ...] = ()  # each as often as it was


@dataclass(frozen=True)
class Spoken:
    """The language of each seat's page."""

    languages: dict[int, Language] = field(default_factory=dict)


@dataclass(frozen=True)
class Paused:
    since: float | None = None  # Until the game goes on, this is the time for every rule and clock.


@dataclass(frozen=True)
class Practice:
    """That game is played with these words alone."""

    game: int = 0
    entries: Annotated[tuple[Entry, ...], Longest(MAX_PICTURES)] = ()


@dataclass(frozen=True)
class Checked:
    """The pictures of a round that the owner has looked through."""

    round: int = 0
    seats: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Preview:
    round: int
    wording: Wording
    packed: bytes


@dataclass(frozen=True)
class WrongGuess:
    seat: int
    text: Annotated[str, Longest(MAX_MESSAGE)]


@dataclass(frozen=True)
class Exhibit:
    """A picture's label in the gallery, from the moment that its drawing starts."""

    turn: int  # and its id on the wall. Below zero if it had no turn
    drawer: int
    word: Entry = ""  # once its turn has ended
    guesses: Annotated[tuple[WrongGuess, ...], Longest(GUESSES_SHOWN)] = ()  # once its turn has ended
    wording: Wording | None = None  # likewise, as are the next two
    got: frozenset[int] = frozenset()
    missed: frozenset[int] = frozenset()  # nobody, if the turn was cut short
    own_word: bool = False
    round: int = 0  # in which it was handed in, for Everyone draws
    unchecked: bool = False  # The owner looks first and has not seen it, so it is for the owner alone.


@dataclass(frozen=True)
class Ink:
    operations: tuple[Operation, ...]


Mood = Literal[
    "hello",
    "blank",  # nothing has been drawn yet
    "puzzled",
    "biding",  # has a guess, and lets people go first
    "maybe",  # these two are guesses
    "sure",
    "got-it",
    "missed",
    "drawing",
    "proud",  # somebody guessed its picture
    "sheepish",  # nobody did
    "won",
    "lost",
]


@dataclass(frozen=True)
class Thought:
    """What the duck says, which each screen puts into its own language."""

    mood: Mood
    wording: Annotated[int, Between(0, WORDINGS - 1)] = 0
    # For a guess: (language, entry), the language of the room's words first.
    entries: Annotated[tuple[tuple[Annotated[str, Longest(8)], Entry], ...], Longest(16)] = ()

    def name(self, language: str = "") -> str:
        """What it guesses, in this language if it can."""
        return headword(dict(self.entries).get(language) or self.entries[0][1]) if self.entries else ""


LineKind = Literal[
    "say",  # an ordinary line
    "inside",  # among those who know the word
    "close",  # to its sender alone: one edit away
    "unheard",  # to its sender alone: they are muted, or free chat is off
    "right",  # no text: this seat has it
    "passed",  # no text: this seat's turn ended before a word was picked
    "rude",  # to its sender alone: the filter refused it
]


@dataclass(frozen=True)
class Line:
    kind: LineKind
    seat: int
    text: Annotated[str, Longest(MAX_MESSAGE)] = ""
    thought: Thought | None = None
    turn: int = 0


Value = (
    (Settings | Words | Standings | Turn | Award | Secret | Ink | Line | Offered | Spoken | Paused | Practice)
    | (Exhibit | Hung | Kept)
    | (Checked | Preview | HandInValue)
)
VALUES: Codec[Value] = Codec(Value)
TASKS: Codec[Secret] = Codec(Secret)  # of the hand-in


def exhibit_key(index: int) -> str:
    return f"exhibit/{index}"


def preview_key(seat: int) -> str:
    return f"{PREVIEW}{seat}"
