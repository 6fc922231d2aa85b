"""Paints the stars of each flight as one path, since a call to JavaScript costs more than a star."""

from cmath import rect
from itertools import pairwise
from math import tau

from game.core.fruitbox.stars import SIZES, Flight, Star, Stars
from game.web.shell.canvas import size_canvas
from game.web.shell.dom import Js, window

GOLD = "#ffb300"
TILTS = 4


def _outline(size: int, tilt: int) -> str:
    """A pentagram from its centre, which fills as a solid star."""
    tips = [rect(size, tau * (2 * tip + tilt / TILTS) / 5) for tip in range(5)]
    steps = (after - before for before, after in pairwise([0, *tips]))
    return "m" + " ".join(f"{step.real:.1f} {step.imag:.1f}" for step in steps)


OUTLINES = [[_outline(size, tilt) for tilt in range(TILTS)] for size in range(SIZES[1] + 1)]


class StarPainter:
    def __init__(self, canvas: Js, width: float, height: float) -> None:
        self._ratio = size_canvas(canvas, width, height)
        self._pen = pen = canvas.getContext("2d")
        pen.fillStyle = GOLD
        self._whole = 0, 0, canvas.width, canvas.height
        self._clear, self._fill, self._transform = pen.clearRect, pen.fill, pen.setTransform
        self._outlined: list[Star] = []
        self._paths: list[tuple[Flight, Js]] = []

    def paint(self, stars: Stars, now: float) -> bool:
        """Says whether any star is left."""
        if stars.thrown is not self._outlined:
            self._outline(stars.thrown)
        pen, ratio, transform, fill = self._pen, self._ratio, self._transform, self._fill
        transform(1, 0, 0, 1, 0, 0)
        self._clear(*self._whole)
        self._paths = [each for each in self._paths if each[0].dies > now]
        for flight, path in self._paths:
            flown = flight.flown(now) * ratio
            transform(ratio, 0, 0, ratio, flown.real, flown.imag)
            pen.globalAlpha = flight.opacity(now)
            fill(path)
        return bool(self._paths)

    def _outline(self, stars: list[Star]) -> None:
        outlines: dict[Flight, str] = {}
        for flight, (x, y), size, tilt in stars:
            outlines[flight] = (
                f"{outlines.get(flight, '')}M{int(x)} {int(y)}{OUTLINES[size][int(tilt * TILTS)]}"
            )
        self._outlined, path = stars, window.Path2D.new
        self._paths = [(flight, path(outline)) for flight, outline in outlines.items()]
