from random import Random

from game.core.fireworks.match import GAME
from game.core.fireworks.messages import PILE, STATE, Aim, Phase, Release, State
from game.core.fireworks.physics.snapshot import Snapshot, restore
from tests.room.party import Party


def test_a_turn_of_fireworks_is_under_5_kb_to_each_guest():
    """A whole game with drops at random, where every player waves the firework about for a while first."""
    party, random = Party.of(3, GAME, tick=0.25), Random(1)
    party.start()
    replica, turns, fullest = party[0].room.replica, [], 0

    def count(sender, receiver, frame):
        if receiver is party[2]:
            turns[-1] += len(frame.encode())

    party.world.tap = count
    while (state := replica.state(STATE, State)).phase is not Phase.OVER:
        turns.append(0)
        for _ in range(190 if state.turn % 20 == 0 else 5):  # now and then for all ten seconds
            party[state.seat].send(Aim(state.turn, random.randrange(400)), passing=True)
            party.world.run(0.05)
        party[state.seat].send(Release(state.turn, random.randrange(400)))
        party.wait(
            lambda now=state: (s := replica.state(STATE, State)).turn > now.turn or s.phase is Phase.OVER
        )
        fullest = max(fullest, len(restore(replica.state(PILE, Snapshot)).bodies))
    print(f"{len(turns)} turns, {fullest} fireworks: mean {sum(turns) // len(turns)} B, most {max(turns)} B")
    assert fullest > 25
    assert max(turns) < 5_000
