"""The shapes that a firework bursts into, and how its sparks fly.

Air slows every spark of a burst alike, and gravity pulls on each alike. So at any moment the whole burst
is its first shape, scaled and lowered: a hundred sparks are one path and one transform.
"""

from collections.abc import Callable
from math import cos, exp, sin, sqrt, tau
from random import Random
from typing import NamedTuple

Point = tuple[float, float]

DRAG = 4.2
DROOP = 0.2


def _ball(count: int, random: Random) -> list[Point]:
    """Sparks spread evenly over a sphere, seen from afar."""
    golden = tau * 0.381966
    reaches = [sqrt(1 - (i / count) ** 2) * (0.9 + random.random() * 0.1) for i in range(count)]
    return [(reach * cos(i * golden), reach * sin(i * golden)) for i, reach in enumerate(reaches)]


def _outline(count: int, place: Callable[[float], Point]) -> list[Point]:
    return [place(i * tau / count) for i in range(count)]


def _ring(angle: float) -> Point:
    return cos(angle), sin(angle)


def _flower(angle: float) -> Point:
    reach = 0.76 + 0.24 * cos(5 * angle)
    return reach * sin(angle), -reach * cos(angle)


def _heart(angle: float) -> Point:
    return sin(angle) ** 3, (5 * cos(2 * angle) + 2 * cos(3 * angle) + cos(4 * angle) - 13 * cos(angle)) / 16


def shape(size: int) -> list[Point]:
    """Where the sparks of a firework of this size end up, within a distance of 1."""
    random = Random(size)
    outline = {3: _flower, 6: _ring, 8: _heart}.get(size)
    if outline is None:
        return _ball(18 + 8 * size, random)
    return _outline(22 + 3 * size, outline) + [(x * 0.45, y * 0.45) for x, y in _ball(3 * size, random)]


def streaks(points: list[Point], start: float, splay: float) -> str:
    """An SVG path of each spark's tail: a narrow V that opens from a fraction `start` of the way out."""
    return "".join(
        f"M{x + y * splay:.4f} {y - x * splay:.4f}L{x * start:.3f} {y * start:.3f}"
        f" {x - y * splay:.4f} {y + x * splay:.4f}"
        for x, y in points
    )


def rays(points: list[Point], start: float, end: float) -> str:
    """An SVG path of one line along each spark's track, between two fractions of the way out."""
    return "".join(f"M{x * start:.3f} {y * start:.3f}L{x * end:.3f} {y * end:.3f}" for x, y in points)


def diamonds(points: list[Point], at: float, radius: float) -> str:
    """An SVG path of a glint on each spark's track, a fraction `at` of the way out."""
    glint = (
        f"m{-radius:.4f} 0l{radius:.4f} {-radius:.4f} {radius:.4f} {radius:.4f} {-radius:.4f} {radius:.4f}z"
    )
    return "".join(f"M{x * at:.3f} {y * at:.3f}{glint}" for x, y in points)


class Burst(NamedTuple):
    """A rocket leaves `start` at the time `launched`, and opens at `end`. Places are CSS pixels."""

    size: int
    start: Point
    end: Point
    reach: float
    launched: float
    climb: float
    life: float
    plain: bool = False

    def rocket(self, age: float) -> Point:
        part = min(max(age / self.climb, 0.0), 1.0)
        (x, y), (to_x, to_y) = self.start, self.end
        return x + (to_x - x) * part, y + (to_y - y) * part * (2 - part)

    def spread(self, age: float) -> tuple[float, float]:
        """How far out the sparks are, `age` after it opened, and how far they have sunk."""
        return self.reach * (1.02 - exp(-DRAG * age)), self.reach * DROOP * age * age
