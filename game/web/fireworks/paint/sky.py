"""Paints the bursts in the sky behind the box."""

from collections import deque
from functools import cache
from random import Random
from typing import NamedTuple

from game.core.fireworks.pace import Pace
from game.core.fireworks.physics.body import LARGEST
from game.web.fireworks.paint.layer import Layer
from game.web.fireworks.paint.looks import LOOKS
from game.web.fireworks.paint.sparks import Burst, Point, diamonds, rays, shape, streaks
from game.web.shell.canvas import blank_canvas, pixel_ratio
from game.web.shell.dom import Js, window

MOST_BURSTS = 24
GLOW = 192
GLOW_SECONDS = 0.5
WIDEST = 1.12  # times a burst's reach: the heart's tip, with its glint
TRAIL = 2.5


class Pattern(NamedTuple):
    tails: Js
    heads: Js
    glow: Js
    plain: Js  # a quarter of the work of the other three


@cache
def _pattern(size: int) -> Pattern:
    points, glow = shape(size), blank_canvas(GLOW, GLOW)
    pen, middle = glow.getContext("2d"), GLOW / 2
    light = pen.createRadialGradient(middle, middle, 0, middle, middle, middle)
    light.addColorStop(0, LOOKS[size].pale)
    light.addColorStop(0.25, f"{LOOKS[size].colour}70")
    light.addColorStop(1, f"{LOOKS[size].colour}00")
    pen.fillStyle = light
    pen.fillRect(0, 0, GLOW, GLOW)
    path = window.Path2D.new
    return Pattern(
        path(streaks(points, 0.6, 0.012 / size**0.5)),
        path(diamonds(points, 1.0, 0.042 / size**0.5)),
        glow,
        path(rays(points, 0.62, 1.0)),
    )


class Sky:
    def __init__(self, canvas: Js, calm: bool, pace: Pace) -> None:
        """With `calm`, for reduced motion, a burst only fades where it is."""
        self._canvas = canvas
        self._layer = Layer(canvas)
        self._pen = self._layer.pen
        self._transform, self._stroke, self._fill = self._pen.setTransform, self._pen.stroke, self._pen.fill
        self._path = window.Path2D.new
        self._calm, self._pace, self._rested = calm, pace, False
        self._unprepared = sorted(LOOKS, reverse=True)
        self._bursts: deque[Burst] = deque(maxlen=MOST_BURSTS)
        self._random = Random()
        self._width = self._height = 0.0
        self._ratio = 1.0

    def fit(self) -> None:
        canvas = self._canvas
        self._width, self._height = canvas.clientWidth, canvas.clientHeight
        # Sparks in flight gain nothing from a third pixel, and the sky is the largest thing painted.
        self._ratio = min(pixel_ratio(), 2.0)
        canvas.width, canvas.height = round(self._width * self._ratio), round(self._height * self._ratio)
        self._layer.reset()

    def prepare(self) -> bool:
        """Works out one size's burst ahead of need. False if none is left."""
        if not self._unprepared:
            return False
        _pattern(self._unprepared.pop())
        return True

    def launch(self, size: int, start: Point, now: float) -> None:
        between = self._random.uniform
        across = between(0.15, 0.85)
        if self._width > self._height:  # there is open sky on both sides of the box
            across = self._random.choice((0.22, 0.78)) + between(-0.12, 0.12)
        self._add(size, start, (across * self._width, between(0.14, 0.36) * self._height), now)

    def fill(self, count: int, seconds: float, now: float) -> None:
        """A finale: `count` large bursts all over the sky."""
        between = self._random.uniform
        for index in range(count):
            x = (index * 0.382 + between(0.0, 0.1)) % 1 * self._width
            end = (x, between(0.1, 0.6) * self._height)
            self._add(LARGEST - index % 7, (x, self._height), end, now + seconds * index / count)

    @property
    def lit(self) -> bool:
        return bool(self._bursts)

    def paint(self, now: float) -> None:
        """On a strained device, only in every second frame."""
        self._rested = self._pace.strained and not self._rested
        if self._rested:
            return
        for burst in tuple(self._bursts):
            age = now - burst.launched
            if age > burst.climb + burst.life:
                self._bursts.remove(burst)
            elif age >= burst.climb:
                self._put_burst(burst, age - burst.climb)
            elif age > 0 and not self._calm:
                self._put_rocket(burst, age)
        self._layer.show()

    def _add(self, size: int, start: Point, end: Point, launched: float) -> None:
        reach = min(self._width, self._height) * (0.08 + 0.03 * size)
        life = (1.0 + 0.09 * size) * (0.75 if self._pace.strained else 1)
        self._bursts.append(Burst(size, start, end, reach, launched, 0.42, life, self._pace.strained))

    def _put_rocket(self, burst: Burst, age: float) -> None:
        pen, ratio = self._pen, self._ratio
        (x, y), (to_x, to_y) = burst.rocket(age - 0.07), burst.rocket(age)

        def paint() -> None:
            self._transform(ratio, 0, 0, ratio, 0, 0)
            pen.globalAlpha, pen.strokeStyle, pen.lineWidth = 0.9, LOOKS[burst.size].pale, TRAIL
            self._stroke(self._path(f"M{x:.1f} {y:.1f}L{to_x:.1f} {to_y:.1f}"))

        left, top = (min(x, to_x) - TRAIL) * ratio, (min(y, to_y) - TRAIL) * ratio
        self._layer.draw(
            paint, left, top, (abs(x - to_x) + 2 * TRAIL) * ratio, (abs(y - to_y) + 2 * TRAIL) * ratio
        )

    def _put_burst(self, burst: Burst, age: float) -> None:
        pen, ratio, look, pattern = self._pen, self._ratio, LOOKS[burst.size], _pattern(burst.size)
        spread, sunk = burst.spread(1.0 if self._calm else age)
        x, y, reach = burst.end[0] * ratio, (burst.end[1] + sunk) * ratio, spread * ratio

        def paint() -> None:
            self._transform(reach, 0, 0, reach, x, y)
            if age < GLOW_SECONDS and not (self._calm or burst.plain):
                pen.globalAlpha = 0.8 * (1 - age / GLOW_SECONDS)
                pen.drawImage(pattern.glow, -0.6, -0.6, 1.2, 1.2)
            pen.globalAlpha, pen.strokeStyle = min(1.8 * (1 - age / burst.life), 1), look.colour
            # A hairline: without a GPU, a stroke wider than one pixel is fifty times slower.
            pen.lineWidth = 0.99 / reach
            self._stroke(pattern.plain if burst.plain else pattern.tails)
            if not burst.plain:
                pen.fillStyle = look.pale
                self._fill(pattern.heads)

        half = reach * WIDEST
        self._layer.draw(paint, x - half, y - half, 2 * half, 2 * half)
