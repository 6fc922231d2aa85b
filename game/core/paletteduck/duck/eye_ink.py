"""The lines that a picture shows, whatever their colour and width: what clearing and erasing have left."""

from collections.abc import Generator, Iterator, Sequence
from itertools import groupby, pairwise
from math import isqrt
from typing import assert_never

from game.core.drawing import HEIGHT, PAPER, Clear, Fill, Mark, Stroke
from game.core.paletteduck.duck.eye_sketch import Line, length

_CELL = 4  # The eraser's track is kept in squares of this side.
_MARGIN = 16  # cells, for an eraser that overhangs the sheet
_CRUMB = 16  # What the eraser leaves of a line is not seen if it is shorter than this.
_WORK_A_SLICE = 600


class _Erased:
    def __init__(self) -> None:
        self.used = False
        self._rows = [0] * (HEIGHT // _CELL + 2 * _MARGIN)

    def add(self, line: Line, width: int) -> Generator[None, None, None]:
        self.used = True
        radius = width // 2 // _CELL + 1
        halves = [isqrt(radius * radius - dy * dy) for dy in range(-radius, radius + 1)]
        disc = [(2 << 2 * half) - 1 << _MARGIN - half for half in halves]
        for count, place in enumerate(_spaced(line, max(width / 4, _CELL)), 1):
            x, y = int(place.real) // _CELL, int(place.imag) // _CELL
            for row, span in enumerate(disc, y + _MARGIN - radius):
                self._rows[row] |= span << x
            if count % (_WORK_A_SLICE // (radius + 2)) == 0:
                yield

    def left_of(self, line: Line) -> Generator[None, None, list[Line]]:
        marked: list[tuple[int, complex]] = []
        for count, place in enumerate(_spaced(line, 2 * _CELL), 1):
            row = self._rows[int(place.imag) // _CELL + _MARGIN]
            marked.append((row >> int(place.real) // _CELL + _MARGIN & 1, place))
            if count % _WORK_A_SLICE == 0:
                yield
        if not any(erased for erased, _ in marked):
            return [line]
        runs = (
            [place for _, place in run] for erased, run in groupby(marked, lambda pair: pair[0]) if not erased
        )
        return [run for run in runs if length(run) >= _CRUMB]


def visible_lines(marks: Sequence[Mark]) -> Generator[None, None, list[Line]]:
    """Pauses between slices."""
    ground, strokes = _since_clearing(marks)
    inks = (stroke.colour for stroke, _ in strokes if stroke.colour != ground)
    outline_colour = next(inks, ground)
    erased = _Erased()
    lines: list[Line] = []
    work = 0
    for stroke, pieces in reversed(strokes):
        line = [complex(*stroke.points[:2])]
        for piece in pieces:
            line += map(complex, piece[2::2], piece[3::2])
            work += 4 + len(piece) // 2
            if work > _WORK_A_SLICE:
                work = 0
                yield
        if stroke.colour == ground:
            yield from erased.add(line, stroke.width)
            yield
        elif stroke.colour == outline_colour or not _is_colouring(line, stroke.width):
            if erased.used:
                lines += yield from erased.left_of(line)
                yield
            else:
                lines.append(line)
    return lines


def _since_clearing(marks: Sequence[Mark]) -> tuple[int, list[tuple[Stroke, list[tuple[int, ...]]]]]:
    """The sheet's own colour, and the strokes on it. On a sheet that was filled first, white is ink."""
    ground = PAPER
    strokes: list[tuple[Stroke, list[tuple[int, ...]]]] = []
    for mark in marks:
        match mark.operation:
            case Stroke() as stroke:
                strokes.append((stroke, mark.pieces))
            case Fill(colour):
                ground = ground if strokes else colour
            case Clear():
                ground, strokes = PAPER, []
            case _:
                assert_never(mark.operation)
    return ground, strokes


def _is_colouring(line: Line, width: int) -> bool:
    """Whether a line goes to and fro until it covers its patch. As a line, it would hide the outline."""
    xs, ys = [place.real for place in line], [place.imag for place in line]
    size, long = complex(max(xs) - min(xs), max(ys) - min(ys)), length(line)
    return long > 3 * abs(size) and long * width > 0.5 * (size.real + width) * (size.imag + width)


def _spaced(line: Line, most: float) -> Iterator[complex]:
    yield line[0]
    for start, end in pairwise(line):
        parts = int(abs(end - start) / most) + 1
        for part in range(1, parts + 1):
            yield start + (end - start) * part / parts
