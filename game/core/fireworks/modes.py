"""The ways to play."""

from enum import StrEnum

RELAXED_GAP = 0.5  # seconds from one drop to the next
TODAYS_DROPS = 60


class Mode(StrEnum):
    ALONE = "alone"  # the next firework is in hand while the pile settles
    RELAXED = "relaxed"  # so too, and it need wait neither for rest nor for a clock
    TOGETHER = "together"  # the party's rules, in a room or round one device
    TODAY = "today"  # relaxed, for so many drops, and dealt from the date

    @property
    def is_relaxed(self) -> bool:
        return self in (Mode.RELAXED, Mode.TODAY)
