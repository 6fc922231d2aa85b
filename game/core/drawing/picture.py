"""A picture as a screen holds it: its operations, the marks they leave, and the area of each fill."""

from typing import assert_never

from game.core.drawing.history import CHECKPOINT_EVERY, History, Mark, Replay
from game.core.drawing.limits import Budget
from game.core.drawing.operations import Clear, Fill, Operation, Stroke
from game.core.drawing.raster import Planes, Raster
from game.core.drawing.region import Region, line_region


class Drawing:
    """The raster trails the marks, so that no stroke waits for it. `settle` brings it up in spare time."""

    def __init__(self) -> None:
        self.operations: list[Operation] = []
        self.history = History()
        self._budget = Budget()
        self._surface = _RasterSurface()
        self._replay = Replay(self.history, self._surface)

    def add(self, operation: Operation) -> bool:
        """False, with nothing changed, if the operation is malformed or the picture is full."""
        if not self._budget.admit(operation):
            return False
        self.operations.append(operation)
        self.history.apply(operation)
        return True

    def settle(self) -> bool:
        """Rasterise a little more. False if nothing was left."""
        return self._replay.step(self.history.shown)

    def approach(self, mark: Mark) -> bool:
        """Rasterise a little more of what lies under a fill. False once its area can be found at once."""
        return mark not in self._surface.fills and self._replay.step(mark.index)

    def colour_at(self, x: int, y: int) -> int:
        self._replay.seek(self.history.shown)
        return self._surface.raster.colour_at(x, y)

    def filled(self, mark: Mark, fill: Fill) -> Region:
        if mark not in self._surface.fills:
            self._replay.seek(mark.index)
        return self._surface.filled(mark, fill)


class _RasterSurface:
    def __init__(self) -> None:
        self.raster = Raster()
        self.fills: dict[Mark, Region] = {}  # the latest, which an undo is likely to paint again

    def filled(self, mark: Mark, fill: Fill) -> Region:
        if mark not in self.fills:
            self.fills[mark] = self.raster.region_at(fill.x, fill.y)
            if len(self.fills) > CHECKPOINT_EVERY:
                del self.fills[next(iter(self.fills))]
        return self.fills[mark]

    def draw(self, mark: Mark, pieces: list[tuple[int, ...]]) -> None:
        match mark.operation:
            case Stroke(colour, width):
                first, *rest = pieces
                points = [*first, *(value for piece in rest for value in piece[2:])]
                self.raster.paint(line_region(points, width), colour)
            case Fill(colour) as fill:
                self.raster.paint(self.filled(mark, fill), colour)
            case Clear():
                self.clear()
            case _:
                assert_never(mark.operation)

    def clear(self) -> None:
        self.raster.clear()

    def save(self) -> Planes:
        return self.raster.save()

    def restore(self, saved: Planes) -> None:
        self.raster.restore(saved)

    def discard(self, saved: Planes) -> None:
        saved.clear()
