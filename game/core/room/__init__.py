"""Rooms, with no I/O. A game imports these names and no others; docs/interface.md describes them."""

from game.core.room.graphemes import characters
from game.core.room.match import (
    Append,
    Audience,
    Drop,
    Effect,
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
)
from game.core.room.wire.codec import Between, Codec, Longest, Malformed

__all__ = [
    "Append",
    "Audience",
    "Between",
    "Codec",
    "Drop",
    "Effect",
    "Finish",
    "Flash",
    "Game",
    "Longest",
    "Malformed",
    "Match",
    "Presence",
    "Put",
    "Replica",
    "Reset",
    "Seat",
    "Table",
    "Update",
    "characters",
]
