"""A finished picture in few bytes.

Only the marks that still show are kept. They are written as 16-bit numbers and deflated: a count of heads,
the heads (kind, then that kind's fields), then every point as its step from the one before.
Devices keep past games in this form, so it must stay readable.
"""

import zlib
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice
from operator import sub
from typing import assert_never

from game.core.drawing.history import History, Mark
from game.core.drawing.limits import MAX_POINTS
from game.core.drawing.operations import PAPER, Clear, Fill, More, Operation, Press, Stroke

_STROKE, _MORE, _FILL, _PRESS = range(4)
_PIECE = 64  # points in an operation of a thinned stroke
_WIDEST_GAP = 24  # sheet units; past this, thinning would show even in a small frame
_MAX_BYTES = 1_000_000  # twice what the fullest picture takes


def pack(operations: Iterable[Operation], points: int = MAX_POINTS) -> bytes:
    """Exact if the picture has at most this many points, and otherwise thinned to about as many."""
    marks = _showing(operations)
    lines = [_line(mark) for mark in marks]
    gap = 0
    if sum(map(len, lines)) > 2 * points:
        length = sum(sum(map(abs, map(sub, line[2:], line))) for line in lines)
        gap = min(length // max(points, 1) + 1, _WIDEST_GAP)
    heads: list[int] = []
    places = [0, 0]
    for mark, line in zip(marks, lines, strict=True):
        match mark.operation:
            case Stroke(colour, width):
                first, *rest = _thinned(line, gap) if gap else _pieces(mark)
                widths = mark.widths[1:]
                if gap:  # A thinned stroke has its mean width, from its first point on.
                    if (mean := sum(mark.widths) // len(mark.widths)) != width:
                        first, rest = first[:2], [first, *rest]
                    widths = [mean] * len(rest)
                heads += (_STROKE, *divmod(colour, 4096), width, len(first))
                for piece, before, pressed in zip(rest, [width, *widths], widths, strict=False):
                    heads += (_PRESS, pressed) if pressed != before else ()
                    heads += (_MORE, len(piece))
                places += chain(first, *rest)
            case Fill(colour, x, y):
                heads += (_FILL, *divmod(colour, 4096), x, y)
            case Clear():
                pass
            case other:
                assert_never(other)
    steps = map(sub, places[2:], places)
    return zlib.compress(array("h", [*divmod(len(heads), 4096), *heads, *steps]).tobytes())


def unpack(packed: bytes) -> list[Operation]:
    """Nothing, if the bytes are damaged. A `Budget` must still admit each operation."""
    try:
        numbers = array("h", zlib.decompressobj().decompress(packed, _MAX_BYTES))
        end = 2 + 4096 * numbers[0] + numbers[1]
        xs, ys = accumulate(numbers[end::2]), accumulate(numbers[end + 1 :: 2])
        return list(_read(iter(numbers[2:end]), chain.from_iterable(zip(xs, ys, strict=True))))
    except (zlib.error, ValueError, IndexError):
        return []


def is_blank(operations: Iterable[Operation]) -> bool:
    """Whether nothing shows but the eraser."""
    return all(getattr(mark.operation, "colour", PAPER) == PAPER for mark in _showing(operations))


def _read(heads: Iterator[int], places: Iterator[int]) -> Iterator[Operation]:
    for kind in heads:
        if kind == _MORE:
            (count,) = islice(heads, 1)
            yield More(tuple(islice(places, count)))
        elif kind == _PRESS:
            (width,) = islice(heads, 1)
            yield Press(width)
        elif kind == _STROKE:
            high, low, width, count = islice(heads, 4)
            yield Stroke(4096 * high + low, width, tuple(islice(places, count)))
        else:
            high, low, x, y = islice(heads, 4)
            yield Fill(4096 * high + low, x, y)


def _showing(operations: Iterable[Operation]) -> list[Mark]:
    history = History()
    for operation in operations:
        history.apply(operation)
    marks = history.marks[: history.shown]
    return marks[max((mark.index + 1 for mark in marks if isinstance(mark.operation, Clear)), default=0) :]


def _pieces(mark: Mark) -> list[Sequence[int]]:
    """As they were sent: a canvas blends the rim of each, so other pieces would give other pixels."""
    return [mark.pieces[0], *(piece[2:] for piece in mark.pieces[1:])]


def _line(mark: Mark) -> list[int]:
    return list(chain.from_iterable(_pieces(mark)))


def _thinned(line: list[int], gap: int) -> list[Sequence[int]]:
    """Both ends stay where they are, so that an outline that was closed still holds its fill."""
    kept = line[:2]
    last_x, last_y = kept
    for x, y in zip(line[2:-2:2], line[3:-2:2], strict=True):
        if abs(x - last_x) + abs(y - last_y) >= gap:
            kept += (x, y)
            last_x, last_y = x, y
    kept += line[2:][-2:]
    return [kept[start : start + 2 * _PIECE] for start in range(0, len(kept), 2 * _PIECE)]
