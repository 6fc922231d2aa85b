"""A sheet to draw on, with its tools. A game imports only these names; see docs/drawing.md."""

from game.web.drawing.gif import make_gif, open_gif
from game.web.drawing.pad import Pad
from game.web.drawing.painter import free_canvas
from game.web.drawing.playback import Playback
from game.web.drawing.sheet import Sheet

__all__ = ["Pad", "Playback", "Sheet", "free_canvas", "make_gif", "open_gif"]
