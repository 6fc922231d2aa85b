"""Pictures that are the same on every screen. A game imports only these names; see docs/drawing.md."""

from game.core.drawing.history import History, Mark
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
    Press,
    Redo,
    Stroke,
    Undo,
)
from game.core.drawing.packing import is_blank, pack, unpack
from game.core.drawing.pen import Pen, pixel
from game.core.drawing.picture import Drawing
from game.core.drawing.sync import MAX_BATCH, Batch, batches, continuation

__all__ = [
    "HEIGHT",
    "MAX_BATCH",
    "PAPER",
    "PEN_WIDTHS",
    "WIDTH",
    "Batch",
    "Budget",
    "Clear",
    "Drawing",
    "Fill",
    "History",
    "Mark",
    "More",
    "Operation",
    "Pen",
    "Press",
    "Redo",
    "Stroke",
    "Undo",
    "batches",
    "continuation",
    "is_blank",
    "pack",
    "pixel",
    "unpack",
]
