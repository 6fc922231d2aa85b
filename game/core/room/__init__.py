"""Rooms, with no I/O. A game imports these names and no others; docs/interface.md describes them."""

from game.core.room.chatter import Chatter
from game.core.room.match import (
    Append,
    Audience,
    Computer,
    Drop,
    Effect,
    Effects,
    Finish,
    Flash,
    Game,
    Match,
    Presence,
    Put,
    Replica,
    Reset,
    Seat,
    Table,
    Update,
    Updates,
)
from game.core.room.solo import Solo
from game.core.room.text.graphemes import characters
from game.core.room.text.names import BadName, clean_name, distinct_name
from game.core.room.view import EndGame, Mute, View
from game.core.room.wire.codec import Between, Codec, Longest, Malformed

__all__ = [
    "Append",
    "Audience",
    "BadName",
    "Between",
    "Chatter",
    "Codec",
    "Computer",
    "Drop",
    "Effect",
    "Effects",
    "EndGame",
    "Finish",
    "Flash",
    "Game",
    "Longest",
    "Malformed",
    "Match",
    "Mute",
    "Presence",
    "Put",
    "Replica",
    "Reset",
    "Seat",
    "Solo",
    "Table",
    "Update",
    "Updates",
    "View",
    "characters",
    "clean_name",
    "distinct_name",
]
