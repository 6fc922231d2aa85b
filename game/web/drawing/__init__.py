"""A sheet to draw on, with its tools. A game imports these names and no others."""

from game.web.drawing.input import Hand
from game.web.drawing.painter import Painter, css_colour, free_canvas
from game.web.drawing.sheet import Sheet
from game.web.drawing.tools import Tools

__all__ = ["Hand", "Painter", "Sheet", "Tools", "css_colour", "free_canvas"]
