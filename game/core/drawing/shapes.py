"""Lines, rectangles and ellipses. Each is an ordinary stroke, so undo and fill need to know nothing of it."""

from math import cos, sin, tau
from typing import Literal, assert_never

from game.core.drawing.limits import MAX_PIECE
from game.core.drawing.operations import Stroke
from game.core.drawing.pen import pixel

Shape = Literal["line", "rectangle", "ellipse"]
SHAPES: tuple[Shape, ...] = ("line", "rectangle", "ellipse")
_SIDES = (MAX_PIECE - 1) // 4 * 4  # so that an ellipse touches all four sides of its box


def shape_stroke(shape: Shape, colour: int, width: int, start: complex, end: complex) -> Stroke:
    """The shape in the box that a drag from `start` to `end` spans on the sheet."""
    (left, top), (right, bottom) = pixel(start), pixel(end)
    points: tuple[int, ...]
    match shape:
        case "line":
            points = left, top, right, bottom
        case "rectangle":
            points = left, top, right, top, right, bottom, left, bottom, left, top
        case "ellipse":
            angles = (tau * (side % _SIDES) / _SIDES for side in range(_SIDES + 1))
            places = ((_between(left, right, cos(at)), _between(top, bottom, sin(at))) for at in angles)
            points = tuple(value for place in places for value in place)
        case _:
            assert_never(shape)
    return Stroke(colour, width, points)


def _between(low: int, high: int, share: float) -> int:
    return round((low + high + (high - low) * share) / 2)
