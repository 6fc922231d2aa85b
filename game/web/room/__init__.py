"""The screens of a room, and its tie to the network. A game imports these names and no others."""

from game.web.room import projector
from game.web.room.entry.memory import nickname
from game.web.room.lobby.house_rules import HouseRules
from game.web.room.passing_round import ask_names, hand_over, stand_in_name
from game.web.room.save_slot import SaveSlot
from game.web.room.screens import SavedWay, Screens, Way
from game.web.room.session import Session
from game.web.room.solo import play_on_device
from game.web.room.widgets.avatars import avatar
from game.web.room.widgets.dialogs import confirm, open_dialog
from game.web.room.widgets.evening import show_evening
from game.web.room.widgets.leaving import ask_before_leaving
from game.web.room.widgets.players import PlayerList
from game.web.room.widgets.rows import Rows, colour
from game.web.room.widgets.typing_box import TypingBox

__all__ = [
    "HouseRules",
    "PlayerList",
    "Rows",
    "SaveSlot",
    "SavedWay",
    "Screens",
    "Session",
    "TypingBox",
    "Way",
    "ask_before_leaving",
    "ask_names",
    "avatar",
    "colour",
    "confirm",
    "hand_over",
    "nickname",
    "open_dialog",
    "play_on_device",
    "projector",
    "show_evening",
    "stand_in_name",
]
