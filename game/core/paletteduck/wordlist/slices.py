"""Long work is a generator that pauses often, so that a page can take it a little at a time."""

from collections.abc import Generator
from typing import TypeVar

Value = TypeVar("Value")
Slices = Generator[None, None, Value]


def at_once(slices: Slices[Value]) -> Value:
    try:
        while True:
            next(slices)
    except StopIteration as done:
        value: Value = done.value
        return value
