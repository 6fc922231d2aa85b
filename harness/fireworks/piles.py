"""Piles built by hand."""

from typing import Any

from game.core.fireworks.fall import Fall
from game.core.fireworks.pile import Pile
from game.core.fireworks.snapshot import Snapshot, save


def pile_of(*shells: tuple[int, float, float], awake: bool = True) -> Snapshot:
    """A snapshot of (size, x, y) fireworks."""
    pile = Pile()
    for shell in shells:
        (pile.add if awake else pile.place)(*shell)
    return save(pile)


def settled(snapshot: Snapshot, drop: Any = None, **options: Any) -> Fall:
    fall = Fall(snapshot, drop, **options)
    fall.run()
    return fall


def sizes(fall: Fall) -> list[int]:
    return sorted(shell.size for shell in fall.pile.shells)
