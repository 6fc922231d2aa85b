"""Throttles the aim that the host passes on, so that ten seconds of waving cannot flood the room."""

BURST = 16
QUICK = 0.08
SLOW = 0.4


class AimThrottle:
    """One turn's aim. The first moves, which are most turns' only ones, go out quickly."""

    def __init__(self, x: int) -> None:
        self.x = x
        self._told = x
        self._count = 0
        self._quiet_until = float("-inf")

    def due(self, now: float) -> bool:
        """Whether to tell the others `x` now."""
        if self.x == self._told or now < self._quiet_until:
            return False
        self._told = self.x
        self._count += 1
        self._quiet_until = now + (QUICK if self._count < BURST else SLOW)
        return True
