"""Holding an id at the broker, through refusals, lost sockets and a broker that never answers."""

from collections.abc import Iterator

from game.core.room import limits
from game.core.room.wire.transport import Action, Claim, Release

_RETRY = 1.0
_QUICK_BROKER = 5.0


class BrokerId:
    """Keeps one of `names`: the same one again if it can, the next if that is taken."""

    def __init__(self, names: Iterator[str], actions: list[Action], now: float) -> None:
        self.peer = next(names)
        self.held = False
        self.failed = False  # the last attempt did not reach the broker
        self.reached: float | None = None  # since when the broker has been answering
        self._names = names
        self._actions = actions
        self._refusals = 0
        self._patience = limits.SLOW_BROKER
        self._asked: float | None = None
        self._next_try = now
        self.tick(now)

    def tick(self, now: float) -> None:
        if self.held:
            return
        if self._asked is None:
            if now >= self._next_try:
                self._asked = now
                self._actions.append(Claim(self.peer))
        elif now - self._asked > self._patience:
            self._patience = limits.SLOW_BROKER
            self.lost(now, taken=False)

    def claimed(self, now: float) -> None:
        if self._asked is None:
            return
        self._patience = min(max(2 * (now - self._asked), _QUICK_BROKER), limits.SLOW_BROKER)
        self.held, self._asked, self._refusals = True, None, 0
        self._answered(now)

    def lost(self, now: float, *, taken: bool) -> None:
        self.release()
        self._next_try = now + _RETRY
        if taken:
            self._answered(now)
            self.peer = next(self._names)
            self._refusals += 1
            self._next_try = now + (limits.REDIAL if self._refusals % limits.ROOM_IDS == 0 else 0)
        else:
            self.failed, self.reached = True, None
        self.tick(now)

    def renew(self, now: float) -> None:
        """Start again on a new socket, because this one may have died without a word."""
        if self.held:
            self.lost(now, taken=False)

    def hurry(self, now: float) -> None:
        """The network is back, and a claim made without it may never be answered."""
        if self.failed and not self.held:
            self.release()
            self._next_try = now

    def release(self) -> None:
        if self.held or self._asked is not None:
            self._actions.append(Release(self.peer))
        self.held, self._asked = False, None

    def _answered(self, now: float) -> None:
        self.failed = False
        if self.reached is None:
            self.reached = now
