"""For each type annotation, how its values are written as JSON data and checked when read back."""

import binascii
import math
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from operator import call
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

# Larger integers do not survive a trip through JavaScript.
MAX_INT = 2**53


class Malformed(ValueError):
    """A peer sent something that the protocol does not allow."""


@dataclass(frozen=True)
class Longest:
    """Bounds the length of a string or a collection: `Annotated[str, Longest(100)]`."""

    length: int

    def allows(self, value: Any) -> bool:
        return value is None or len(value) <= self.length


@dataclass(frozen=True)
class Between:
    """Bounds a number, both ends included: `Annotated[int, Between(1, 10)]`."""

    low: float
    high: float

    def allows(self, value: Any) -> bool:
        return value is None or self.low <= value <= self.high


def _same(value: Any) -> Any:
    return value


class Shape(NamedTuple):
    read: Callable[[Any], Any]
    write: Callable[[Any], Any] = _same


def shape_of(kind: Any) -> Shape:
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _bounded(shape_of(args[0]), args[1:])
    if origin is Literal:
        return _one_of({choice: choice for choice in args})
    if origin in (Union, UnionType):
        return _optional([arg for arg in args if arg is not NoneType]) if NoneType in args else tagged(kind)
    if origin is tuple and args[-1] is ... and (longest := _longest_text(args[0])):
        return _texts(longest)
    if origin is frozenset or (origin is tuple and args[-1] is ...):
        return _many(origin, shape_of(args[0]))
    if origin is tuple:
        return _row([shape_of(arg) for arg in args])
    if origin is dict:
        pairs = _many(dict, _row([shape_of(arg) for arg in args]))
        return Shape(pairs.read, lambda value: pairs.write(value.items()))
    if is_dataclass(kind):
        return _record(kind)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return Shape(_one_of({member.value: member for member in kind}).read, lambda member: member.value)
    if kind in _PLAIN:
        return _PLAIN[kind]
    raise TypeError(f"the codec cannot carry {kind!r}")


def tagged(kinds: Any) -> Shape:
    """One of several dataclasses, as its name followed by its fields."""
    classes = get_args(kinds) or (kinds,)
    shapes = {kind.__name__: _record(kind) for kind in classes}
    if len(shapes) < len(classes):
        raise TypeError(f"two classes of {kinds!r} share a name")

    def read(data: Any) -> Any:
        if type(data) is not list or not data or type(data[0]) is not str or data[0] not in shapes:
            raise Malformed("unknown kind of message")
        return shapes[data[0]].read(data[1:])

    def write(value: Any) -> Any:
        name = type(value).__name__
        return [name, *shapes[name].write(value)]

    return Shape(read, write)


def _record(kind: Any) -> Shape:
    hints = get_type_hints(kind, include_extras=True)
    names = [field.name for field in fields(kind)]
    read, write = _row([shape_of(hints[name]) for name in names])
    return Shape(
        lambda data: kind(*read(data)), lambda value: write([getattr(value, name) for name in names])
    )


def _row(shapes: list[Shape]) -> Shape:
    readers = [shape.read for shape in shapes]
    nested = [(place, shape.write) for place, shape in enumerate(shapes) if shape.write is not _same]

    def read(data: Any) -> Any:
        if type(data) is not list or len(data) != len(readers):
            raise Malformed(f"expected {len(readers)} fields")
        return tuple(map(call, readers, data))

    def write(values: Any) -> Any:
        if len(row := list(values)) != len(readers):
            raise ValueError(f"expected {len(readers)} fields")
        for place, writer in nested:
            row[place] = writer(row[place])
        return row

    return Shape(read, write if nested else _same)


def _many(collect: Any, item: Shape) -> Shape:
    def read(data: Any) -> Any:
        if type(data) is not list:
            raise Malformed("expected a list")
        return collect(map(item.read, data))

    return Shape(read, list if item.write is _same else lambda values: list(map(item.write, values)))


def _longest_text(kind: Any) -> Longest | None:
    args = get_args(kind) if get_origin(kind) is Annotated else ()
    return args[1] if len(args) == 2 and args[0] is str and isinstance(args[1], Longest) else None


def _texts(longest: Longest) -> Shape:
    """Checked all at once, since a word list has thousands."""

    def read(data: Any) -> Any:
        if type(data) is not list or not set(map(type, data)) <= {str}:
            raise Malformed("expected a list of texts")
        if not longest.allows(max(data, key=len, default="")):
            raise Malformed(f"past {longest}")
        _read_str("".join(data))
        return tuple(data)

    return Shape(read, list)


def _optional(kinds: list[Any]) -> Shape:
    read, write = shape_of(Union[tuple(kinds)])  # noqa: UP007 (the members are known only at run time)
    return Shape(
        lambda data: None if data is None else read(data),
        lambda value: None if value is None else write(value),
    )


def _bounded(shape: Shape, bounds: tuple[Longest | Between, ...]) -> Shape:
    def read(data: Any) -> Any:
        value = shape.read(data)
        for bound in bounds:
            if not bound.allows(value):
                raise Malformed(f"past {bound}")
        return value

    return Shape(read, shape.write)


def _one_of(choices: dict[Any, Any]) -> Shape:
    kinds = {type(choice) for choice in choices}

    def read(data: Any) -> Any:
        if type(data) not in kinds or data not in choices:
            raise Malformed("not one of the choices")
        return choices[data]

    return Shape(read)


def _read_bool(data: Any) -> bool:
    if type(data) is not bool:
        raise Malformed("expected true or false")
    return data


def _read_int(data: Any) -> int:
    if type(data) is not int or not -MAX_INT <= data <= MAX_INT:
        raise Malformed("expected an integer")
    return data


def _read_float(data: Any) -> float:
    if type(data) not in (int, float) or not math.isfinite(data):
        raise Malformed("expected a finite number")
    return float(data)


def _read_str(data: Any) -> str:
    if type(data) is not str:
        raise Malformed("expected text")
    if not data.isascii():
        data.encode()  # Half a surrogate pair is valid JSON, and raises here rather than deep in a game.
    return data


_PLAIN: dict[Any, Shape] = {
    bool: Shape(_read_bool),
    int: Shape(_read_int),
    float: Shape(_read_float),
    str: Shape(_read_str),
    bytes: Shape(
        lambda data: binascii.a2b_base64(_read_str(data), strict_mode=True),
        lambda value: binascii.b2a_base64(value, newline=False).decode(),
    ),
}
