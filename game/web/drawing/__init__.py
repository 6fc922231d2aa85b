"""A sheet to draw on, with its tools. A game imports only these names; see docs/drawing.md."""

from game.web.drawing.pad import Pad
from game.web.drawing.painter import css_colour, free_canvas
from game.web.drawing.pointers import Pointers
from game.web.drawing.sheet import Sheet
from game.web.drawing.tools import COLOURS

__all__ = ["COLOURS", "Pad", "Pointers", "Sheet", "css_colour", "free_canvas"]
