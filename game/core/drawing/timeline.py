"""A picture's operations spread over a few seconds, to be played back."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from game.core.drawing.operations import More, Operation, Press, Stroke

PAUSE = 6  # What a new stroke, a fill or an undo takes, in points drawn.
POINTS_A_SECOND = 150
SHORTEST, LONGEST = 1.0, 6.0


class Timeline:
    def __init__(self, operations: Sequence[Operation]) -> None:
        self._ends = list(accumulate(map(_length, operations)))
        self._total = self._ends[-1] if operations else 0
        self.seconds = min(max(self._total / POINTS_A_SECOND, SHORTEST), LONGEST)

    def count_at(self, share: float) -> int:
        """How many operations show once this share of the time has gone."""
        return bisect_right(self._ends, share * self._total)


def _length(operation: Operation) -> int:
    if isinstance(operation, More):
        return len(operation.points) // 2
    if isinstance(operation, Stroke):
        return PAUSE + len(operation.points) // 2
    return 0 if isinstance(operation, Press) else PAUSE
