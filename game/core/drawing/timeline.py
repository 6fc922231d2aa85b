"""A picture's operations spread over a few seconds, to be played back."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from game.core.drawing.operations import More, Operation, Press, Stroke

PAUSE = 6  # What a new stroke, a fill or an undo takes, in points drawn.
SHAPE = 12  # points, at most, that a stroke takes for those that it comes with
POINTS_A_SECOND = 150
SHORTEST, LONGEST = 1.0, 6.0


class Timeline:
    def __init__(self, operations: Sequence[Operation]) -> None:
        *self._starts, self._total = accumulate(map(_length, operations), initial=0)
        self.seconds = min(max(self._total / POINTS_A_SECOND, SHORTEST), LONGEST)

    def count_at(self, share: float) -> int:
        """How many operations show once this share of the time has gone. Each shows as its time begins."""
        return bisect_left(self._starts, share * self._total) if share < 1 else len(self._starts)


def _length(operation: Operation) -> int:
    if isinstance(operation, More):
        return len(operation.points) // 2
    if isinstance(operation, Stroke):
        return PAUSE + min(len(operation.points) // 2, SHAPE)
    return 0 if isinstance(operation, Press) else PAUSE
