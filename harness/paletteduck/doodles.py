"""A folder of Quick, Draw! drawings, and the one way in which training and the benchmark split it.

The n-th stroke drawing of a category is also its n-th bitmap, so both are split by that number.
"""

import gzip
import json
from collections.abc import Generator
from pathlib import Path
from typing import TypeVar

from game.core.paletteduck.duck.eye_sketch import Line, length

STROKES, BITMAPS = "strokes.ndjson.gz", "bitmaps.npz"
REPORTED = range(5)  # never trained on or tuned on: the benchmark's
TUNING = range(5, 7)  # never trained on: for thresholds and for the scale of the likelihoods
CHOOSING = range(80, 96)  # left out of a trial run, whose results choose the categories

Doodle = list[Line]
Value = TypeVar("Value")


def read_doodles(folder: Path) -> dict[str, list[Doodle]]:
    """The stroke drawings of each category, in the file's order."""
    doodles: dict[str, list[Doodle]] = {}
    with gzip.open(folder / STROKES) as file:
        for record in map(json.loads, file):
            lines: Doodle = [list(map(complex, xs, ys)) for xs, ys in record["drawing"]]
            doodles.setdefault(record["word"], []).append(lines)
    return doodles


def begun(doodle: Doodle, share: float) -> Doodle:
    """The drawing as it stood when that share of its ink was down."""
    left = share * sum(map(length, doodle))
    lines: Doodle = []
    for line in doodle:
        count = 1
        while count < len(line) and left > 0:
            left -= abs(line[count] - line[count - 1])
            count += 1
        lines.append(line[:count])
        if left <= 0:
            break
    return lines


def at_once(slices: Generator[None, None, Value]) -> Value:
    try:
        while True:
            next(slices)
    except StopIteration as done:
        value: Value = done.value
        return value
