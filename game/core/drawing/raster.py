"""The core's own pixels. Fill reads these and never a canvas, so it is the same on every device."""

from operator import and_, or_

from game.core.drawing.operations import HEIGHT, PAPER
from game.core.drawing.region import FULL_ROW, Region, flood

Planes = list[list[int]]


class Raster:
    """Colours are numbered as they come, and plane n holds bit n of each pixel's number."""

    def __init__(self) -> None:
        self._numbers = {PAPER: 0}
        self._planes: Planes = []

    def paint(self, region: Region, colour: int) -> None:
        number = self._numbers.setdefault(colour, len(self._numbers))
        while number >> len(self._planes):
            self._planes.append([0] * HEIGHT)
        band = slice(region.top, region.top + len(region.rows))
        outside = [FULL_ROW ^ row for row in region.rows]
        for bit, plane in enumerate(self._planes):
            if number >> bit & 1:
                plane[band] = map(or_, plane[band], region.rows)
            else:
                plane[band] = map(and_, plane[band], outside)

    def region_at(self, x: int, y: int) -> Region:
        """The patch of one colour that (x, y) lies in."""
        alike = [FULL_ROW] * HEIGHT
        for plane in self._planes:
            flip = 0 if plane[y] >> x & 1 else FULL_ROW
            alike = [row & (bits ^ flip) for row, bits in zip(alike, plane, strict=True)]
        return flood(alike, x, y)

    def colour_at(self, x: int, y: int) -> int:
        number = sum((plane[y] >> x & 1) << bit for bit, plane in enumerate(self._planes))
        return list(self._numbers)[number]

    def clear(self) -> None:
        self._planes = []

    def save(self) -> Planes:
        return [plane.copy() for plane in self._planes]

    def restore(self, saved: Planes) -> None:
        self._planes = [plane.copy() for plane in saved]
