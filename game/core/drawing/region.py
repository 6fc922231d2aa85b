"""Sets of the sheet's pixels. A row is one integer, bit x for pixel x, so Python works a row at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from math import ceil, floor, isqrt, sqrt

from game.core.drawing.operations import HEIGHT, PEN_WIDTHS, WIDTH

FULL_ROW = (1 << WIDTH) - 1
_BAND = 100  # rows
_MOST_BOXES = 1000  # These take about as long to paint as a band's pixels.
_MARGIN = max(PEN_WIDTHS)  # A pen overhangs the sheet, and a shift cannot be negative.


@dataclass(frozen=True, slots=True)
class Region:
    top: int
    rows: Sequence[int]

    def grown(self) -> "Region":
        """One pixel more on every side, which covers the blended rim that a canvas gives a line."""
        wide = [0, 0, *((row | row << 1 | row >> 1) & FULL_ROW for row in self.rows), 0, 0]
        rows = [a | b | c for a, b, c in zip(wide, wide[1:], wide[2:], strict=False)]
        return _cropped(self.top - 1, rows)

    def bands(self) -> list["Region"]:
        """In strips, each little work for one step. They overlap, so that a smaller canvas shows no seam."""
        starts = range(0, len(self.rows), _BAND)
        return [Region(self.top + start, self.rows[start : start + _BAND + 2]) for start in starts]

    def boxes(self) -> Iterator[tuple[int, int, int, int]]:
        """Rectangles that cover it exactly, each as its left, top, right and bottom."""
        top = self.top
        for row, alike in groupby(self.rows):
            edges, bottom = row ^ row << 1, top + len(list(alike))
            while edges:
                edges ^= 1 << (right := edges.bit_length() - 1)
                edges ^= 1 << (left := edges.bit_length() - 1)
                yield left, top, right, bottom
            top = bottom

    @property
    def ragged(self) -> bool:
        """True among many lines, where it is less work to list its pixels than its boxes."""
        return sum((row ^ row << 1).bit_count() for row, _ in groupby(self.rows)) > 2 * _MOST_BOXES

    def rgba(self, colour: int) -> bytes:
        """Its rows at the sheet's full width, in one colour on a clear ground."""
        bits = b"".join(row.to_bytes(WIDTH // 8, "little") for row in self.rows)
        return b"".join(map(_eight_pixels(colour).__getitem__, bits))


def line_region(points: Sequence[int], width: int) -> Region:
    """The pixels within half a width of the line through `points`."""
    radius = width // 2
    xs, ys = [x + _MARGIN for x in points[::2]], points[1::2]
    top = min(ys) - radius
    rows = [0] * (max(ys) + radius + 1 - top)
    disc = _disc(radius)
    for x, y in zip(xs, ys, strict=True):
        shift = x - radius
        for index, span in enumerate(disc, y - radius - top):
            rows[index] |= span << shift
    for x0, y0, x1, y1 in zip(xs, ys, xs[1:], ys[1:], strict=False):
        _add_bar(rows, x0, y0 - top, x1 - x0, y1 - y0, radius)
    return _cropped(top, [row >> _MARGIN & FULL_ROW for row in rows])


def flood(free: Sequence[int], x: int, y: int) -> Region:
    """The pixels of `free` that are joined to (x, y), side to side."""
    unseen = [*free, 0]  # The spare row is the wall both below the sheet and, as index -1, above it.
    seeds = {y: 1 << x}
    while seeds:
        y, seed = seeds.popitem()
        found = _spread(seed, unseen[y])
        unseen[y] ^= found
        for near in (y - 1, y + 1):
            if touching := found & unseen[near]:
                seeds[near] = seeds.get(near, 0) | touching
    rows = [before ^ after for before, after in zip(free, unseen, strict=False)]
    used = [index for index, row in enumerate(rows) if row]
    return Region(used[0], rows[used[0] : used[-1] + 1])


def _spread(seeds: int, free: int) -> int:
    """Every run of ones in `free` that holds a seed, however many runs there are."""
    # A carry ripples from each seed to the top of its run. Doubling steps then go down again.
    found = (free + seeds ^ free) & free | seeds
    step = 1
    while more := found >> step & free & ~found:
        found |= more
        free &= free >> step
        step *= 2
    return found


@lru_cache(maxsize=1)  # for the bands of one fill
def _eight_pixels(colour: int) -> list[bytes]:
    """The RGBA for each byte of a row."""
    runs = [b""]
    for _ in range(8):
        runs = [run + pixel for pixel in (bytes(4), colour.to_bytes(3) + b"\xff") for run in runs]
    return runs


@cache
def _disc(radius: int) -> tuple[int, ...]:
    halves = (isqrt(radius * radius - dy * dy) for dy in range(-radius, radius + 1))
    return tuple((1 << 2 * half + 1) - 1 << radius - half for half in halves)


def _add_bar(rows: list[int], x: int, y: int, dx: int, dy: int, radius: int) -> None:
    """Add the rectangle that joins the discs at (x, y) and (x + dx, y + dy)."""
    if dy < 0:
        x, y, dx, dy = x + dx, y + dy, -dx, -dy
    if dy == 0:
        span = (1 << abs(dx) + 1) - 1 << min(x, x + dx)
        for index in range(y - radius, y + radius + 1):
            rows[index] |= span
        return
    square = dx * dx + dy * dy
    length = sqrt(square)
    half = radius * length / dy
    overhang = floor(radius * abs(dx) / length)
    for down in range(-overhang, dy + overhang + 1):
        middle = down * dx / dy
        left, right = middle - half, middle + half
        if dx:
            start, end = -down * dy / dx, (square - down * dy) / dx
            if dx < 0:
                start, end = end, start
            left, right = start if start > left else left, end if end < right else right  # `max` is slower
        first, last = x + ceil(left), x + floor(right)
        if first <= last:
            rows[y + down] |= (2 << last) - (1 << first)


def _cropped(top: int, rows: list[int]) -> Region:
    return Region(max(top, 0), rows[max(-top, 0) : HEIGHT - top])
