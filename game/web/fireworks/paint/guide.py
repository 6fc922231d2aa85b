"""The dots under the firework in hand, and the ring where it would land. Each is one picture to copy."""

from functools import partial
from math import ceil, tau

from game.core.fireworks.physics.body import HAND_Y, HEIGHT, RADII
from game.web.fireworks.paint.layer import Brush, Layer
from game.web.fireworks.paint.looks import LOOKS
from game.web.shell.canvas import blank_canvas
from game.web.shell.dom import Js, window

GAP, DOT = 13, 1.7


class Guide:
    """For one scale."""

    def __init__(self, layer: Layer, scale: float) -> None:
        self._layer, self._copy, self._scale = layer, layer.pen.drawImage, scale
        self._column: dict[tuple[int, ...], Brush] = {}  # the last one shown, by its place
        self._rings: dict[int, Js] = {}
        self._half = half = ceil(DOT * scale)
        self._dots = blank_canvas(2 * half, ceil(HEIGHT * scale))
        dotter = self._dots.getContext("2d")
        dotter.strokeStyle, dotter.lineWidth, dotter.lineCap = "#fff3d6b0", 2 * DOT * scale, "round"
        dotter.setLineDash(window.Array.of(0.01, GAP * scale - 0.01))
        dotter.moveTo(half, half)
        dotter.lineTo(half, HEIGHT * scale)
        dotter.stroke()

    def put(self, size: int, x: float, y: float) -> None:
        scale, radius, half = self._scale, RADII[size], self._half
        across, reach = round(x * scale), ceil(radius * scale)
        ring = self._rings.get(size) or self._add_ring(size)
        self._layer.put(ring, across - reach, round(y * scale) - reach, 2 * reach, 2 * reach)
        top = HAND_Y + radius + 9
        if (count := ceil((y - radius - 3 - top) / GAP)) > 0:
            place = across - half, round(top * scale) - half, 2 * half, round(count * GAP * scale) - half
            if place not in self._column:
                self._column = {place: partial(self._copy, self._dots, 0, 0, *place[2:], *place)}
            self._layer.draw(self._column[place], *place)

    def _add_ring(self, size: int) -> Js:
        scale, colour, reach = self._scale, LOOKS[size].colour, ceil(RADII[size] * self._scale)
        ring = self._rings[size] = blank_canvas(2 * reach, 2 * reach)
        pen = ring.getContext("2d")
        pen.arc(reach, reach, (RADII[size] - 1) * scale, 0, tau)
        pen.fillStyle, pen.strokeStyle, pen.lineWidth = f"{colour}26", f"{colour}b0", 1.5 * scale
        pen.fill()
        pen.stroke()
        return ring
