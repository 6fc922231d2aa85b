"""Pictures that are the same on every screen. A game imports these names and no others."""

from game.core.drawing.history import History, Mark, Replay
from game.core.drawing.limits import Budget
from game.core.drawing.operations import (
    HEIGHT,
    PAPER,
    PEN_WIDTHS,
    WIDTH,
    Clear,
    Fill,
    More,
    Operation,
    Redo,
    Stroke,
    Undo,
)
from game.core.drawing.pen import Pen, pixel
from game.core.drawing.picture import Drawing
from game.core.drawing.region import Bitmap

__all__ = [
    "HEIGHT",
    "PAPER",
    "PEN_WIDTHS",
    "WIDTH",
    "Bitmap",
    "Budget",
    "Clear",
    "Drawing",
    "Fill",
    "History",
    "Mark",
    "More",
    "Operation",
    "Pen",
    "Redo",
    "Replay",
    "Stroke",
    "Undo",
    "pixel",
]
