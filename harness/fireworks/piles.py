"""Piles built by hand."""

from typing import Any

from game.core.fireworks.physics.fall import Fall
from game.core.fireworks.physics.pile import Pile
from game.core.fireworks.physics.snapshot import Snapshot, save


def pile_of(*bodies: tuple[int, float, float], awake: bool = True) -> Snapshot:
    """A snapshot of (size, x, y) fireworks."""
    pile = Pile()
    for body in bodies:
        (pile.add if awake else pile.place)(*body)
    return save(pile)


# A few large fireworks from the end of a game. Two drops by the right wall still land well below the line.
NEARLY_FULL = pile_of((8, 328, 528), (9, 97, 316), (7, 255, 418), (10, 117, 500), awake=False)


def settled(snapshot: Snapshot, drop: Any = None, **options: Any) -> Fall:
    fall = Fall(snapshot, drop, **options)
    fall.run()
    return fall


def sizes(fall: Fall) -> list[int]:
    return sorted(body.size for body in fall.pile.bodies)
