"""A game that the owner missed, put together from what the room's evening has of it."""

from collections.abc import Callable, Sequence

from game.core.history.records import PastGame, Player, Turn
from game.core.room import Replica, Seat
from game.core.room.evening import reading
from game.core.room.evening.records import Played


def past_game(
    played: Played, lobby: Replica, seats: Sequence[Seat], face: Callable[[Seat], str], language: str
) -> PastGame:
    present = {seat.id: seat for seat in seats if not seat.removed}
    players = (
        Player(seat.id, seat.name, played.points[seat.id], face(seat), bool(seat.computer))
        for seat in present.values()
        if seat.id in played.points
    )
    pasted = [each for each in reading.album(lobby, seats) if each.index == played.index]
    labels, known = (each.label for each in pasted), frozenset(present)
    turns = (Turn(e.id, e.title_in(language), e.artist, e.got & known, e.missed & known) for e in labels)
    pictures = {each.label.id: each.packed for each in pasted}
    return PastGame(
        played.game, tuple(players), tuple(turns), pictures, score=played.score, emblem=played.emblem
    )
