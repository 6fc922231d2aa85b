"""A list that was saved as JSON, as the text of a table."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from game.core.paletteduck.wordlist.reader.labels import label_of
from game.core.paletteduck.wordlist.reader.rows import MAX_CELLS, as_line
from game.core.paletteduck.wordlist.textfile import WordListError

_MAX_DEPTH = 8  # The browser's Python does not survive a recursion that is too deep.
_MAX_KEYS = 50
# What comes before it when it is copied from a chat or from a program: a fence, comments, `const words =`.
_BEFORE = re.compile(r"(?:\s*+(?:```|//|#).*+){,9}+\s*+(?:[\w ]{1,40}= *+)?")
_AFTER = re.compile(r"(?:[\s;`]|//.*+)*+")
_OPENING = re.compile(r'(?:\{\s*+["}]|\[\s*+(?:["\[{\]]|-?\d[\d.]*+\s*+,))')
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]')
_GROUP = ("words", "items", "terms", "cards", "list")  # keys that hold words
_ABOUT = ("tags", "authors", "sources")  # keys that hold none

Record = dict[str, object]


def is_json(text: str) -> bool:
    """A heading such as [Animals] is not."""
    return bool(_OPENING.match(text, _end_of(_BEFORE, text, 0)))


def json_as_text(text: str) -> tuple[str, bool]:
    """And whether its first row is a header, which the keys of records are."""
    values = _parse(text)
    items = list(_items(values if values[1:] else values[0]))
    records = [item for item in items if isinstance(item, dict)]
    keys = list(islice(dict.fromkeys(key for record in records for key in record), _MAX_KEYS))
    if len(records) * len(keys) > 10 * MAX_CELLS:
        raise WordListError("too-many-cells")
    rows = [[_text(item.get(key)) for key in keys] if isinstance(item, dict) else item for item in items]
    return "\n".join(map(as_line, [keys, *rows] if keys else rows)), bool(keys)


def _parse(text: str) -> list[object]:
    """JSON Lines has a value on each."""
    depth = 0
    for count, token in enumerate(_TOKEN.finditer(text), 1):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > _MAX_DEPTH:
            raise WordListError("json")
        if count > 2 * MAX_CELLS:
            raise WordListError("too-many-cells")
    decoder, values = json.JSONDecoder(parse_int=str, parse_float=str, strict=False), []
    at = _end_of(_BEFORE, text, 0)
    while at < len(text):
        try:
            value, at = decoder.raw_decode(text, at)
        except ValueError as error:
            raise WordListError("json") from error
        values.append(value)
        at = _end_of(_AFTER, text, at)
    return values


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    return found.end() if (found := pattern.match(text, start)) else start


def _items(value: object) -> Iterator[Record | list[str]]:
    """Each word's record or row, however deep the groups that hold it."""
    match value:
        case list():
            for item in value:
                if isinstance(item, dict) and not _is_group(item):
                    yield _flat(item)
                elif isinstance(item, list) and len(item) <= _MAX_KEYS and all(map(_is_plain, item)):
                    yield list(map(_text, item))
                else:
                    yield from _items(item)
        case dict():
            yield from _in_object(value)
        case _:
            yield [_text(value)]


def _in_object(value: Record) -> Iterator[Record | list[str]]:
    inner = {key: item for key, item in value.items() if not _is_plain(item) and key not in _ABOUT}
    if not inner:
        yield from ({"word": word, "meaning": meaning} for word, meaning in value.items())
    # Beside a list, an object is about it, unless it holds lists too.
    has_lists = any(isinstance(item, list) or key in _GROUP for key, item in inner.items())
    for key, item in inner.items():
        if not isinstance(item, dict) or key in _GROUP or _is_group(item):
            yield from _items(item)
        elif not has_lists:
            labels = [label_of(name) for name in item]
            if "word" in labels or labels.count("side") > 1:
                yield _flat(item)
            elif "meaning" in labels or (labels and all(labels)):  # a word's details, under the word
                yield {"word": key} | _flat(item)
            else:
                yield from _in_object(item)


def _is_group(record: Record) -> bool:
    """Whether it holds words, and is not one word with its details."""
    if any(isinstance(record.get(key), list) for key in _GROUP):
        return True
    if any(label_of(key) in ("word", "meaning") for key, item in record.items() if not _has_records(item)):
        return False
    return any(_has_records(item) and label_of(key) in (None, "word") for key, item in record.items())


def _has_records(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value[:1])


def _flat(record: Record) -> Record:
    """`{"meaning": {"ko": …}}` has the column `meaning ko`."""
    flat: Record = {}
    for key, item in islice(record.items(), _MAX_KEYS):
        flat |= (
            {f"{key} {name}": part for name, part in item.items()} if isinstance(item, dict) else {key: item}
        )
    return flat


def _is_plain(value: object) -> bool:
    return not isinstance(value, list | dict)


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value[:_MAX_KEYS])))
    if isinstance(value, dict):
        return next(filter(None, map(_text, value.values())), "")
    return value if isinstance(value, str) else ""
