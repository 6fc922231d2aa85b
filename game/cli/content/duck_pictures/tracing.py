"""Turns shapes into what a pen and a paint bucket can do: outlines first, then borders and fills.

A colour often ends where there is no outline. There it gets a border of its own, drawn with the thinnest pen
up to the outlines. Each patch that the lines enclose is then filled with the colour that covers most of it.
"""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from game.cli.content.duck_pictures.geometry import (
    SIDE,
    Line,
    Lookup,
    cell,
    grown,
    inside,
    patches,
    simplified,
    spaced,
    under,
)
from game.cli.content.duck_pictures.svg import Shape
from game.core.drawing import PAPER, PEN_WIDTHS
from game.core.paletteduck.duck.eye_sketch import length
from game.core.paletteduck.duck.hand import BUCKET, CELL, Trace

THIN, OUTLINE = PEN_WIDTHS[:2]
BLACK = 0x000000
WHITE = 0xFEFEFE  # A border in the paper's own colour would stop no fill.
# The rest are in cells.
_REACH = 10  # A colour's edge that is this near an outline is taken to lie on it.
_SEALED = 5  # Outlines this near each other touch, however the hand wobbles.
_STEP = 4
# By pen: how far its ink surely reaches, and beyond where it surely does not.
_SURELY = {THIN: 0, OUTLINE: 2}
_AT_MOST = {THIN: 3, OUTLINE: 7}


@dataclass(frozen=True)
class _Line:
    colour: int
    width: int
    places: Line


class _Outlines:
    def __init__(self, lines: Sequence[_Line]) -> None:
        self._squares: dict[tuple[float, float], Line] = defaultdict(list)
        for line in lines:
            for place in spaced(line.places, 2):
                self._squares[place.real // _REACH, place.imag // _REACH].append(place)
        self._around: dict[tuple[float, float], Line] = {}

    def nearest(self, place: complex) -> complex | None:
        x, y = square = place.real // _REACH, place.imag // _REACH
        if square not in self._around:
            squares = ((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
            self._around[square] = [other for near in squares for other in self._squares.get(near, ())]
        way = min(map(place.__rsub__, self._around[square]), key=abs, default=_REACH)
        return place + way if abs(way) < _REACH else None

    def joined(self, start: complex, end: complex) -> bool:
        """Whether ink surely covers the short way between two places on the outlines."""
        if abs(end - start) <= _SEALED:
            return True
        way = spaced([start, end], _STEP / 2)[1:-1]
        return all((on := self.nearest(place)) and abs(on - place) <= _SEALED / 2 for place in way)


def trace(shapes: Sequence[Shape]) -> list[Trace]:
    areas = [inside(shape.lines) if shape.fill is not None else 0 for shape in shapes]
    covers = [0]  # by shape, from the highest down: what hides it
    for area in areas[:0:-1]:
        covers.append(covers[-1] | area)
    layers = list(zip(shapes, reversed(covers), strict=True))

    outlines = list(_once_each([line for shape, cover in layers for line in _outlines(shape, cover)]))
    near = _Outlines([line for line in outlines if line.width == OUTLINE])
    borders: list[_Line] = []
    coloured = 0
    for (shape, cover), area in zip(layers, areas, strict=True):
        if shape.fill != PAPER:
            coloured |= area
        if area & coloured:  # White on bare paper needs no border.
            borders += _borders(shape, cover, near)
    colours = [(Lookup(area), shape.fill) for shape, area in zip(shapes, areas, strict=True) if area]
    fills = _fills(outlines + borders, colours[::-1])
    borders = [_Line(line.colour, line.width, _short_of(near, line.places)) for line in borders]
    streaks = [line for shape, cover in layers for line in _streaks(shape, cover, near)]

    # The borders all come before the first fill, which any one of them may have to hold in.
    black = [fill for fill in fills if fill.colour == BLACK]
    steps = [*outlines, *borders, *black, *(fill for fill in fills if fill.colour != BLACK), *streaks]
    places = [place for line in steps for place in line.places]
    xs, ys = [place.real for place in places], [place.imag for place in places]
    middle = complex((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2)
    return [Trace(line.colour, line.width, [place - middle for place in line.places]) for line in steps]


def _outlines(shape: Shape, cover: int) -> Iterator[_Line]:
    if shape.stroke == BLACK or (shape.fill == BLACK and shape.stroke is None):
        stroked = shape.stroke == BLACK
        for line in shape.lines:
            middle = sum(line) / len(line)
            if not stroked and len(shape.lines) == 1 and max(abs(place - middle) for place in line) < 7:
                yield _Line(BLACK, OUTLINE, simplified([middle])[:1])
                continue
            width = OUTLINE if stroked and shape.width * CELL > OUTLINE else THIN
            for part in _showing(line if stroked else [*line, line[0]], cover):
                yield _Line(BLACK, width, simplified(part))


def _once_each(lines: list[_Line]) -> Iterator[_Line]:
    """The longest first. Some files have an outline twice, once around its colour."""
    inked = dict.fromkeys((THIN, OUTLINE), 0)
    for line in sorted(lines, key=lambda line: -length(line.places)):
        middle = under([line.places])
        if middle & inked[line.width] != middle:
            inked[line.width] |= grown(middle, 2)
            yield line


def _showing(line: Line, cover: int) -> list[Line]:
    """The parts of a line that are not well inside `cover`."""
    if not cover:
        return [line]
    hidden = Lookup(cover & cover << 2 & cover >> 2 & cover << 2 * SIDE & cover >> 2 * SIDE)
    parts = groupby(spaced(line, _STEP), lambda place: cell(place) in hidden)
    return [list(part) for gone, part in parts if not gone]


def _borders(shape: Shape, cover: int, near: _Outlines) -> Iterator[_Line]:
    """The parts of a colour's edge that no outline follows."""
    if shape.fill is None or (shape.fill == BLACK and shape.stroke in (None, BLACK)):
        return
    hidden = Lookup(cover)
    for line in shape.lines:
        edge = spaced([*line, line[0]], _STEP)
        places = [(near.nearest(place), place) for place in edge]
        border: Line = []
        for (start_on, start), (end_on, end) in pairwise(places):
            followed = start_on and end_on and near.joined(start_on, end_on)
            if not followed and not (cell(start) in hidden and cell(end) in hidden):
                border += [end_on or end] if border else [start_on or start, end_on or end]
                if not end_on:
                    continue
            if border:
                yield _Line(_paint(shape.fill), THIN, simplified(border))
                border = []
        if border:
            yield _Line(_paint(shape.fill), THIN, simplified(border))


def _short_of(near: _Outlines, border: Line) -> Line:
    """A border that ends in an outline's rim, and so does not cut it."""
    places = spaced(border, 1)
    for _ in range(2):
        for _ in range(min(_REACH, len(places) - 1)):
            if (on := near.nearest(places[1])) is None or abs(on - places[1]) > OUTLINE / 2 / CELL - 0.5:
                break
            del places[0]
        places.reverse()
    first, last = simplified([places[0], places[-1]])
    return [first, *border[1:-1], last]


def _streaks(shape: Shape, cover: int, near: _Outlines) -> Iterator[_Line]:
    """Coloured lines. They come last, so they step over the outlines."""
    if shape.stroke is None or shape.stroke == BLACK or shape.stroke == shape.fill:
        return
    width = min(PEN_WIDTHS, key=lambda pen: abs(pen - 0.85 * shape.width * CELL))
    for line in shape.lines:
        for part in _showing(line, cover):
            for clear, places in groupby(spaced(part, _STEP), lambda place: near.nearest(place) is None):
                if clear:
                    yield _Line(_paint(shape.stroke), width, simplified(list(places)))


def _fills(lines: Sequence[_Line], colours: Sequence[tuple[Lookup, int | None]]) -> list[_Line]:
    """The largest first. A patch that a wobble may pinch in two gets a fill in each part."""
    sure = wide = 0
    for pen in (THIN, OUTLINE):
        middles = under(line.places for line in lines if line.width == pen)
        sure, wide = sure | grown(middles, _SURELY[pen]), wide | grown(middles, _AT_MOST[pen])
    owners = sorted((start, number) for number, patch in enumerate(patches(sure)) for start, _ in patch)
    votes: dict[int, Counter[int | None]] = defaultdict(Counter)
    seeds: list[tuple[int, int, int]] = []
    for part in patches(wide):
        start, end = max(part, key=lambda run: run[1] - run[0])
        if owner := owners[bisect(owners, (start, len(owners))) - 1][1]:
            seeds.append((sum(last - first for first, last in part), owner, (start + end) // 2))
            for first, last in part[:: len(part) // 16 + 1]:
                for number in range(first + (last - first) % 12 // 2, last, 12):
                    votes[owner][next((colour for area, colour in colours if number in area), None)] += 1
    fills = []
    for _, owner, seed in sorted(seeds, reverse=True):
        colour = votes[owner].most_common(1)[0][0]
        if colour is not None and colour != PAPER:
            fills.append(_Line(colour, BUCKET, [complex(seed % SIDE, seed // SIDE)]))
    return fills


def _paint(colour: int) -> int:
    return WHITE if colour == PAPER else colour
