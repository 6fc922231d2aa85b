"""A Fireworks player that aims at equal sizes, and an audit of the piles that it leaves."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import hypot, isfinite
from random import Random

from game.core.fireworks.dealing import LARGEST_DEALT, deal
from game.core.fireworks.hand import landing
from game.core.fireworks.physics.body import HEIGHT, RADII, WIDTH, Body, between_walls
from game.core.fireworks.physics.fall import Fall
from game.core.fireworks.physics.pile import Merged
from game.core.fireworks.physics.snapshot import Snapshot, save
from game.core.fireworks.physics.solver import DT

MOST_DROPS = 3000


@dataclass(frozen=True)
class Turn:
    before: Snapshot
    size: int
    x: int
    merges: list[Merged]
    seconds_to_rest: float
    fall: Fall


def aim(shells: list[Body], size: int, random: Random) -> int:
    """Hit an equal if one is in reach. If not, land low, bury nothing smaller, and keep large sizes left."""

    def worth(x: int) -> float:
        y = landing(shells, size, x)
        met = [s.size for s in shells if hypot(s.x - x, s.y - y) < s.radius + RADII[size] + 6]
        if size in met:
            return 2000 + y + 300 * (size + 1 in met)
        buried = sum(size - other for other in met if other < size)
        return y + 20 * met.count(size + 1) - 40 * buried + 0.5 * x * (3 - size)

    return max((round(between_walls(x + random.random() * 8 - 4, size)) for x in range(0, 401, 8)), key=worth)


def spoil(pile: Snapshot, size: int) -> int:
    """The aim that ends a game soonest: merge until large sizes are dealt, then heap them up.

    It leaves the pile at rest, so that what follows depends on no clock.
    """
    growing = max((shell[0] for shell in pile.shells), default=1) < LARGEST_DEALT

    def harm(x: int) -> tuple[bool, bool, float]:
        fall = Fall(pile, (size, x))
        fall.run()
        shells = fall.pile.bodies
        heap = sum(s.radius**2 * (HEIGHT - s.y + 300) for s in shells)
        return fall.pile.at_rest, fall.overflowed, fall.points - abs(x - 200) / 100 if growing else heap

    return max((round(between_walls(x, size)) for x in range(0, 401, 40)), key=harm)


def play(seed: int) -> Iterator[Turn]:
    """A whole game. Raises AssertionError as soon as the pile breaks a law."""
    random = Random(seed)
    snapshot, largest, coming = Snapshot(), 1, 1
    fall = Fall(snapshot)
    for number in range(MOST_DROPS):
        size, coming = coming, deal(largest, random)
        x = aim(fall.pile.bodies, size, random)
        fall = Fall(snapshot, (size, x))
        merges, seconds = [], 0.0
        while not fall.done:
            seconds += 0.0 if fall.pile.at_rest else DT
            merges += fall.step()
            assert all(map(is_inside, fall.pile.awake)), f"seed {seed}, drop {number}: out of the box"
        if fall.pile.at_rest:
            assert not twins_touch(fall.pile.bodies), f"seed {seed}, drop {number}: equal sizes touch"
            assert overlap(fall.pile.bodies) < 1, f"seed {seed}, drop {number}: overlap at rest"
        yield Turn(snapshot, size, x, merges, seconds, fall)
        if fall.overflowed:
            return
        snapshot, largest = save(fall.pile), max(largest, fall.largest_made)
    raise AssertionError(f"seed {seed}: the game never ended")


def is_inside(shell: Body) -> bool:
    """Between the walls and above the floor, with its centre no higher than the rim."""
    return (
        isfinite(shell.vx + shell.vy + shell.angle)
        and shell.radius <= shell.x <= WIDTH - shell.radius
        and 0 < shell.y <= HEIGHT - shell.radius
    )


def overlap(shells: list[Body]) -> float:
    return max((_depth(a, b) for a, b in combinations(shells, 2)), default=0.0)


def twins_touch(shells: list[Body]) -> bool:
    return any(a.size == b.size and _depth(a, b) >= 0 for a, b in combinations(shells, 2))


def _depth(a: Body, b: Body) -> float:
    return a.radius + b.radius - hypot(a.x - b.x, a.y - b.y)
