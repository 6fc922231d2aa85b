"""Holding an id at the broker, through refusals, lost sockets and a broker that never answers."""

from collections.abc import Iterator
from random import Random

from game.core.room import limits
from game.core.room.wire.backoff import Backoff
from game.core.room.wire.transport import Action, Claim, Release

_QUICK_BROKER = 3.0  # a claim that hangs was perhaps made between two networks
_LET_GO = 0.1  # for the broker to see the old socket close before the new one asks for its id
_ALL_TAKEN = 7.0


class BrokerId:
    """Keeps one of `names`: the same one again if it can, the next if that is taken."""

    def __init__(
        self, names: Iterator[str], actions: list[Action], now: float, backoff: Backoff | None = None
    ) -> None:
        self.peer = next(names)
        self.held = False
        self.failed = False  # the last attempt did not reach the broker
        self.reached: float | None = None  # since when the broker has been answering
        self.doubted: float | None = None  # since when the socket may be dead, though nothing has said so
        self.lost_at = -1.0  # when a claim last came to nothing, or a socket was closed on us
        self.sockets = 0  # how many have been opened
        self.lag = 0.0  # how long the last claim took
        self.patience = limits.SLOW_BROKER  # with the next claim
        self._names = names
        self._actions = actions
        self._backoff = backoff or Backoff(Random(self.peer))
        self._refusals = 0
        self._asked: float | None = None
        self._next_try = now
        self.tick(now)

    @property
    def sure(self) -> bool:
        return self.held and self.doubted is None

    @property
    def coming(self) -> bool:
        """Whether a claim is under way that may well succeed."""
        return not self.held and not self.failed and self._refusals < limits.ROOM_IDS

    def tick(self, now: float) -> None:
        if self.held:
            return
        if self._asked is not None:
            if now - self._asked > self.patience:
                if self.patience < limits.SLOW_BROKER:
                    self._backoff.hurry()  # the broker may never have seen it
                self.patience = limits.SLOW_BROKER
                self.lost(now, taken=False)
        elif now >= self._next_try:
            if self._backoff.take_turn(now):
                self._asked = now
                self.sockets += 1
                self._actions.append(Claim(self.peer))
            else:
                self.failed = True

    def claimed(self, now: float) -> None:
        if self._asked is None:
            return
        self.lag = now - self._asked
        self.patience = min(max(2 * self.lag, _QUICK_BROKER), limits.SLOW_BROKER)
        self.held, self._asked, self._refusals = True, None, 0
        self._answered(now)

    def lost(self, now: float, *, taken: bool) -> None:
        since = now if self._asked is None else self._asked
        self.release()
        self.lost_at = self._next_try = now
        if taken:
            self._answered(now)
            self.peer = next(self._names)
            self._refusals += 1
            self._next_try += _ALL_TAKEN if self._refusals >= limits.ROOM_IDS else 0
        else:
            self.failed, self.reached = True, None
            self._backoff.failed(since, now)
        self.tick(now)

    def doubt(self, now: float) -> None:
        if self.sure:
            self.doubted = now

    def renew(self, now: float, *, next_name: bool = False) -> None:
        """Start again on a new socket, because this one may have died without a word."""
        if self.held:
            self.release()
            self.reached, self._next_try = None, now + _LET_GO
            if next_name:
                self.peer, self._next_try = next(self._names), now
            self.tick(now)

    def hurry(self, now: float) -> None:
        """Try now: the id is needed, or the network is back and a claim made without it may hang."""
        if self.failed and not self.held:
            self.release()
            self._next_try = now
            self._backoff.hurry()

    def release(self) -> None:
        if self.held or self._asked is not None:
            self._actions.append(Release(self.peer))
        self.held, self._asked, self.doubted = False, None, None

    def _answered(self, now: float) -> None:
        self.failed = False
        self._backoff.answered(now)
        if self.reached is None:
            self.reached = now
