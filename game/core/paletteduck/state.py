"""All that screens see of a match, and all that a new host resumes from.

| key          | holds                 | seen by                                  |
|--------------|-----------------------|------------------------------------------|
| `SETTINGS`   | `Settings`            | all (absent means the defaults)          |
| `WORDS`      | `Words`               | all                                      |
| `STANDINGS`  | `Standings`           | all                                      |
| `TURN`       | `Turn`                | all                                      |
| `SECRET`     | `Secret`              | the drawer, and those who have guessed   |
| `MUTED`      | `Muted`               | all                                      |
| `OFFERED`    | `Offered`             | all                                      |
| `exhibit/N`  | `Exhibit`             | all; `gallery` collects them             |
| `kept/N`     | `KeptPicture`         | all; each finished picture, packed       |
| `PICTURE`    | log of `Ink`          | all; dropped for a new turn or a wipe    |
| `CHAT`       | log of `Line`         | line by line, as `chat.py` decides       |
| `RECALLED`   | log of `OldPicture`   | whoever asked for it                     |
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Literal

from game.core.drawing import Operation
from game.core.paletteduck.guessing import headword
from game.core.paletteduck.hints import Mask, fits
from game.core.paletteduck.scoring import Arithmetic
from game.core.paletteduck.settings import Settings, Words
from game.core.paletteduck.wordlist import MAX_ENTRY_LENGTH, fault_of
from game.core.room import Between, Codec, Longest, Replica

SETTINGS = "settings"
WORDS = "words"
STANDINGS = "standings"
TURN = "turn"
SECRET = "secret"
MUTED = "muted"
OFFERED = "offered"
PICTURE = "picture"
CHAT = "chat"
RECALLED = "recalled"
KEPT = "kept/"

MAX_MESSAGE = 100
# Ten rounds of a full room are 210 pictures. Only players who keep coming and going could make more.
MAX_PICTURES = 500
NOBODY = -1
GUESSES_SHOWN = 3  # with a finished picture
WORDINGS = 3  # of each mood, in every language

Entry = Annotated[str, Longest(MAX_ENTRY_LENGTH)]


class Phase(StrEnum):
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    WAITING = "waiting"  # for a second player to be here; has no deadline, like the podium
    CHOOSING = "choosing"
    DRAWING = "drawing"
    RESULT = "result"
    PODIUM = "podium"


class Ending(StrEnum):
    TIME_UP = "time-up"
    ALL_GUESSED = "all-guessed"
    DRAWER_LEFT = "drawer-left"
    SKIPPED = "skipped"
    INTERRUPTED = "interrupted"  # the room was reopened, or the duck lost its host while drawing


@dataclass(frozen=True)
class Award:
    """One correct guess. `arithmetic` gives the guesser's points, the drawer's award and every term."""

    seat: int
    arithmetic: Arithmetic


@dataclass(frozen=True)
class Turn:
    id: int = 0  # never repeats in a room; commands name it
    phase: Phase = Phase.LOBBY
    began: float = 0.0  # the phase's start and end, on the room's clock
    deadline: float = 0.0
    drawer: int = NOBODY
    drawer_hosts: bool = False  # when the turn began; no rule depends on it
    drawer_away_since: float | None = None
    guessers: frozenset[int] = frozenset()  # fixed when the drawing starts
    mask: Mask = ()  # empty until the length is shown
    initials: Annotated[int, Between(0, 3)] = 0
    letters: Annotated[int, Between(0, 2)] = 0
    awards: tuple[Award, ...] = ()  # in order of rank
    sheet: int = 0  # counts the owner's wipes
    ending: Ending | None = None
    word: Entry = ""  # once the turn has ended, unless all who knew it have gone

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
        return points | {self.drawer: sum(award.arithmetic.drawer_award for award in self.awards)}

    @property
    def has_secret(self) -> bool:
        return self.phase in (Phase.CHOOSING, Phase.DRAWING)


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

    @property
    def word(self) -> str:
        return headword(self.entry)

    def belongs_to(self, turn: Turn) -> bool:
        """Whether a new host can play the turn on with this: usable words that agree with the hints."""
        words = self.choices if turn.phase is Phase.CHOOSING else (*self.choices, self.entry)
        is_usable = bool(words) and not any(map(fault_of, words))
        return self.turn == turn.id and is_usable and fits(self.word, turn.mask)


@dataclass(frozen=True)
class Muted:
    seats: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Offered:
    """The words of past turns, picked or not."""

    entries: tuple[str, ...] = ()


@dataclass(frozen=True)
class WrongGuess:
    seat: int
    text: Annotated[str, Longest(MAX_MESSAGE)]


@dataclass(frozen=True)
class Exhibit:
    """A picture's label in the gallery, from the moment that its drawing starts."""

    turn: int
    drawer: int
    word: Entry = ""  # once its turn has ended
    likes: frozenset[int] = frozenset()
    dislikes: frozenset[int] = frozenset()
    guesses: Annotated[tuple[WrongGuess, ...], Longest(GUESSES_SHOWN)] = ()  # once its turn has ended


@dataclass(frozen=True)
class Ink:
    operations: tuple[Operation, ...]


@dataclass(frozen=True)
class OldPicture:
    turn: int
    operations: tuple[Operation, ...]


@dataclass(frozen=True)
class KeptPicture:
    turn: int
    packed: bytes  # see `packing.py`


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
]


@dataclass(frozen=True)
class Line:
    kind: LineKind
    seat: int
    text: Annotated[str, Longest(MAX_MESSAGE)] = ""
    thought: Thought | None = None
    turn: int = 0


Value = (
    Settings | Words | Standings | Turn | Secret | Muted | Offered | Exhibit | Ink | OldPicture | Line
) | KeptPicture
VALUES: Codec[Value] = Codec(Value)


def exhibit_key(index: int) -> str:
    return f"exhibit/{index}"


def kept_key(index: int) -> str:
    return f"{KEPT}{index}"


def gallery(replica: Replica) -> list[Exhibit]:
    """This game's pictures so far, in order."""
    count = (replica.state(STANDINGS, Standings) or Standings()).pictures
    return [exhibit for index in range(count) if (exhibit := replica.state(exhibit_key(index), Exhibit))]
