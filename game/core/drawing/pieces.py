"""Cuts a stroke into pieces that stand alone, for a sheet on which many draw at once."""

from collections.abc import Iterable
from dataclasses import replace

from game.core.drawing.limits import MAX_PIECE
from game.core.drawing.operations import More, Operation, Stroke


class Pieces:
    """Each piece begins where the one before it ends, so other people's may come between them."""

    def __init__(self) -> None:
        self.waiting: list[Stroke] = []
        self._end: Stroke | None = None  # a dot where the line has got to

    def add(self, operations: Iterable[Operation]) -> None:
        """Takes what a `Pen` has made."""
        for operation in operations:
            if isinstance(operation, Stroke):
                self._end = replace(operation, points=operation.points[:2])
                self.waiting.append(self._end)
                self._extend(operation.points[2:])
            elif isinstance(operation, More):
                self._extend(operation.points)

    def take(self) -> list[Stroke]:
        taken, self.waiting = self.waiting, []
        return taken

    def _extend(self, points: tuple[int, ...]) -> None:
        while points and self._end:
            if not self.waiting or len(self.waiting[-1].points) == 2 * MAX_PIECE:
                self.waiting.append(self._end)
            last = self.waiting[-1]
            room = 2 * MAX_PIECE - len(last.points)
            self.waiting[-1] = last = replace(last, points=last.points + points[:room])
            self._end, points = replace(last, points=last.points[-2:]), points[room:]
