"""A list that was saved as JSON, as the text of a table."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from game.core.paletteduck.wordlist.rows import CELLS_A_SLICE, MAX_CELLS, as_line
from game.core.paletteduck.wordlist.slices import Slices
from game.core.paletteduck.wordlist.textfile import WordListError

_MAX_DEPTH = 8  # The browser's Python does not survive a recursion that is too deep.
_MAX_KEYS = 50
# What comes before it when it is copied from a chat or from a program: a fence, comments, `const words =`.
_BEFORE = re.compile(r"(?:\s*+(?:```|//|#).*+){,9}+\s*+(?:[\w ]{1,40}= *+)?")
_AFTER = re.compile(r"(?:[\s;`]|//.*+)*+")
_OPENING = re.compile(r'(?:\{\s*+["}]|\[\s*+(?:["\[{\]]|-?\d[\d.]*+\s*+,))')
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]')


def is_json(text: str) -> bool:
    """A heading such as [Animals] is not."""
    return bool(_OPENING.match(text, _end_of(_BEFORE, text, 0)))


def json_as_text(text: str) -> Slices[str]:
    depth = 0
    for count, token in enumerate(_TOKEN.finditer(text), 1):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > _MAX_DEPTH:
            raise WordListError("json")
        if count > 2 * MAX_CELLS:
            raise WordListError("too-many-cells")
        if count % (5 * CELLS_A_SLICE) == 0:
            yield
    decoder, values = json.JSONDecoder(parse_int=str, parse_float=str, strict=False), []
    at = _end_of(_BEFORE, text, 0)
    while at < len(text):  # JSON Lines has a value on each
        try:
            value, at = decoder.raw_decode(text, at)
        except ValueError as error:
            raise WordListError("json") from error
        values.append(value)
        at = _end_of(_AFTER, text, at)
        yield
    lines, cells = [], 0
    for row in _rows(values if values[1:] else values[0]):
        if (cells + len(row)) // CELLS_A_SLICE > cells // CELLS_A_SLICE or not cells:
            yield
        if (cells := cells + len(row)) > MAX_CELLS:
            raise WordListError("too-many-cells")
        lines.append(as_line(row))
    return "\n".join(lines)


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    return found.end() if (found := pattern.match(text, start)) else start


def _rows(value: object) -> Iterator[list[str]]:
    match value:
        case [dict() as first, *_] if not _holds_lists(first):
            records = [item for item in value if isinstance(item, dict)]
            keys = list(dict.fromkeys(key for record in records[:20] for key in islice(record, _MAX_KEYS)))
            yield keys
            yield from ([_text(record.get(key)) for key in keys] for record in records)
        case list():
            for item in value:
                is_row = isinstance(item, list) and len(item) <= _MAX_KEYS and all(map(_is_plain, item))
                yield from [list(map(_text, item))] if is_row else _rows(item)
        case dict() if groups := [item for item in value.values() if isinstance(item, list)]:
            yield from (row for group in groups for row in _rows(group))
        case dict() if len(value) == 1 and isinstance(inner := next(iter(value.values())), dict):
            yield from _rows(inner)
        case dict():
            yield ["word", "meaning"]
            yield from ([word, _text(meaning)] for word, meaning in value.items())
        case _:
            yield [_text(value)]


def _holds_lists(record: dict[str, object]) -> bool:
    """Whether it is a group of words, and not one word with its details."""
    return any(isinstance(record.get(key), list) for key in ("words", "items", "terms", "cards", "list"))


def _is_plain(value: object) -> bool:
    return not isinstance(value, list | dict)


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(item for item in value[:_MAX_KEYS] if isinstance(item, str))
    return value if isinstance(value, str) else ""
