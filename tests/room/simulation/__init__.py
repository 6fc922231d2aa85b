"""Seeded runs of the real room and a real match on a faulty network. To see what happened in a failed run:

python -m tests.room.simulation tests.room.fireworks_bots:FireworksBots 1234
"""

from tests.room.simulation.run import Bots, simulate, sweep

__all__ = ["Bots", "simulate", "sweep"]
