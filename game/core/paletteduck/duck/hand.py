"""The duck's own drawings: stored pictures, wobbled and turned into ordinary operations.

A pictures file is a line of JSON, with each thing's key and the size of its picture, and then the pictures.
Each is compressed by itself, so that only the one being drawn is ever unpacked.
"""

import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import cos, sin, tau
from random import Random

from game.core.drawing import HEIGHT, WIDTH, Fill, More, Operation, Stroke, pixel
from game.core.words import Thing, Things

CELL = 2  # Stored places count in squares of this side, from the middle of the picture.
BUCKET = 0  # the width of a trace that is a fill

_STEP = 12  # cells between the points of a line, at most
_POINTS_AN_OPERATION = 2
# The length and the height of each wave that bends a picture, in cells.
_WAVES = ((420, 3.0), (260, 1.6), (110, 0.6), (70, 0.4))


@dataclass(frozen=True, slots=True)
class Trace:
    """A stroke or a fill of a stored picture."""

    colour: int
    width: int
    places: Sequence[complex]


class _Wobble:
    """Bends the whole sheet, so that lines which met still meet and no fill leaks.

    It hardly stretches: the tracing leaves a margin of only a few pixels around each join and each fill.
    """

    def __init__(self, random: Random) -> None:
        self._turn = random.uniform(0.92, 0.98) * CELL * _direction(random.uniform(-0.09, 0.09))
        self._middle = complex(WIDTH / 2 + random.uniform(-120, 120), HEIGHT / 2 + random.uniform(-20, 20))
        self._waves = []
        for length, height in _WAVES:
            way = _direction(random.uniform(0, tau))
            self._waves.append((tau / length / way, random.uniform(0, tau), 1j * way * height))

    def __call__(self, place: complex) -> tuple[int, int]:
        bent = place + sum(push * sin((place * way).real + phase) for way, phase, push in self._waves)
        return pixel(self._middle + bent * self._turn)


class Hand:
    def __init__(self, pictures: bytes, things: Things) -> None:
        """Raises ValueError if `pictures` is not a whole pictures file."""
        first_line, _, self._packed = pictures.partition(b"\n")
        sizes: dict[str, int] = json.loads(first_line)
        if sum(sizes.values()) != len(self._packed):
            raise ValueError("The duck's pictures are not as long as their list says.")
        self._spans = dict(zip(sizes, pairwise(accumulate(sizes.values(), initial=0)), strict=True))
        self.things = tuple(things[key] for key in sizes)

    def draw(self, thing: Thing, random: Random) -> list[Operation]:
        """One of `things`, outline first and colour after, in operations that each take about as long."""
        wobble = _Wobble(random)
        operations: list[Operation] = []
        for trace in self._traces(thing):
            if trace.width == BUCKET:
                operations.append(Fill(trace.colour, *wobble(trace.places[0])))
                continue
            values = tuple(value for place in _stepped(trace.places) for value in wobble(place))
            size = 2 * _POINTS_AN_OPERATION
            operations.append(Stroke(trace.colour, trace.width, values[:size]))
            operations += (More(values[start : start + size]) for start in range(size, len(values), size))
        return operations

    def _traces(self, thing: Thing) -> Iterator[Trace]:
        start, end = self._spans[thing.key]
        for colour, width, *moves in json.loads(zlib.decompress(self._packed[start:end])):
            yield Trace(colour, width, list(accumulate(map(complex, moves[::2], moves[1::2]))))


def pack_pictures(pictures: Mapping[str, Sequence[Trace]]) -> bytes:
    """A pictures file, from each thing's key and its traces."""
    packed = {key: zlib.compress(_json(list(map(_numbers, traces))), 9) for key, traces in pictures.items()}
    return _json({key: len(data) for key, data in packed.items()}) + b"\n" + b"".join(packed.values())


def _numbers(trace: Trace) -> list[int]:
    moves = (end - start for start, end in pairwise([0j, *trace.places]))
    return [trace.colour, trace.width, *(round(part) for move in moves for part in (move.real, move.imag))]


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _stepped(places: Sequence[complex]) -> Iterator[complex]:
    yield places[0]
    for start, end in pairwise(places):
        parts = int(abs(end - start) / _STEP) + 1
        yield from (start + (end - start) * part / parts for part in range(1, parts + 1))


def _direction(angle: float) -> complex:
    return complex(cos(angle), sin(angle))
