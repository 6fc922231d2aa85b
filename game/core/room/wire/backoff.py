"""When a page may next try a broker that has failed it. The page's ids share one, and so take turns."""

from random import Random

# Each wait in turn, as (least, most). The least allow ten retries in the first minute.
_WAITS = [(1.0, 1.5), (3.0, 4.0), *[(6.4, 7.5)] * 9, (10.0, 20.0)]
_RELAPSE = 1.0
_STEADY = 10.0  # a broker that has kept us for so long has its past forgotten


class Backoff:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._waits = 0
        self._due: float | None = None  # None while the broker is taken to be up
        self._answered: float | None = None
        self._relapsed = False  # it let us in, and then dropped us straight away
        self._hurried = False

    def take_turn(self, now: float) -> bool:
        """Whether a socket may be opened now. If so, it is counted as opened."""
        self._forget(now)
        hurried, self._hurried = self._hurried, False
        if self._due is None:
            return True
        if now < self._due:
            return hurried
        self._wait(now)
        return True

    def failed(self, since: float, now: float) -> None:
        """The wait counts from `since`, as a try that hung has had its wait already."""
        self._forget(now)
        self._relapsed |= self._answered is not None and now - self._answered < _RELAPSE
        self._answered = None
        if self._due is None:
            self._wait(since)

    def answered(self, now: float) -> None:
        self._forget(now)
        if self._answered is None:
            self._answered = now
        if not self._relapsed:
            self._due = None

    def hurry(self) -> None:
        """Allow one try out of turn. The next is not put off by it, since the network may not be back yet."""
        self._hurried = self._due is not None

    def reset(self) -> None:
        self._waits, self._due, self._relapsed = 0, None, False

    def _forget(self, now: float) -> None:
        if self._answered is not None and now - self._answered > _STEADY:
            self.reset()

    def _wait(self, since: float) -> None:
        self._due = since + self._random.uniform(*_WAITS[min(self._waits, len(_WAITS) - 1)])
        self._waits += 1
