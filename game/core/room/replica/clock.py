"""The two clocks of a page. Neither reads the time of day."""

from game.core.room.limits import BEAT, STALL


class Uptime:
    """The time for which this page has been running. Nobody was silent while we could not listen."""

    def __init__(self, now: float) -> None:
        self.now = 0.0
        self._outside = now

    def at(self, outside: float) -> float:
        gap = max(outside - self._outside, 0.0)
        return self.now + (gap if gap <= STALL else BEAT)

    def advance(self, outside: float) -> float:
        """Move on to the caller's time, and return how long the page was frozen, if it was."""
        gap = outside - self._outside
        self.now, self._outside = self.at(outside), max(outside, self._outside)
        return gap if gap > STALL else 0.0


class RoomClock:
    """The game's time: the host's uptime, carried on from host to host, and stopped while there is none."""

    def __init__(self) -> None:
        self._offset = 0.0
        self._stopped: float | None = None
        self._latest = 0.0
        self._paused: float | None = None

    def at(self, now: float) -> float:
        if self._paused is not None:
            return self._paused
        return now + self._offset if self._stopped is None else self._stopped

    def hear(self, clock: float, now: float) -> None:
        """Follow the host. A reading that is only a little behind was merely slow to arrive."""
        if self._stopped is not None or not 0 < self.at(now) - clock < BEAT:
            self._offset = clock - now
        self._stopped, self._latest = None, clock

    def pause(self, at: float | None, now: float) -> None:
        """Stand at that time, host or no host. With None, go on from there."""
        was, self._paused = self._paused, at
        if at is None and was is not None:
            self._offset, self._stopped, self._latest = was - now, None, was

    def stop(self, last_heard: float) -> None:
        self._stopped = max(self.at(last_heard), self._latest)

    def resume(self, now: float) -> None:
        self.hear(self.at(now), now)
