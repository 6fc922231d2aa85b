"""What a game says of its result, and what every seat holds of it afterwards.

The records lie on the lobby's shelf, so they outlast games, hosts and a reopening as the chat does. They keep
seats and not names, so that a renaming, a removal and its undoing all apply to earlier games too.
"""

from dataclasses import dataclass, field
from typing import Annotated

from game.core.room.wire.codec import Between, Longest

EVENING, GAMES, ALBUM = "evening", "evening/game/", "evening/album/"
MAX_GAMES = 100
# Everyone who enters is sent the whole album. Past either limit the oldest pictures make way.
MAX_PICTURES = 500
MAX_BYTES = 600_000

Text = Annotated[str, Longest(1_000)]


@dataclass(frozen=True)
class Label:
    id: int  # of a picture in its game
    artist: int
    title: Text = ""
    titles: dict[str, Text] = field(default_factory=dict, hash=False)  # in other languages, by their codes
    titled_by: int | None = None  # the seat that wrote the title, if a person did
    got: frozenset[int] = frozenset()  # who guessed it
    missed: frozenset[int] = frozenset()

    def title_in(self, language: str) -> str:
        return self.titles.get(language, self.title)


@dataclass(frozen=True)
class Keepsake:
    label: Label
    packed: bytes  # empty if the room no longer has it
    strike: object = None  # the game's command that removes it


@dataclass(frozen=True)
class Result:
    """A game that is over. All of it goes to every seat."""

    number: int  # the game's own count, as its history has it
    points: dict[int, int]  # by seat
    pictures: tuple[Keepsake, ...] = ()
    score: int | None = None  # of a game that its players score together
    emblem: str = "logo.svg"  # in its pictures' frames


@dataclass(frozen=True)
class Evening:
    started: Annotated[int, Between(0, 2**31)] = 0  # games, which are known by their place in this count
    latest: dict[str, int] = field(default_factory=dict)  # the last of each game, whose result can change
    counts_after: int = 0  # medals from this game and earlier ones no longer count


@dataclass(frozen=True)
class Played:
    index: int
    game: Annotated[str, Longest(32)]
    number: int
    points: dict[int, int]
    score: int | None
    emblem: Annotated[str, Longest(64)]
    pictures: int  # how many it has, in the album or not
    owed: bool = False  # a stand-in moved on from it, so the owner's history may lack it
    struck: frozenset[int] = frozenset()  # the pictures that were taken out of the album


@dataclass(frozen=True)
class Pasted:
    """A picture in the album."""

    index: int  # of its game
    order: int  # in that game
    label: Label
    packed: bytes


@dataclass(frozen=True)
class CountAgain:
    """From the owner, like the next."""

    after: int  # the last game that they saw, so that a late command spares a later one


@dataclass(frozen=True)
class Collected:
    """The owner's history has a game that was owed."""

    index: int


@dataclass(frozen=True)
class TakeOut:
    """From the seat in charge: removes a picture from the album."""

    index: int
    picture: int


EveningCommand = CountAgain | Collected | TakeOut
EveningValue = Evening | Played | Pasted
