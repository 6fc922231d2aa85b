"""Whether the device keeps up. One that does not gets a simpler sky, so that the pile stays smooth."""

# Seconds from the start of a frame until its physics and its box are done.
TOO_SLOW = 0.005
QUICK_AGAIN = 0.003  # a strained device is so no longer
LONGEST = 0.012  # one long frame alone says nothing of the device
MEMORY = 0.85


class Pace:
    def __init__(self) -> None:
        self.strained = False
        self._usual = 0.0

    def note(self, seconds: float) -> None:
        self._usual = MEMORY * self._usual + (1 - MEMORY) * min(seconds, LONGEST)
        self.strained = self._usual > (QUICK_AGAIN if self.strained else TOO_SLOW)
