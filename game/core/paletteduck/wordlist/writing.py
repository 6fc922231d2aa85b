"""A list as text that reads back as the same words."""

import re
from collections.abc import Iterable
from itertools import zip_longest

SEPARATORS = ",;\t|，；、"


def quoted_if_needed(text: str) -> str:
    return '"' + text.replace('"', '""') + '"' if re.search(f'["“{SEPARATORS}]', text) else text


def write_words(words: Iterable[str], meanings: Iterable[str] = ()) -> str:
    """To edit: a word a line, in quotes where it holds a separator."""
    pairs = zip_longest(words, meanings, fillvalue="")
    return "\n".join(quoted_if_needed(f"{word} - {meaning}" if meaning else word) for word, meaning in pairs)


def write_file(words: Iterable[str], meanings: Iterable[str]) -> bytes:
    """To keep: a table with a header, which leaves nothing to guess and pastes into any spreadsheet."""
    rows = [("Word", "Meaning"), *zip_longest(words, meanings, fillvalue="")]
    return "".join("\t".join(map(quoted_if_needed, row)) + "\r\n" for row in rows).encode("utf-8-sig")
