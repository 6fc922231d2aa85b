"""The screens of a room, and its tie to the network. A game imports these names and no others."""

from game.web.room.dialogs import confirm, open_dialog
from game.web.room.players import PlayerList
from game.web.room.rows import Rows, colour
from game.web.room.session import Session

__all__ = ["PlayerList", "Rows", "Session", "colour", "confirm", "open_dialog"]
