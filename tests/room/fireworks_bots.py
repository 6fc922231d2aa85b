"""Bots for Fireworks, in a box so shallow that a game takes a dozen drops."""

from dataclasses import replace
from functools import partial

from game.core.fireworks.match import GAME, Fireworks
from game.core.fireworks.messages import PILE, STATE, Aim, Phase, PointAt, Release, State
from game.core.fireworks.physics.snapshot import Snapshot, restore
from game.core.fireworks.scoring import merge_points
from game.core.room.match import Put
from tests.room.simulation import Bots


def worth(size):
    """The points that went into a firework, were it built from 1s alone."""
    return 0 if size == 1 else 2 * worth(size - 1) + merge_points(size - 1)


class FireworksBots(Bots):
    game = replace(GAME, host=partial(Fireworks, line=560, turn_seconds=2))
    longest_game = 300.0

    def act(self, tab, view):
        state = tab.room.replica.state(STATE, State)
        if state and state.phase is Phase.AIMING and state.seat == view.me:
            x = self.random.choice([20, 30, 45])  # close together, so that they merge and pile up
            if self.random.random() < 0.3:
                tab.send(Aim(state.turn, x), passing=True)
            else:
                tab.send(Release(state.turn, x))
        elif state and self.random.random() < 0.02:
            tab.send(PointAt(200, 300))

    def points(self, replica):
        state = replica.state(STATE, State)
        return {(state.game, player.seat): player.points for player in state.players} if state else {}

    def over(self, replica):
        state = replica.state(STATE, State)
        return state is not None and state.phase is Phase.OVER

    def shared(self, replica):
        return replica.state(STATE, State), replica.state(PILE, Snapshot)

    def watch(self, tab, updates):
        """The pile is its own account book: its fireworks took exactly the party's points to make."""
        if not any(isinstance(update, Put) and update.key == STATE for update in updates):
            return
        state, pile = self.shared(tab.room.replica)
        made = sum(worth(body.size) for body in restore(pile).bodies)
        points = sum(player.points for player in state.players)
        assert points <= made, "a point was counted twice"
        if state.largest <= 2:  # only 1s have been dealt
            assert points == made, "a point was lost"
