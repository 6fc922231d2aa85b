"""A room's pictures: every seat holds them all, so they outlive any host.

A match has a `Wall`, adds `Hung` and `Kept` to its values and `Rate` to its commands, and lists `KEPT` as
expendable. Each picture has keys of its own, so a like costs the same however many there are.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import takewhile

from game.core.drawing import Operation, pack
from game.core.gallery.picture import Opinion, Tally
from game.core.room import Drop, Put, Replica

HUNG, KEPT = "hung/", "kept/"
MAX_PICTURES = 500
# A wall's pictures share this many points, about two characters each: everyone who enters is sent them all.
MAX_POINTS = 200_000


@dataclass(frozen=True)
class Hung:
    """A picture's place on the wall, which it may have before it is finished."""

    id: int  # chosen by the game, and never used twice in a room
    artist: int
    likes: frozenset[int] = frozenset()
    dislikes: frozenset[int] = frozenset()
    removed: bool = False

    def tally(self, seat: int, *, dislikes: bool = True) -> Tally:
        mine: Opinion = "like" if seat in self.likes else "dislike" if seat in self.dislikes else "none"
        return Tally(len(self.likes), len(self.dislikes) if dislikes else None, mine, seat != self.artist)


@dataclass(frozen=True)
class Kept:
    id: int
    packed: bytes


@dataclass(frozen=True)
class Rate:
    id: int
    opinion: Opinion


def hung(replica: Replica) -> list[Hung]:
    """In order, the removed included."""
    found = (replica.state(f"{HUNG}{place}", Hung) for place in range(MAX_PICTURES))
    return [each for each in takewhile(bool, found) if each]


def kept(replica: Replica) -> dict[int, bytes]:
    """The finished pictures, packed, by id."""
    found = (replica.state(f"{KEPT}{place}", Kept) for place in range(len(hung(replica))))
    return {each.id: each.packed for each in found if each}


class Wall:
    """The host's side. It gives each change to `emit`."""

    def __init__(self, replica: Replica, emit: Callable[[Put[Hung | Kept] | Drop], object]) -> None:
        self._hung, self._emit = hung(replica), emit

    def get(self, picture: int) -> Hung | None:
        """None once it has been removed."""
        return next((each for each in self._hung if each.id == picture and not each.removed), None)

    def hang(self, picture: int, artist: int) -> None:
        if len(self._hung) < MAX_PICTURES:
            self._hung.append(Hung(picture, artist))
            self._emit(Put(f"{HUNG}{len(self._hung) - 1}", self._hung[-1]))

    def keep(self, picture: int, operations: Iterable[Operation], expected: int = 1) -> None:
        """It is thinned if it has more than its share among the `expected` pictures."""
        if found := self.get(picture):
            packed = pack(operations, MAX_POINTS // max(expected, len(self._hung)))
            self._emit(Put(f"{KEPT}{self._hung.index(found)}", Kept(picture, packed)))

    def rate(self, seat: int, rating: Rate) -> None:
        if (found := self.get(rating.id)) and seat != found.artist:
            likes = found.likes | {seat} if rating.opinion == "like" else found.likes - {seat}
            dislikes = found.dislikes | {seat} if rating.opinion == "dislike" else found.dislikes - {seat}
            self._change(found, replace(found, likes=likes, dislikes=dislikes))

    def remove(self, picture: int) -> None:
        if found := self.get(picture):
            self._emit(Drop(f"{KEPT}{self._hung.index(found)}"))
            self._change(found, Hung(picture, found.artist, removed=True))

    def clear(self) -> None:
        for place in range(len(self._hung)):
            self._emit(Drop(f"{HUNG}{place}"))
            self._emit(Drop(f"{KEPT}{place}"))
        self._hung = []

    def _change(self, old: Hung, new: Hung) -> None:
        if new != old:
            self._hung[place := self._hung.index(old)] = new
            self._emit(Put(f"{HUNG}{place}", new))
