"""Games that have ended, as a device keeps them. A game imports these names and no others."""

from game.core.history.records import NOBODY, Label, PastGame, Player, Turn
from game.core.history.tables import Rows, file_name

__all__ = ["NOBODY", "Label", "PastGame", "Player", "Rows", "Turn", "file_name"]
