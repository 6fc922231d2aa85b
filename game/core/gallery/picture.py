"""A finished picture as a screen shows and saves it, with or without a room."""

from dataclasses import dataclass
from typing import Literal

from game.core.drawing import Operation, unpack

Opinion = Literal["like", "dislike", "none"]


@dataclass(frozen=True)
class Picture:
    game: str  # its route, which signs a saved picture and begins the file's name
    title: str
    artist: str
    packed: bytes  # empty if there was no space to keep it
    captions: tuple[str, ...] = ()  # what others took it for, the best first
    emblem: str = "logo.svg"  # in `static/art`, for a corner of the frame

    @property
    def operations(self) -> list[Operation]:
        return unpack(self.packed)

    def file_name(self, kind: str) -> str:
        return "-".join(filter(None, [self.game, "".join(filter(str.isalnum, self.title))])) + f".{kind}"


@dataclass(frozen=True)
class Tally:
    """A picture's likes, as one person sees them."""

    likes: int
    dislikes: int | None = None  # None where there are no dislikes
    mine: Opinion = "none"
    may_rate: bool = False
