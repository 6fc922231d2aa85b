"""The screens of a room, and its tie to the network. A game imports these names and no others."""

from game.web.room.avatars import avatar
from game.web.room.dialogs import confirm, open_dialog
from game.web.room.house_rules import HouseRules
from game.web.room.leaving import ask_before_leaving
from game.web.room.memory import nickname
from game.web.room.players import PlayerList
from game.web.room.rows import Rows, colour
from game.web.room.screens import Screens, Way
from game.web.room.session import Session
from game.web.room.solo import play_on_device
from game.web.room.typing_box import TypingBox

__all__ = [
    "HouseRules",
    "PlayerList",
    "Rows",
    "Screens",
    "Session",
    "TypingBox",
    "Way",
    "ask_before_leaving",
    "avatar",
    "colour",
    "confirm",
    "nickname",
    "open_dialog",
    "play_on_device",
]
