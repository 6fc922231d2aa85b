"""A game that has ended in a room, as the device's history keeps it."""

from game.core.fireworks.messages import STATE, Command, Phase, State, Value
from game.core.fireworks.scoring import final_score
from game.core.history import PastGame, Player
from game.web.history import keep_games
from game.web.room import Session, avatar
from game.web.shell.scope import Scope


def keep_history(scope: Scope, session: Session[Command, Value]) -> None:
    def ended() -> tuple[int, PastGame] | None:
        state = session.replica.state(STATE, State)
        if not state or state.phase is not Phase.OVER:
            return None
        points = {player.seat: player.points for player in state.players}
        seats = (seat for seat in session.seats if seat.id in points and not seat.removed)
        players = tuple(Player(seat.id, seat.name, points[seat.id], avatar(seat)) for seat in seats)
        return state.game, PastGame(
            "fireworks", players, score=final_score([*points.values()], state.starters)
        )

    keep_games(scope, session, ended)
