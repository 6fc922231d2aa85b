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
| `SPOKEN`     | `Spoken`              | all                                      |
| `PAUSED`     | `Paused`              | all                                      |
| `PRACTICE`   | `Practice`            | all                                      |
| `SKETCHING`  | `Sketching`           | all; these four are for Everyone draws   |
| `dealt/N`    | `Secret`              | seat N                                   |
| `sketch/N`   | log of `Ink`          | seat N                                   |
| `preview/N`  | `Preview`             | an owner who watches, and looks first    |
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Literal

from game.core.drawing import Operation
from game.core.paletteduck.dealing.wording import Entry as Entry
from game.core.paletteduck.dealing.wording import Language, Wording
from game.core.paletteduck.hints import Mask, fits
from game.core.paletteduck.scoring import Arithmetic
from game.core.paletteduck.settings import Settings, Words
from game.core.paletteduck.wordlist import fault_of
from game.core.room import Between, Codec, Longest, Replica
from game.core.words import headword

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
SPOKEN = "spoken"
PAUSED = "paused"
PRACTICE = "practice"
SKETCHING = "sketching"
PREVIEW = "preview/"

MAX_MESSAGE = 100
# Ten rounds of a full room are 400 pictures. Only players who keep coming and going could make more.
MAX_PICTURES = 500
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
    DRAWER_LEFT = "drawer-left"
    SKIPPED = "skipped"
    INTERRUPTED = "interrupted"  # the room was reopened, or the duck lost its host while drawing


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
    wording: Wording | None = None  # likewise
    replayed: bool = False  # the picture was drawn beforehand
    languages: dict[int, Language] = field(default_factory=dict, hash=False)  # of those not in the list's
    masks: dict[Language, Mask] = field(default_factory=dict, hash=False)  # `mask` is in the list's language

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

    def belongs_to(self, turn: Turn) -> bool:
        """Whether a new host can play the turn on with this: usable words that agree with the hints."""
        words = self.choices if turn.phase is Phase.CHOOSING else (*self.choices, self.entry)
        others = [entry for wording in self.wordings for entry in wording.others.values()]
        is_usable = bool(words) and not any(map(fault_of, (*words, *others)))
        agrees = all(fits(self.wording.word_in(code), mask) for code, mask in turn.masks.items())
        return self.turn == turn.id and is_usable and agrees and fits(self.word, turn.mask)


@dataclass(frozen=True)
class Muted:
    seats: frozenset[int] = frozenset()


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
class Sketching:
    """A round of Everyone draws."""

    turn: int = 0  # in which they drew
    drawers: frozenset[int] = frozenset()
    done: frozenset[int] = frozenset()
    unshown: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Preview:
    wording: Wording
    packed: bytes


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
    wording: Wording | None = None  # likewise, as are the next two
    got: frozenset[int] = frozenset()
    missed: frozenset[int] = frozenset()  # nobody, if the turn was cut short
    own_word: bool = False
    struck: bool = False  # by the owner: the picture is gone, and so is its word if that was the drawer's own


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
    Settings | Words | Standings | Turn | Secret | Muted | Offered | Exhibit | Ink | OldPicture | Line
) | (KeptPicture | Spoken | Paused | Practice | Sketching | Preview)
VALUES: Codec[Value] = Codec(Value)


def exhibit_key(index: int) -> str:
    return f"exhibit/{index}"


def kept_key(index: int) -> str:
    return f"{KEPT}{index}"


def dealt_key(seat: int) -> str:
    return f"dealt/{seat}"


def sketch_key(seat: int) -> str:
    return f"sketch/{seat}"


def preview_key(seat: int) -> str:
    return f"{PREVIEW}{seat}"


def inked(replica: Replica, key: str) -> list[Operation]:
    return [operation for ink in replica.log(key, Ink) for operation in ink.operations]


def gallery(replica: Replica) -> list[Exhibit]:
    """This game's pictures so far, in order."""
    count = (replica.state(STANDINGS, Standings) or Standings()).pictures
    return [exhibit for index in range(count) if (exhibit := replica.state(exhibit_key(index), Exhibit))]
