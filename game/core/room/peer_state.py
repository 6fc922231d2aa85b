"""What a page keeps whether it is a host or a guest."""

from collections import deque
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from game.core.room.replica.ledger import Ledger
from game.core.room.replica.roster import Roster
from game.core.room.text.filtering import RoomFilter
from game.core.room.wire.messages import Body, Submission
from game.core.room.wire.network import Network

_MAX_PENDING = 512
_STALE = 15.0


@dataclass
class PeerState:
    name: str
    secret: str
    token: int  # new with every load of the page
    random: Random
    network: Network
    ledger: Ledger = field(default_factory=Ledger)
    # Submissions that no host is known to have applied, each with the time at which it was given.
    pending: deque[tuple[Submission, float]] = field(default_factory=lambda: deque(maxlen=_MAX_PENDING))
    numbered: int = 0  # the last submission
    avatar: int = 0
    saved: Ledger | None = None  # the device's copy, from before this page was loaded

    @cached_property
    def filter(self) -> RoomFilter:
        return RoomFilter(self.ledger)

    @property
    def last_seen(self) -> Ledger | None:
        """The room as this device last knew it."""
        return self.ledger if self.ledger.roster else self.saved

    @property
    def roster(self) -> Roster:
        assert self.ledger.roster, "this page has not been let in"
        return self.ledger.roster

    def keep(self, body: Body, now: float) -> None:
        """Number a command or request, and hold it until a host has applied it."""
        self.numbered = max(self.numbered, self.ledger.done(self.ledger.me)) + 1
        self.pending.append((Submission(self.numbered, body), now))

    def forget_applied(self, ignored: int = 0) -> None:
        if self.pending:
            done = self.ledger.done(self.ledger.me)
            for given in [g for g in self.pending if g[0].number <= done or g[0].number == ignored]:
                self.pending.remove(given)

    def drop_stale(self, now: float) -> None:
        while self.pending and now - self.pending[0][1] > _STALE:
            self.pending.popleft()
