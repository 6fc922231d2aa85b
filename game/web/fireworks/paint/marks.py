"""What a merge leaves in the box for a moment: a swelling firework, a ring of sparks, and its points."""

from collections import deque
from math import cos, hypot, sin, tau
from typing import NamedTuple

from game.core.fireworks.physics.body import LARGEST, RADII, WIDTH, Body
from game.core.fireworks.physics.pile import Merged
from game.core.fireworks.scoring import merge_points
from game.web.fireworks.paint.looks import LOOKS, NIGHT, font
from game.web.fireworks.paint.sparks import diamonds
from game.web.shell import language
from game.web.shell.dom import Js, window

SWELL_SECONDS = 0.16
RING_SECONDS = 0.4
POINTS_SECONDS = 0.95
ONE_SPOT = 80
RING = diamonds([(cos(i * tau / 12), sin(i * tau / 12)) for i in range(12)], 1.0, 0.06)


class Mark(NamedTuple):
    since: float
    merge: Merged
    size: int
    points: int


class Marks:
    def __init__(self, pen: Js, calm: bool) -> None:
        self._scale = 1.0
        self._unprepared: list[int] = []
        self._pen, self._calm = pen, calm
        self._transform, self._fill = pen.setTransform, pen.fill
        self._outline, self._write = pen.strokeText, pen.fillText
        self._ring = window.Path2D.new(RING)
        self._marks: deque[Mark] = deque(maxlen=8)

    def fit(self, scale: float) -> None:
        self._scale, self._unprepared = scale, list(RADII)

    def prepare(self) -> bool:
        """Has the browser outline the digits in one size of the font, which would hold up a merge."""
        if not self._unprepared:
            return False
        size, side = self._unprepared.pop(), round(50 * self._scale)
        easel = window.OffscreenCanvas.new(7 * side, side)
        pen = easel.getContext("2d")
        self._take_up(pen, size)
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
        self._marks.append(Mark(now, merge, size, points))

    def swelling(self, now: float) -> dict[Body | None, float]:
        """How much of its size each newborn firework has reached, while it makes room for itself."""
        ages = {mark.merge.child: max(now - mark.since, 0.0) for mark in self._marks}
        return {body: 0.72 + 0.28 * age / SWELL_SECONDS for body, age in ages.items() if age < SWELL_SECONDS}

    def paint(self, now: float) -> bool:
        """Paints in pixels. Says whether any mark is left."""
        while self._marks and now - self._marks[0].since > POINTS_SECONDS:
            self._marks.popleft()
        for mark in self._marks:
            age = max(now - mark.since, 0.0)
            if age < RING_SECONDS and not self._calm:
                self._paint_ring(mark, 1 - age / RING_SECONDS)
            if mark.points:
                self._paint_points(mark, age)
        if self._marks:
            self._pen.globalAlpha = 1
        return bool(self._marks)

    def _take_up(self, pen: Js, size: int) -> None:
        pen.font, pen.fillStyle = font(round((20 + 2 * size) * self._scale)), LOOKS[size].pale
        pen.textAlign, pen.lineJoin, pen.strokeStyle = "center", "round", NIGHT
        pen.lineWidth = 6 * self._scale

    def _paint_ring(self, mark: Mark, left: float) -> None:
        radius, scale = RADII[mark.size], self._scale
        reach = (radius + 4 + (22 + radius / 2) * (1 - left * left)) * scale
        self._transform(reach, 0, 0, reach, mark.merge.x * scale, mark.merge.y * scale)
        self._pen.globalAlpha, self._pen.fillStyle = left, LOOKS[mark.size].pale
        self._fill(self._ring)
        self._transform(1, 0, 0, 1, 0, 0)

    def _paint_points(self, mark: Mark, age: float) -> None:
        x = min(max(mark.merge.x, 70), WIDTH - 70)
        y = max(mark.merge.y - RADII[mark.size] * 0.6 - 13, 79) - (0 if self._calm else 46 * age)
        self._take_up(self._pen, mark.size)
        self._pen.globalAlpha = min(4 * (1 - age / POINTS_SECONDS), 1)
        words = f"+{language.number(mark.points)}", round(x * self._scale), round(y * self._scale)
        self._outline(*words)
        self._write(*words)
