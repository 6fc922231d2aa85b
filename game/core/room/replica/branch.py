"""Each reopening starts a branch of the room's history. Of two, the one that has come further stands."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from game.core.room.limits import MAX_SEATS
from game.core.room.replica.charter import Charter, ShortKey, short
from game.core.room.wire.codec import Between, Longest
from game.core.room.wire.schema import MAX_INT

Count = Annotated[int, Between(0, MAX_INT // 2)]


@dataclass(frozen=True)
class Branch:
    token: Count = 0
    reopenings: Count = 0
    # Who has acted since a reopening, each with the number of moves made before they did. A copy may be
    # older than their removal.
    actors: Annotated[dict[ShortKey, Count], Longest(MAX_SEATS)] = field(default_factory=dict)

    def reopened(self, token: int) -> "Branch":
        return replace(self, token=token, reopenings=min(self.reopenings + 1, MAX_INT // 2))

    def with_actor(self, key: str, moves: int) -> "Branch":
        is_new = self.reopenings and short(key) not in self.actors and len(self.actors) < MAX_SEATS
        return replace(self, actors=self.actors | {short(key): moves}) if is_new else self

    def without_actors(self, keys: set[str]) -> "Branch":
        """For those who are removed in this very branch, and so did nothing in it afterwards."""
        gone = set(map(short, keys))
        return replace(self, actors={key: moves for key, moves in self.actors.items() if key not in gone})

    def progress(self, moves: int, charter: Charter) -> tuple[int, bool]:
        """How far it has come. It counts only up to the first act of someone whom `charter` has removed."""
        removed = set(map(short, charter.in_force))
        spoilt_at = [at for key, at in self.actors.items() if key in removed]
        return min([moves, *spoilt_at]), not spoilt_at
