"""What seats send and what they are told. Saved games hold these by name and position."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from game.core.room import Between, Codec, HandInCommand, HandInValue, Longest

FEWEST, MOST, MOST_ON_ONE_PHONE = 3, 40, 12
FEWEST_PAGES, MOST_PAGES = 3, 12
LONGEST_LINE = 60
NOBODY = -1  # the author of a word that was dealt
PART = 3_000  # characters of a page in one command

SETTINGS, PLAN, STAGE = "settings", "plan", "stage"
NOTES = "notes"  # a public log of `Slip`, `Struck` and `Heart`
SHOWN = "shown/"  # a page that the album has opened, by its id
PREVIEWS = "previews"  # a log of pages, for an owner who looks first


def held_key(seat: int) -> str:
    """Of the log of pages that this seat made or was handed, which no other may see."""
    return f"held/{seat}"


@dataclass(frozen=True)
class Settings:
    pace: Literal["quick", "normal", "slow", "no-clock"] = "normal"
    pages: Annotated[int, Between(FEWEST_PAGES, MOST_PAGES)] = 7
    dealt: bool = False  # the books open with a built-in word
    look_first: bool = False


@dataclass(frozen=True)
class Plan:
    hands: tuple[tuple[int, ...], ...] = ()  # for each step, the seat that has each book

    @property
    def seats(self) -> list[int]:
        return sorted({seat for step in self.hands for seat in step})


class Phase(StrEnum):
    LOBBY = "lobby"
    WORKING = "working"
    COLLECTING = "collecting"  # the last ink is on its way
    REVIEW = "review"
    ALBUM = "album"
    CLOSING = "closing"  # the pages that were never turned are sent out
    OVER = "over"


@dataclass(frozen=True)
class Stage:
    game: int = 0
    phase: Phase = Phase.LOBBY
    step: int = 0
    round: int = 0  # random, so that the two parts of a split room cannot mistake each other's pages
    seconds: float = 0  # that this step was given
    deadline: float | None = None
    paused: float | None = None  # since when
    is_last: bool = False
    page: int = -1  # where the album is open
    turns_itself: bool = False
    withheld: bool = False  # the owner ended the game without passing its pages
    settled: int = 0  # how many pages had been shown or struck when the game ended


@dataclass(frozen=True)
class Task:
    answers: int | None  # a page's id, or None for an opening line
    draws: bool = False
    idea: int = 0  # which stands in for an opening line that is not written


@dataclass(frozen=True)
class Slip:
    """All that everyone knows of a page before the album."""

    id: int
    round: int
    step: int
    book: int
    author: int
    is_picture: bool = False
    answers: int | None = None


@dataclass(frozen=True)
class Page:
    slip: Slip
    line: Annotated[str, Longest(200)] = ""
    idea: int = 0  # in place of a line: each screen words it in its own language
    packed: bytes = b""


@dataclass(frozen=True)
class Shown:
    page: Page


@dataclass(frozen=True)
class Struck:
    page: int


@dataclass(frozen=True)
class Heart:
    page: int
    seat: int


@dataclass(frozen=True)
class GiveHeart:
    round: int
    page: int


@dataclass(frozen=True)
class ReturnPage:
    """To a new host: a piece of an encoded `Page`."""

    page: int
    index: Annotated[int, Between(0, 300)]
    is_last: bool
    text: Annotated[str, Longest(PART)]


@dataclass(frozen=True)
class Configure:
    settings: Settings


@dataclass(frozen=True)
class Pause:
    paused: bool


@dataclass(frozen=True)
class EndStep:
    round: int


@dataclass(frozen=True)
class OpenAlbum:
    round: int
    seen: frozenset[int]  # the pages that the owner has been able to look at


@dataclass(frozen=True)
class TurnPage:
    round: int
    after: int


@dataclass(frozen=True)
class TurnByThemselves:
    on: bool


@dataclass(frozen=True)
class Strike:
    round: int
    page: int


Control = Configure | Pause | EndStep | OpenAlbum | TurnPage | TurnByThemselves | Strike
Command = HandInCommand | GiveHeart | ReturnPage | Control
Value = HandInValue | Settings | Plan | Stage | Task | Slip | Page | Shown | Struck | Heart

COMMANDS: Codec[Command] = Codec(Command)
VALUES: Codec[Value] = Codec(Value)
TASKS: Codec[Task] = Codec(Task)
PAGES: Codec[Page] = Codec(Page)
