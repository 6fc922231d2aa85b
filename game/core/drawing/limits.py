"""What a picture may hold: about four minutes of ceaseless scribbling."""

from dataclasses import dataclass
from typing import assert_never

from game.core.drawing.operations import (
    HEIGHT,
    PAPER,
    PEN_WIDTHS,
    THINNEST,
    WIDTH,
    Clear,
    Fill,
    More,
    Operation,
    Press,
    Redo,
    Stroke,
    Undo,
)

MAX_PIECE = 64  # points in one operation
MAX_OPERATIONS = 30_000
MAX_POINTS = 100_000
MAX_INK = 1_000 * WIDTH  # the length of all strokes, which is what a raster pays for
MAX_REPAINTS = 1_000  # fills, clears, undos and redos, each of which may touch the whole sheet


@dataclass(slots=True)
class Budget:
    """What one picture has used so far. Host, drawer and guessers all keep the same count."""

    operations: int = 0
    points: int = 0
    ink: int = 0
    repaints: int = 0
    pen: tuple[int, ...] = ()  # where the open stroke ends, if one is open

    def admit(self, operation: Operation) -> bool:
        """Count an operation in, or change nothing and say that it is malformed or past a limit."""
        if self.operations >= MAX_OPERATIONS:
            return False
        match operation:
            case Stroke(colour, width, points):
                return _is_colour(colour) and width in PEN_WIDTHS and self._admit_line((), points)
            case More(points):
                return bool(self.pen) and self._admit_line(self.pen, points)
            case Press(width):
                admitted = bool(self.pen) and THINNEST <= width <= PEN_WIDTHS[-1]
                self.operations += admitted
                return admitted
            case Fill(colour, x, y):
                return _is_colour(colour) and _on_sheet((x, y)) and self._admit_repaint()
            case Clear() | Undo() | Redo():
                return self._admit_repaint()
            case _:
                assert_never(operation)

    def _admit_line(self, start: tuple[int, ...], points: tuple[int, ...]) -> bool:
        count, odd = divmod(len(points), 2)
        if odd or not 0 < count <= MAX_PIECE or not _on_sheet(points):
            return False
        line = start + points
        ink = self.ink + sum(abs(a - b) for a, b in zip(line, line[2:], strict=False))
        if ink > MAX_INK or self.points + count > MAX_POINTS:
            return False
        self.operations += 1
        self.points += count
        self.ink = ink
        self.pen = points[-2:]
        return True

    def _admit_repaint(self) -> bool:
        if self.repaints >= MAX_REPAINTS:
            return False
        self.operations += 1
        self.repaints += 1
        self.pen = ()
        return True


def _is_colour(colour: int) -> bool:
    return 0 <= colour <= PAPER


def _on_sheet(points: tuple[int, ...]) -> bool:
    return min(points) >= 0 and max(points[::2]) < WIDTH and max(points[1::2]) < HEIGHT
