"""The eye's convolutional network, in whole numbers.

Python is slow to multiply numbers one by one and quick to multiply a long one. So the weights that lead from
one input to all of a layer's channels are packed into one integer, 32 bits each, and one product serves
them all. Inputs that are zero, as most are, cost nothing.

A weights file is a line of JSON and then each layer's weights, a byte each with 128 added, in the order
row, column, input channel, output channel.
"""

import json
from collections.abc import Generator, Sequence
from functools import cached_property
from itertools import chain, compress
from operator import mul
from struct import Struct

from game.core.paletteduck.duck.eye_sketch import SIDE

_LANE = 4  # bytes
_PRODUCTS_A_SLICE = 200_000
_WEIGHTS_A_SLICE = 50_000

Grid = list[list[Sequence[int]]]  # rows of places, each with a number for every channel


class _Layer:
    def __init__(
        self, weights: bytes, kernel: int, stride: int, pool: int, scales: list[float], biases: list[float]
    ):
        self._weights = weights
        self._kernel, self._stride, self._pool = kernel, stride, pool
        self._scales, self._biases = scales, biases
        self._lanes = Struct(f"<{len(scales)}i")
        self._packed: list[int] = []

    @cached_property
    def _ones(self) -> int:
        return int.from_bytes((1).to_bytes(_LANE, "little") * len(self._scales), "little")

    def pack(self) -> Generator[None, None, None]:
        """Done by the first look, so that loading stalls nothing."""
        channels, size, middle = len(self._scales), self._lanes.size, 128 * self._ones
        while (done := len(self._packed) * channels) < len(self._weights):
            some = self._weights[done : done + _WEIGHTS_A_SLICE // channels * channels]
            wide = bytearray(len(some) * _LANE)
            wide[::_LANE] = some
            starts = range(0, len(wide), size)
            self._packed += [int.from_bytes(wide[at : at + size], "little") - middle for at in starts]
            yield

    def sums(self, inputs: Sequence[int]) -> Sequence[int]:
        # With half of each lane's range added, no lane borrows from the next.
        signs = self._ones << 8 * _LANE - 1
        total = sum(map(mul, filter(None, inputs), compress(self._packed, inputs)), signs)
        return self._lanes.unpack((total ^ signs).to_bytes(self._lanes.size, "little"))

    def scaled(self, sums: Sequence[int]) -> list[float]:
        return [
            total * scale + bias for total, scale, bias in zip(sums, self._scales, self._biases, strict=True)
        ]

    def convolve(self, grid: Grid) -> Generator[None, None, Grid]:
        kernel, edge = self._kernel, self._kernel // 2
        nothing: Sequence[int] = [0] * len(grid[0][0])
        blank = [[nothing] * (len(grid) + 2 * edge)] * edge
        padded = [*blank, *([nothing] * edge + row + [nothing] * edge for row in grid), *blank]
        starts = range(0, len(grid), self._stride)
        sums: Grid = []
        work = 0
        for y in starts:
            sums.append([])
            for x in starts:
                places = (place for row in padded[y : y + kernel] for place in row[x : x + kernel])
                sums[-1].append(self.sums(list(chain.from_iterable(places))))
                work += len(self._weights) + 4_000  # A place costs about this much before any product.
                if work > _PRODUCTS_A_SLICE:
                    work = 0
                    yield
        result: Grid = []
        corners = range(0, len(sums) - self._pool + 1, 2) if self._pool else range(len(sums))
        for y in corners:
            kept = (self._pooled(sums, x, y) if self._pool else sums[y][x] for x in corners)
            result.append(
                [[int(value) if value > 0 else 0 for value in self.scaled(place)] for place in kept]
            )
            yield
        return result

    def _pooled(self, sums: Grid, x: int, y: int) -> Sequence[int]:
        return list(
            map(max, *(place for row in sums[y : y + self._pool] for place in row[x : x + self._pool]))
        )


class Network:
    def __init__(self, data: bytes) -> None:
        """Raises ValueError if `data` is not a whole weights file."""
        first_line, _, weights = data.partition(b"\n")
        header = json.loads(first_line)
        self.categories: list[str] = header["categories"]
        self._layers: list[_Layer] = []
        start, inputs = 0, 1
        for layer in header["layers"]:
            channels = len(layer["scales"])
            end = start + layer["kernel"] ** 2 * inputs * channels
            self._layers.append(_Layer(weights[start:end], **layer))
            start, inputs = end, channels
        if start != len(weights):
            raise ValueError(f"The eye has {len(weights)} weights, and its layers need {start}.")

    def scores(self, pixels: Sequence[int]) -> Generator[None, None, list[float]]:
        """Pauses between slices, and returns the logarithm of each category's odds."""
        for layer in self._layers:
            yield from layer.pack()
        *convolutions, last = self._layers
        grid: Grid = [[(pixel,) for pixel in pixels[y : y + SIDE]] for y in range(0, SIDE * SIDE, SIDE)]
        for layer in convolutions:
            grid = yield from layer.convolve(grid)
        return last.scaled(last.sums([sum(channel) for channel in zip(*chain(*grid), strict=True)]))
