"""Paints the stars as a few paths, one for each shade, since a call to JavaScript costs more than a star."""

from cmath import rect
from itertools import pairwise
from math import tau

from game.core.fruitbox.stars import FINE, SIZES, Star, Stars
from game.web.shell.canvas import size_canvas
from game.web.shell.dom import Js, window

GOLD = "#ffb300"
SHADES = 5
TILTS = 4


def _outline(size: int, tilt: int) -> str:
    """A pentagram from one of its tips, which fills as a solid star. Whole numbers are quickest to parse."""
    tips = [rect(size * FINE, tau * (2 * tip + tilt / TILTS) / 5) for tip in range(5)]
    steps = (after - before for before, after in pairwise(tips))
    return "M%d %dl" + " ".join(f"{round(step.real)} {round(step.imag)}" for step in steps).replace(" -", "-")


OUTLINES = [[_outline(size, tilt) for tilt in range(TILTS)] for size in range(SIZES[1] + 1)]


class StarPainter:
    def __init__(self, canvas: Js, width: float, height: float) -> None:
        scale = size_canvas(canvas, width, height) / FINE
        self._pen = pen = canvas.getContext("2d")
        pen.scale(scale, scale)
        pen.fillStyle = GOLD
        self._whole = 0, 0, width * FINE, height * FINE
        self._clear, self._fill, self._path = pen.clearRect, pen.fill, window.Path2D.new
        self._outlined: list[Star] = []
        self._outlines: list[str] = []

    def paint(self, stars: Stars, now: float) -> bool:
        """Says whether any star is left."""
        if stars.thrown is not self._outlined:
            self._outlined = stars.thrown
            self._outlines = [OUTLINES[star.size][int(star.tilt * TILTS)] for star in stars.thrown]
        self._clear(*self._whole)
        places, count = stars.places(now), len(stars.thrown)
        gone = first = stars.fainter_than(0, now)
        for shade in range(1, SHADES + 1):
            last = stars.fainter_than(shade / SHADES, now) if shade < SHADES else count
            if last > first:
                self._pen.globalAlpha = shade / SHADES
                self._fill(self._path("".join(self._outlines[first:last]) % places[2 * first : 2 * last]))
            first = last
        return gone < count
