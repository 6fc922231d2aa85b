"""A game that has ended, as the room's evening counts it."""

from game.core.fireworks.messages import STATE, Phase, State
from game.core.fireworks.scoring import final_score
from game.core.room import Replica, Result


def result(replica: Replica) -> Result | None:
    state = replica.state(STATE, State)
    if not state or state.phase is not Phase.OVER:
        return None
    points = {player.seat: player.points for player in state.players}
    return Result(state.game, points, score=final_score([*points.values()], state.starters))
