"""Lines of any size and place as the small grey square that the eye's network takes.

It copies how the bitmaps that the network learnt from were made: lines thinned to their corners, then
drawn one pixel wide by Wu's method, with a full pixel at each corner.
"""

from collections.abc import Generator, Sequence
from itertools import pairwise
from math import floor

SIDE = 28
INK = 255
_THINNING = 2 / 256  # of the picture's longer side
_POINTS_A_SLICE = 1_500

Line = Sequence[complex]


def sketch(lines: Sequence[Line]) -> Generator[None, None, list[int]]:
    """Pauses between slices, and returns the pixels row by row. The picture is centred, edge to edge."""
    corners: list[complex] = []
    for line in lines:
        xs, ys = [place.real for place in line], [place.imag for place in line]
        corners += complex(min(xs), min(ys)), complex(max(xs), max(ys))
        if len(corners) % 64 == 0 or len(line) > _POINTS_A_SLICE / 8:
            yield
    origin = complex(min(place.real for place in corners), min(place.imag for place in corners))
    size = complex(max(place.real for place in corners), max(place.imag for place in corners)) - origin
    longer = max(size.real, size.imag) or 1.0
    scale = SIDE * 255 / 256 / longer
    margin = complex(int(SIDE - size.real * scale) // 2, int(SIDE - size.imag * scale) // 2)
    pixels = [0] * (SIDE * SIDE)
    work = 0
    for line in lines:
        # Halves wait on a stack until each is straight enough (Ramer, Douglas and Peucker).
        pieces = [line[start : start + _POINTS_A_SLICE + 1] for start in range(0, len(line), _POINTS_A_SLICE)]
        while pieces:
            piece = pieces.pop()
            if corner := farthest_corner(piece, longer * _THINNING):
                pieces += piece[corner:], piece[: corner + 1]
            else:
                start, end = ((place - origin) * scale + margin for place in (piece[0], piece[-1]))
                _draw(pixels, start, end)
            work += len(piece) + SIDE
            if work > _POINTS_A_SLICE:
                work = 0
                yield
    return pixels


def length(line: Line) -> float:
    return sum(abs(end - start) for start, end in pairwise(line))


def farthest_corner(line: Line, tolerance: float) -> int:
    """The index of the point farthest from the straight way between the ends, or 0 if all are near it."""
    start, way = line[0], line[-1] - line[0]
    if abs(way) > tolerance:
        turn = abs(way) / way
        distances = [abs(((place - start) * turn).imag) for place in line]
    else:
        distances = [abs(place - start) for place in line]
    farthest = max(distances)
    return distances.index(farthest) if farthest > tolerance else 0


def _draw(pixels: list[int], start: complex, end: complex) -> None:
    steep = abs((end - start).imag) > abs((end - start).real)
    (a0, b0), (a1, b1) = sorted((p.imag, p.real) if steep else (p.real, p.imag) for p in (start, end))
    along, across = (SIDE, 1) if steep else (1, SIDE)
    slope = (b1 - b0) / (a1 - a0) if a1 > a0 else 0.0
    first, last = (min(int(a + 0.5), SIDE - 1) for a in (a0, a1))
    for a in range(first, last + 1):
        b = min(max(b0 + slope * (a - a0), 0.0), SIDE - 1.0)
        index = a * along + floor(b) * across
        spilt = 0 if a in (first, last) else int(b % 1 * INK)
        pixels[index] = max(pixels[index], INK - spilt)
        if spilt:
            pixels[index + across] = max(pixels[index + across], spilt)
