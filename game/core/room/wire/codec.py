"""Turns frozen dataclasses into compact JSON and back, checking every field on the way in.

    @dataclass(frozen=True)
    class Guess:
        turn: int
        text: Annotated[str, Longest(100)]

    COMMANDS: Codec[Guess | Like] = Codec(Guess | Like)
    COMMANDS.encode(Guess(3, "곰"))  # '["Guess",3,"곰"]'

A field may be a bool, int, finite float, str, bytes, Literal, Enum, tuple (fixed or `X, ...`), frozenset,
dict, dataclass, `X | None` or a union of dataclasses. `Longest` and `Between` bound a field, and a
`__post_init__` that raises ValueError refuses the whole message.
"""

import json
from typing import Any, Generic, TypeVar

from game.core.room.wire.schema import Between, Longest, Malformed, tagged

__all__ = ["MAX_DEPTH", "Between", "Codec", "Longest", "Malformed"]

T = TypeVar("T")

MAX_DEPTH = 12

_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_dump = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode


class Codec(Generic[T]):
    """Reads and writes one dataclass, or any member of a union of dataclasses."""

    def __init__(self, kinds: Any) -> None:
        self.kinds = kinds
        self._shape = tagged(kinds)

    def encode(self, value: T) -> str:
        return _dump(self._shape.write(value))

    def decode(self, text: str) -> T:
        """The value that `text` holds. Raises `Malformed`, and nothing else, if it holds none."""
        _check_depth(text)
        try:
            value: T = self._shape.read(json.loads(text))
        except (ValueError, OverflowError) as error:
            raise Malformed(str(error)) from error
        return value


def _check_depth(text: str) -> None:
    """The JSON parser recurses, and a browser's stack is small: count the nesting before it runs."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2])
    brackets = outside_strings.encode("ascii", "ignore").translate(None, _NOT_BRACKETS)
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if brackets:
        raise Malformed(f"not arrays nested at most {MAX_DEPTH} deep")
