"""Generates values of any type that the codec carries, and spoils their encoded text."""

import json
from dataclasses import fields, is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from game.core.room.wire.codec import Between

ODD = [
    None,
    True,
    -1,
    2**64,
    0.5,
    float("nan"),
    "",
    "\ud800",
    "x" * 9_000,
    [],
    [[]],
    {},
    {"a": 1},
    [0] * 3_000,
]


def example(kind, random):
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _bounded(args[0], args[1:], random)
    if origin is Literal:
        return random.choice(args)
    if origin in (Union, UnionType):
        return example(random.choice(args), random)
    if origin is frozenset or (origin is tuple and args[-1] is ...):
        return origin(example(args[0], random) for _ in range(random.choice([0, 1, 2, 2])))
    if origin is tuple:
        return tuple(example(arg, random) for arg in args)
    if origin is dict:
        return dict([example(tuple[args], random)])
    if is_dataclass(kind):
        return _record(kind, random)
    if issubclass(kind, Enum):
        return random.choice(list(kind))
    plain = {
        NoneType: [None],
        bool: [True, False],
        int: [0, 1, 2, -1, 2**40],
        float: [0.0, -1.5, 1e300],
        str: ["", "a", "곰", "tally", "<b>"],
        bytes: [b"", b"\x00\xff"],
    }
    return random.choice(plain[kind])


def _bounded(kind, bounds, random):
    for bound in bounds:
        if isinstance(bound, Between):
            number = float if kind is float else int
            return number(random.choice([bound.low, bound.high, min(bound.low + 1, bound.high)]))
    return next(v for v in iter(lambda: example(kind, random), ...) if all(b.allows(v) for b in bounds))


def _record(kind, random):
    hints = get_type_hints(kind, include_extras=True)
    for _ in range(5_000):
        try:
            return kind(*(example(hints[field.name], random) for field in fields(kind)))
        except ValueError:
            continue
    raise AssertionError(f"found no valid {kind.__name__}")


def spoil(text, random):
    """The text cut short, garbled, inflated, deeply nested or with a part swapped. It may still be valid."""
    at, depth = random.randrange(len(text)), random.choice([13, 500, 7_000])
    match random.randrange(8):
        case 0:
            return text[:at] or "?"
        case 1:
            return text[:at] + random.choice('[]{}",:\\\x00') + text[at:]
        case 2:
            return f'{text[:-1]},"{"x" * 40_000}"]'
        case 3:
            return f"{text[:-1]},{'[' * depth}{']' * depth}]"
    return json.dumps(_swap(json.loads(text), random))


def _swap(data, random):
    if not isinstance(data, list) or not data:
        return random.choice(ODD)
    at = random.randrange(len(data))
    changed = random.choice([[], [data[at]] * 2, *[[_swap(data[at], random)]] * 4])
    return data[:at] + changed + data[at + 1 :]
