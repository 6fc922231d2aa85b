"""What the owner has settled, and what must stand whichever part of a split room or copy of it goes on.

It names people by the proofs of their secrets, since two parts may give one seat number to different people.
"""

from dataclasses import dataclass, replace
from typing import Annotated

from game.core.room.limits import MAX_REMOVED
from game.core.room.wire.codec import Between, Longest

Proof = Annotated[str, Longest(32)]
_Whole = Annotated[int, Between(0, 2**50)]


@dataclass(frozen=True, order=True)
class Stamp:
    """When something was settled. A reopened room's clock goes back, so reopenings count first."""

    reopenings: _Whole = 0
    milliseconds: _Whole = 0  # on the room's clock


@dataclass(frozen=True)
class Charter:
    founder: Proof = ""  # which only those who have been in the room can know
    owner: Proof = ""
    owner_at: Stamp = Stamp()
    locked: bool = False
    locked_at: Stamp = Stamp()
    removed: Annotated[tuple[Proof, ...], Longest(MAX_REMOVED)] = ()
    reopenings: _Whole = 0

    def given_to(self, owner: str, clock: float) -> "Charter":
        return replace(self, owner=owner, owner_at=self._after(self.owner_at, clock))

    def with_lock(self, locked: bool, clock: float) -> "Charter":
        return replace(self, locked=locked, locked_at=self._after(self.locked_at, clock))

    def without(self, *proofs: str) -> "Charter":
        return replace(self, removed=tuple(dict.fromkeys(self.removed + proofs))[-MAX_REMOVED:])

    def reopened(self) -> "Charter":
        return replace(self, reopenings=self.reopenings + 1)

    def merged(self, other: "Charter") -> "Charter":
        """Both parts' removals, with the newest owner and the newest lock."""
        owner_at, owner = max((self.owner_at, self.owner), (other.owner_at, other.owner))
        locked_at, locked = max((self.locked_at, self.locked), (other.locked_at, other.locked))
        reopenings = max(self.reopenings, other.reopenings)
        removed = self.without(*other.removed).removed
        return Charter(self.founder, owner, owner_at, locked, locked_at, removed, reopenings)

    def _after(self, last: Stamp, clock: float) -> Stamp:
        return max(Stamp(self.reopenings, round(clock * 1000)), Stamp(last.reopenings, last.milliseconds + 1))
