"""The stars that cleared apples throw. Lengths are CSS pixels.

A star's place is a formula of the time, not a sum of steps, so every frame rate shows the same flight.
Air slows every star alike, and all end up sinking at one speed. So a frame works out two numbers, and
one sum with them places all the stars.
"""

from bisect import bisect
from cmath import rect
from collections.abc import Iterable
from math import exp, tau
from operator import attrgetter
from random import Random
from typing import NamedTuple

from game.core.fruitbox.lanes import Lanes, weight

MOST_ALIVE = 200
PER_APPLE = (3, 5)
SIZES = (3, 8)  # from the centre to a tip
LIFETIMES = (0.5, 1.0)
FADE = 0.5  # the seconds at the end of its life in which a star fades
SPEEDS = (110.0, 340.0)
DRAG = 3.2  # per second
GRAVITY = 620.0
SINKING = GRAVITY / DRAG
FINE = 4  # `places` counts in quarter pixels


class Star(NamedTuple):
    dies: float
    born: float
    start: complex
    velocity: complex
    size: int
    tilt: float  # a part of a turn


class Stars:
    def __init__(self, random: Random) -> None:
        self._random = random
        self.thrown: list[Star] = []  # the first to die first; a throw makes a new list
        self._deaths: list[float] = []
        self._since = 0.0
        self._lanes = Lanes(0)
        # Each star's goal, which sinks, and how far short of it the star was at the last throw.
        self._goals = self._shorts = self._downwards = 0

    def throw(self, centres: Iterable[tuple[float, float]], now: float) -> None:
        stars = sorted((star for star in self.thrown if star.dies > now), key=attrgetter("born"))
        stars += (self._star(*at, now) for at in centres for _ in range(self._random.randint(*PER_APPLE)))
        self.thrown = sorted(stars[-MOST_ALIVE:], key=attrgetter("dies"))
        self._deaths, self._since = [star.dies for star in self.thrown], now
        goals: list[float] = []
        shorts: list[float] = []
        for _, born, start, velocity, _, _ in self.thrown:
            way = FINE * (velocity - SINKING * 1j) / DRAG
            goal, short = FINE * (start + SINKING * 1j * (now - born)) + way, way * exp(DRAG * (born - now))
            goals += goal.real, goal.imag
            shorts += short.real, short.imag
        self._lanes = Lanes(len(goals))
        self._goals, self._shorts = self._lanes.pack(goals) * weight(1), self._lanes.pack(shorts)
        self._downwards = self._lanes.pack((0, 1) * len(self.thrown))

    def _star(self, x: float, y: float, now: float) -> Star:
        random = self._random
        velocity = rect(random.uniform(*SPEEDS), random.uniform(0, tau))
        life, size = random.uniform(*LIFETIMES), random.randint(*SIZES)
        return Star(now + life, now, complex(x, y), velocity, size, random.random())

    def places(self, now: float) -> tuple[int, ...]:
        """The x and y of each star of `thrown`, one after the other."""
        age = max(0.0, now - self._since)  # a frame's time can be just before the gesture that it shows
        left, sunk = exp(-DRAG * age), FINE * SINKING * age
        return self._lanes.unpack(self._goals - self._shorts * weight(left) + self._downwards * weight(sunk))

    def fainter_than(self, opacity: float, now: float) -> int:
        """How many stars at the start of `thrown` have faded to this opacity. Those at 0 are gone."""
        return bisect(self._deaths, now + opacity * FADE)
