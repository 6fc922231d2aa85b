"""The grid of apples. A cell is one unit wide, so the apple in column 0 has its centre at 0.5."""

from math import ceil, floor
from random import Random
from typing import NamedTuple

COLUMNS, ROWS = 17, 10
TARGET = 10
EMPTY = 0

Cell = tuple[int, int]  # column, row
Point = tuple[float, float]


class Region(NamedTuple):
    """A rectangle of cells. `right` and `bottom` are the first column and row outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def between(cls, corner: Point, opposite: Point) -> "Region":
        """The cells whose centres lie in the rectangle, which must be on the board."""
        (left, top), (right, bottom) = corner, opposite
        if left > right:
            left, right = right, left
        if top > bottom:
            top, bottom = bottom, top
        return cls(ceil(left - 0.5), ceil(top - 0.5), floor(right + 0.5), floor(bottom + 0.5))

    @classmethod
    def around(cls, cells: tuple[Cell, ...]) -> "Region":
        columns, rows = zip(*cells, strict=True)
        return cls(min(columns), min(rows), max(columns) + 1, max(rows) + 1)

    @property
    def area(self) -> int:
        return (self.right - self.left) * (self.bottom - self.top)


WHOLE = Region(0, 0, COLUMNS, ROWS)


def clip(point: Point) -> Point:
    return min(max(point[0], 0.0), COLUMNS), min(max(point[1], 0.0), ROWS)


class Board:
    def __init__(self, rows: list[list[int]]) -> None:
        self.rows = rows

    @classmethod
    def fresh(cls, random: Random) -> "Board":
        """Every board whose digits add up to a multiple of 10 is equally likely."""
        while True:
            rows = [random.choices(range(1, 10), k=COLUMNS) for _ in range(ROWS)]
            if sum(map(sum, rows)) % TARGET == 0:
                return cls(rows)

    def apples(self, region: Region = WHOLE) -> tuple[Cell, ...]:
        columns, rows = range(region.left, region.right), range(region.top, region.bottom)
        return tuple((column, row) for row in rows for column in columns if self.rows[row][column])

    def total(self, region: Region) -> int:
        left, top, right, bottom = region
        return sum([sum(row[left:right]) for row in self.rows[top:bottom]])

    def remove(self, apples: tuple[Cell, ...]) -> None:
        for column, row in apples:
            self.rows[row][column] = EMPTY
