"""Who at the table counts for what."""

from game.core.room import Presence, Table


def players(table: Table) -> list[int]:
    """Those who hold a place. One who is away may be back in a moment, and can then guess."""
    return [seat.id for seat in table.seats if seat.player and seat.presence is not Presence.GONE]


def players_here(table: Table) -> list[int]:
    return [seat.id for seat in table.seats if seat.player and seat.here]


def ducks(table: Table) -> list[int]:
    return [seat.id for seat in table.seats if seat.computer and seat.player and seat.here]


def spared(table: Table) -> int | None:
    """The owner, while someone stands in: a stand-in has no control over them."""
    return table.owner if table.owner != table.in_charge else None
