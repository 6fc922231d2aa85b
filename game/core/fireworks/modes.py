"""The three ways to play."""

from enum import StrEnum

RELAXED_GAP = 0.5  # seconds from one drop to the next


class Mode(StrEnum):
    ALONE = "alone"  # the next firework is in hand while the pile settles
    RELAXED = "relaxed"  # so too, and it need wait neither for rest nor for a clock
    TOGETHER = "together"  # the party's rules, in a room or round one device
