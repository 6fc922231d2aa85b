"""What is kept of a game. Devices store these by position, under their names."""

from dataclasses import dataclass, field, replace
from typing import Annotated, TypeVar

from game.core.room import Between, Codec, Malformed

T = TypeVar("T")

NOBODY = -1
LEADERS = 3  # named on a label
LAST_DAY = 10**11  # seconds; a browser cannot show every number as a date


@dataclass(frozen=True)
class Player:
    seat: int
    name: str
    points: int = 0
    face: str = ""
    computer: bool = False


@dataclass(frozen=True)
class Turn:
    """A word or a line, whose turn it was, and the seats that got it and missed it."""

    id: int
    word: str
    seat: int = NOBODY
    got: frozenset[int] = frozenset()
    missed: frozenset[int] = frozenset()
    meaning: str = ""
    entry: str = ""  # as a word list has it, with its other spellings
    captions: tuple[str, ...] = ()  # of its picture


@dataclass(frozen=True)
class PastGame:
    game: str  # its route
    players: tuple[Player, ...]
    turns: tuple[Turn, ...] = ()
    pictures: dict[int, bytes] = field(default_factory=dict, hash=False)  # packed, by their turns' ids
    word_list: str = ""
    class_name: str | None = None  # "" is a class with no name
    score: int | None = None  # of a game that its players score together
    emblem: str = "logo.svg"  # in its pictures' frames

    def name(self, seat: int) -> str:
        return next((player.name for player in self.players if player.seat == seat), "")

    def places(self) -> list[tuple[int, Player]]:
        """Best first. Equal points share a place."""
        ranked = sorted(self.players, key=lambda player: -player.points)
        totals = [player.points for player in ranked]
        return [(totals.index(player.points) + 1, player) for player in ranked]

    def label(self, game_id: str, when: float) -> "Label":
        leaders = tuple(player.name for _, player in self.places()[:LEADERS])
        counts = len(self.players), len(self.pictures)
        return Label(game_id, when, self.game, self.word_list, self.class_name, leaders, *counts)

    def filed_as(self, label: "Label") -> "PastGame":
        """A room may have gone on to another list since the game was first kept."""
        return replace(self, word_list=label.word_list, class_name=label.class_name)


@dataclass(frozen=True)
class Label:
    """All that a list of games shows of one."""

    id: str
    when: Annotated[float, Between(0, LAST_DAY)]  # seconds since 1970
    game: str
    word_list: str
    class_name: str | None
    leaders: tuple[str, ...]
    players: int
    pictures: int


@dataclass(frozen=True)
class Pictures:
    packed: dict[int, bytes]


RECORDS: Codec[Label | PastGame | Pictures] = Codec(Label | PastGame | Pictures)


def read(kind: type[T], stored: object) -> T | None:
    """None if it is spoilt, or of another kind."""
    try:
        record = RECORDS.decode(stored) if isinstance(stored, str) else None
    except Malformed:
        return None
    return record if isinstance(record, kind) else None
