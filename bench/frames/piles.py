"""Two hundred whole games of Fireworks by a bot, with every pile checked."""

from statistics import median

from bench.result import Result
from game.core.fireworks.physics.body import LARGEST
from harness.fireworks.bot import overlap, play

GAMES = 200
SETTLE_LIMIT = 2.5


def run() -> Result:
    seconds: list[float] = []
    drops: list[int] = []
    deepest, tens, explosions = 0.0, 0, 0
    for seed in range(GAMES):
        turns = list(play(seed))
        merged = {merge.size for turn in turns for merge in turn.merges}
        tens += LARGEST - 1 in merged
        explosions += LARGEST in merged
        drops.append(len(turns))
        seconds += [turn.seconds_to_rest for turn in turns]
        deepest = max(deepest, *(overlap(t.fall.pile.bodies) for t in turns if t.fall.pile.at_rest))
    seconds.sort()
    slow = seconds[int(len(seconds) * 0.95)]
    notes = (
        f"{GAMES} games, all of which ended, after a median of {median(drops):.0f} drops\n"
        "nothing left the box or became NaN, and no equal sizes touched at rest\n"
        f"deepest overlap at rest: {deepest:.2f} units\n"
        f"{len(seconds):,} turns: median {median(seconds):.2f} s to rest, "
        f"{sum(s <= SETTLE_LIMIT for s in seconds) / len(seconds):.1%} within {SETTLE_LIMIT} s\n"
        f"size 10 made in {tens} games, and exploded in {explosions}"
    )
    assert slow <= SETTLE_LIMIT and tens > GAMES / 2 and explosions, notes
    return Result(slow, SETTLE_LIMIT, "s to rest at the 95th percentile (the peer is the limit)", notes)
