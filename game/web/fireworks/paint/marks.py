"""What a merge leaves in the box for a moment: a swelling firework, a ring of sparks, and its points."""

from collections import deque
from math import cos, hypot, sin, tau
from typing import NamedTuple

from game.core.fireworks.physics.body import LARGEST, RADII, WIDTH, Body
from game.core.fireworks.physics.pile import Merged
from game.core.fireworks.scoring import merge_points
from game.web.fireworks.paint.layer import Layer
from game.web.fireworks.paint.looks import LOOKS, NIGHT, font
from game.web.fireworks.paint.sparks import diamonds
from game.web.shell import language
from game.web.shell.dom import Js, window

SWELL_SECONDS = 0.16
RING_SECONDS = 0.4
POINTS_SECONDS = 0.95
ONE_SPOT = 80
GLINT = 0.06  # of the ring's radius
RING = diamonds([(cos(i * tau / 12), sin(i * tau / 12)) for i in range(12)], 1.0, GLINT)


class Mark(NamedTuple):
    since: float
    merge: Merged
    size: int
    points: int
    words: str


class Marks:
    def __init__(self, layer: Layer, calm: bool) -> None:
        self._scale = 0.0
        self._unprepared: list[int] = []
        self._layer, self._pen, self._calm = layer, layer.pen, calm
        self._transform, self._fill = layer.pen.setTransform, layer.pen.fill
        self._outline, self._write = layer.pen.strokeText, layer.pen.fillText
        self._ring = window.Path2D.new(RING)
        self._marks: deque[Mark] = deque(maxlen=8)

    def fit(self, scale: float) -> None:
        """Call it whenever the canvas is given a size, which resets its pen."""
        if scale != self._scale:
            self._scale, self._unprepared = scale, list(RADII)
        self._take_up(self._pen)

    def prepare(self) -> bool:
        """Has the browser outline the digits in one size of the font, which would hold up a merge."""
        if not self._unprepared:
            return False
        size, side = self._unprepared.pop(), round(50 * self._scale)
        easel = window.OffscreenCanvas.new(7 * side, side)
        pen = easel.getContext("2d")
        self._take_up(pen)
        pen.font = font(self._height(size))
        for write in (pen.strokeText, pen.fillText):
            write("+0,123456789", round(3.5 * side), side)
        easel.transferToImageBitmap().close()
        return True

    def add(self, merge: Merged, now: float) -> None:
        """Merges in one spot show one sum, since two numbers there could not be read."""
        size, points = min(merge.size + 1, LARGEST), merge_points(merge.size)
        for index, earlier in enumerate(tuple(self._marks)):
            if hypot(earlier.merge.x - merge.x, earlier.merge.y - merge.y) < ONE_SPOT:
                points += earlier.points
                self._marks[index] = earlier._replace(points=0)
        self._marks.append(Mark(now, merge, size, points, f"+{language.number(points)}"))

    def swelling(self, now: float) -> dict[Body | None, float]:
        """How much of its size each newborn firework has reached, while it makes room for itself."""
        ages = {mark.merge.child: max(now - mark.since, 0.0) for mark in self._marks}
        return {body: 0.72 + 0.28 * age / SWELL_SECONDS for body, age in ages.items() if age < SWELL_SECONDS}

    def put(self, now: float) -> bool:
        """Says whether any mark is left."""
        while self._marks and now - self._marks[0].since > POINTS_SECONDS:
            self._marks.popleft()
        for mark in self._marks:
            age = max(now - mark.since, 0.0)
            if age < RING_SECONDS and not self._calm:
                self._put_ring(mark, 1 - age / RING_SECONDS)
            if mark.points:
                self._put_points(mark, age)
        return bool(self._marks)

    def _take_up(self, pen: Js) -> None:
        pen.textAlign, pen.lineJoin, pen.strokeStyle = "center", "round", NIGHT
        pen.lineWidth = 6 * self._scale

    def _height(self, size: int) -> int:
        return round((20 + 2 * size) * self._scale)

    def _put_ring(self, mark: Mark, left: float) -> None:
        radius, scale = RADII[mark.size], self._scale
        x, y = mark.merge.x * scale, mark.merge.y * scale
        reach = (radius + 4 + (22 + radius / 2) * (1 - left * left)) * scale

        def paint() -> None:
            self._transform(reach, 0, 0, reach, x, y)
            self._pen.globalAlpha, self._pen.fillStyle = left, LOOKS[mark.size].pale
            self._fill(self._ring)
            self._transform(1, 0, 0, 1, 0, 0)

        half = reach * (1 + GLINT)
        self._layer.draw(paint, x - half, y - half, 2 * half, 2 * half)

    def _put_points(self, mark: Mark, age: float) -> None:
        pen, height = self._pen, self._height(mark.size)
        across = min(max(mark.merge.x, 70), WIDTH - 70)
        down = max(mark.merge.y - RADII[mark.size] * 0.6 - 13, 79) - (0 if self._calm else 46 * age)
        x, y = round(across * self._scale), round(down * self._scale)

        def paint() -> None:
            pen.font, pen.fillStyle = font(height), LOOKS[mark.size].pale
            pen.globalAlpha = min(4 * (1 - age / POINTS_SECONDS), 1)
            self._outline(mark.words, x, y)
            self._write(mark.words, x, y)

        width = (0.8 * len(mark.words) + 0.4) * height  # more than any typeface's digits need
        self._layer.draw(paint, x - width / 2, y - 1.1 * height, width, 1.6 * height)
