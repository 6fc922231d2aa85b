"""What a page keeps whether it is a host or a guest."""

from collections import deque
from dataclasses import dataclass, field
from random import Random

from game.core.room.replica.ledger import Ledger
from game.core.room.replica.roster import Roster
from game.core.room.view import Ready, Watch
from game.core.room.wire.messages import Order, Play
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
    # Orders that no host is known to have applied, each with the time at which it was given.
    pending: deque[tuple[Order, float]] = field(default_factory=lambda: deque(maxlen=_MAX_PENDING))
    numbered: int = 0  # the last order given
    avatar: int = 0
    saved: Ledger | None = None  # the device's copy, from before this page was loaded

    @property
    def last_seen(self) -> Ledger | None:
        """The room as this device last knew it."""
        return self.ledger if self.ledger.roster else self.saved

    @property
    def roster(self) -> Roster:
        assert self.ledger.roster, "this page has not been let in"
        return self.ledger.roster

    def keep(self, wish: Play | Ready | Watch, now: float) -> None:
        """Number an order, and hold it until a host has applied it."""
        self.numbered = max(self.numbered, self.ledger.done(self.ledger.me)) + 1
        self.pending.append((Order(self.numbered, wish), now))

    def drop_stale(self, now: float) -> None:
        while self.pending and now - self.pending[0][1] > _STALE:
            self.pending.popleft()
