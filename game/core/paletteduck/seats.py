"""Who at the table counts for what."""

from game.core.paletteduck.settings import Settings
from game.core.room import Presence, Table

TIME_TO_RETURN = 15  # seconds for which a player who is away is waited for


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


def removed(table: Table) -> set[int]:
    return {seat.id for seat in table.seats if seat.removed}


def looks_first(settings: Settings, table: Table) -> bool:
    """Whether the owner sees the pictures of Everyone draws before the players do."""
    owner = table.seat(table.in_charge)
    return settings.look_first and owner is not None and owner.id == table.owner and not owner.player


class Absences:
    """Who has only just gone. A reload takes a while, and nothing should end because of it."""

    def __init__(self) -> None:
        self._since: dict[int, float] = {}

    def note(self, table: Table) -> None:
        away = (seat.id for seat in table.seats if seat.player and seat.presence is Presence.AWAY)
        self._since = {seat: self._since.get(seat, table.now) for seat in away}

    def expected(self, table: Table) -> frozenset[int]:
        """The players who are here, or may be back in a moment."""
        soon = (seat for seat, since in self._since.items() if table.now - since < TIME_TO_RETURN)
        return frozenset([*players_here(table), *soon])
