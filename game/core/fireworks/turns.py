"""Who is in the party, and in what order they play."""

from dataclasses import replace

from game.core.fireworks.messages import MOST_LISTED, MOST_PLAYERS, Player, State
from game.core.room import Presence, Table


def starters(table: Table) -> list[int]:
    """One who is away and never said Ready is not counted. They can still come late."""
    return [seat.id for seat in table.seats if seat.player and (seat.here or seat.ready)][:MOST_PLAYERS]


def first_after(last: State | None, seats: list[int]) -> int:
    """Each new game starts one player further on."""
    return next((seat for seat in seats if last and seat > last.first), seats[0])


def with_latecomers(state: State, table: Table) -> State:
    """Whoever has taken a free place goes last in the order."""
    party = {player.seat for player in state.players}
    new = [Player(seat.id) for seat in table.seats if seat.player and seat.here and seat.id not in party]
    if not (new := new[: MOST_LISTED - len(party)]):
        return state
    return replace(state, players=(*state.players, *new), latecomers=state.latecomers + len(new))


def order_from(state: State, seat: int) -> list[int]:
    """The party's seats from `seat` on, and round again."""
    party = [player.seat for player in state.players]
    start = party.index(seat)
    return party[start:] + party[:start]


def seat_after(state: State) -> int:
    order = order_from(state, state.seat)
    return order[1 % len(order)]


def can_play(seat_id: int, table: Table) -> bool:
    seat = table.seat(seat_id)
    return seat is not None and seat.player and seat.here


def all_gone(state: State, table: Table) -> bool:
    party = {player.seat for player in state.players}
    return all(seat.presence is Presence.GONE for seat in table.seats if seat.id in party)
