"""The stars that cleared apples throw. Lengths are CSS pixels.

A star's place is a formula of the time, not a sum of steps, so every frame rate shows the same flight.
Each throw draws a dozen flights at random, and each apple sends its stars on a few of them. The stars of one
flight keep their distances, so they can be painted as one shape.
"""

from cmath import rect
from collections.abc import Iterable
from math import exp, tau
from random import Random
from typing import NamedTuple

MOST_ALIVE = 200
PER_APPLE = (3, 5)
SIZES = (3, 8)  # from the centre to a tip
LIFETIMES = (0.5, 1.0)
FADE = 0.5  # the seconds at the end of its life in which a star fades
SPEEDS = (110.0, 340.0)
DRAG = 3.2  # per second
GRAVITY = 620.0
SINKING = 1j * GRAVITY / DRAG
FLIGHTS = 12


class Flight(NamedTuple):
    born: float
    dies: float
    velocity: complex

    def flown(self, now: float) -> complex:
        """Air slows every star alike, and all end up sinking at one speed."""
        age = now - self.born
        return (self.velocity - SINKING) * ((1 - exp(-DRAG * age)) / DRAG) + SINKING * age

    def opacity(self, now: float) -> float:
        return min((self.dies - now) / FADE, 1.0)


class Star(NamedTuple):
    flight: Flight
    start: tuple[float, float]
    size: int
    tilt: float  # a part of a turn


class Stars:
    def __init__(self, random: Random) -> None:
        self._random = random
        self.thrown: list[Star] = []  # the oldest first; a throw makes a new list

    def throw(self, centres: Iterable[tuple[float, float]], now: float) -> None:
        random, between = self._random, self._random.uniform
        # One in each twelfth of the circle, so that no throw is lopsided.
        directions = (between(part, part + 1) * tau / FLIGHTS for part in range(FLIGHTS))
        flights = [Flight(now, now + between(*LIFETIMES), rect(between(*SPEEDS), way)) for way in directions]
        stars = [star for star in self.thrown if star.flight.dies > now] + [
            Star(flight, centre, random.randint(*SIZES), random.random())
            for centre in centres
            for flight in random.sample(flights, random.randint(*PER_APPLE))
        ]
        self.thrown = stars[-MOST_ALIVE:]
