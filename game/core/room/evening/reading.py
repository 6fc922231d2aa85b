"""The evening as a screen shows it, from the lobby's replica and the seats as they are now."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.core.room.evening.records import (
    ALBUM,
    EVENING,
    GAMES,
    MAX_GAMES,
    MAX_PICTURES,
    Evening,
    Pasted,
    Played,
)
from game.core.room.match import Drop, Presence, Put, Replica, Reset, Seat, Update

MEDALS = 3


class Standing(NamedTuple):
    seat: Seat
    medals: tuple[int, ...]  # gold, silver and bronze
    leads: bool


def is_news(updates: Sequence[Update]) -> bool:
    """Whether any of the lobby's updates touches the evening."""
    return any(
        isinstance(each, Reset) or (isinstance(each, Put | Drop) and each.key.startswith(EVENING))
        for each in updates
    )


def evening_of(lobby: Replica) -> Evening:
    return lobby.state(EVENING, Evening) or Evening()


def game_key(index: int) -> str:
    return f"{GAMES}{index % MAX_GAMES}"


def games(lobby: Replica) -> list[Played]:
    """Those that have a result, oldest first."""
    last = evening_of(lobby).started
    indexes = range(max(1, last + 1 - MAX_GAMES), last + 1)
    return [game for n in indexes if (game := lobby.state(game_key(n), Played)) and game.index == n]


def counted(lobby: Replica) -> list[Played]:
    after = evening_of(lobby).counts_after
    return [game for game in games(lobby) if game.index > after]


def slots(lobby: Replica) -> dict[int, Pasted]:
    return {slot: each for slot in range(MAX_PICTURES) if (each := lobby.state(f"{ALBUM}{slot}", Pasted))}


def album(lobby: Replica, seats: Sequence[Seat]) -> list[Pasted]:
    """In order, with nothing by someone who was removed, and no title by someone who is muted."""
    removed = {seat.id for seat in seats if seat.removed}
    silenced = removed | {seat.id for seat in seats if seat.muted}
    return [
        replace(each, label=replace(each.label, title="", titles={}))
        if each.label.titled_by in silenced
        else each
        for each in sorted(slots(lobby).values(), key=lambda each: (each.index, each.order))
        if each.label.artist not in removed
    ]


def standings(played: Sequence[Played], seats: Sequence[Seat]) -> list[Standing]:
    """By golds, then silvers, then bronzes. Equal points share a medal, and it takes a point to win one."""
    known = {seat.id: seat for seat in seats if not seat.removed}
    won: dict[int, list[int]] = {}
    for game in played:
        points = {seat: each for seat, each in game.points.items() if seat in known}
        ranked = sorted(points.values(), reverse=True)
        for seat, own in points.items():
            medals = won.setdefault(seat, [0] * MEDALS)
            if own > 0 and (place := ranked.index(own)) < MEDALS:
                medals[place] += 1
    best = max(won.values(), default=None)
    return [
        Standing(known[seat], tuple(medals), medals == best and any(medals))
        for seat, medals in sorted(won.items(), key=lambda item: (item[1], -item[0]), reverse=True)
        if any(medals) or known[seat].presence is not Presence.GONE
    ]
