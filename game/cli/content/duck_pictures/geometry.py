"""Lines and areas on a square of cells. An area is one integer, with a bit for each cell, row after row."""

import re
from collections.abc import Iterable
from itertools import pairwise
from math import ceil

from game.core.paletteduck.duck.eye_sketch import farthest_corner

SIDE = 576
_CELLS = SIDE * SIDE
_EVERYWHERE = (1 << _CELLS) - 1
_FREE = re.compile("0+")

Line = list[complex]
Run = tuple[int, int]  # cells side by side: the number of the first, and of the one after the last


def cell(place: complex) -> int:
    return (round(place.imag) * SIDE + round(place.real)) % _CELLS


def spaced(line: Line, most: float) -> Line:
    """The same line, with no step longer than `most`."""
    places = line[:1]
    for start, end in pairwise(line):
        parts = ceil(abs(end - start) / most)
        places += [start + (end - start) * part / parts for part in range(1, parts + 1)]
    return places


def simplified(line: Line) -> Line:
    """Only the corners, each moved to its cell."""
    if corner := farthest_corner(line, 0.6):
        return simplified(line[: corner + 1]) + simplified(line[corner:])[1:]
    return [complex(round(place.real), round(place.imag)) for place in (line[0], line[-1])]


def _toggled(cells: Iterable[int]) -> int:
    bits = bytearray(_CELLS // 8)
    for number in cells:
        bits[number >> 3] ^= 1 << (number & 7)
    return int.from_bytes(bits, "little")


def under(lines: Iterable[Line]) -> int:
    return _toggled({cell(place) for line in lines for place in spaced(line, 1)})


def inside(lines: Iterable[Line]) -> int:
    """By the even-odd rule: each edge turns over every cell below it."""
    edges: list[int] = []
    for line in lines:
        for a, b in pairwise([*line, line[0]]):
            if a.real != b.real:
                slope = (b - a).imag / (b - a).real
                columns = range(ceil(min(a.real, b.real)), ceil(max(a.real, b.real)))
                edges += [(round(a.imag + slope * (x - a.real)) * SIDE + x) % _CELLS for x in columns]
    area = _toggled(edges)
    for doubling in range(SIDE.bit_length()):
        area ^= area << (SIDE << doubling) & _EVERYWHERE
    return area


def grown(area: int, radius: int) -> int:
    """Steps across and diagonal steps, in turn, make an octagon."""
    for step in range(radius):
        wide = area | area << 1 | area >> 1
        upright = wide if step % 2 else area
        area = wide | upright << SIDE | upright >> SIDE
    return area & _EVERYWHERE


class Lookup:
    """An area that answers for single cells, which the integer is slow to do."""

    def __init__(self, area: int) -> None:
        self._bits = area.to_bytes(_CELLS // 8, "little")

    def __contains__(self, number: int) -> bool:
        return bool(self._bits[number >> 3] >> (number & 7) & 1)


def patches(walls: int) -> list[list[Run]]:
    """The joined parts of what `walls` leaves free. The first is the one around the picture."""
    text = f"{walls:0{_CELLS}b}"[::-1]
    found: dict[int, list[Run]] = {}
    owners: dict[Run, list[Run]] = {}
    above: list[Run] = []
    for row in range(0, _CELLS, SIDE):
        runs = [match.span() for match in _FREE.finditer(text, row, row + SIDE)]
        for run in runs:
            start, end = run[0] - SIDE, run[1] - SIDE
            touched = [owners[other] for other in above if other[0] < end and start < other[1]]
            patch = touched[0] if touched else []
            for other in touched[1:]:
                if other is not patch and id(other) in found:
                    del found[id(other)]
                    patch += other
                    owners |= dict.fromkeys(other, patch)
            patch.append(run)
            owners[run] = found[id(patch)] = patch
        above = runs
    return sorted(found.values(), key=min)
