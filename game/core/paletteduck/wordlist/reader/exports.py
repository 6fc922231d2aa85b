"""The lines in which Excel and Anki say how to read the rest of a file, and the markup of Anki's cards."""

import html
import re
from typing import NamedTuple

from game.core.paletteduck.wordlist.writing import SEPARATORS

_NOTES = re.compile(r"(?:(?:sep=.|#(?:separator|html|tags|columns|deck|notetype|\w+ column):.*+)\n){1,20}")
_NAMED_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_TAG = re.compile(r"(<br ?/?>|</?div>)|</?[a-z][^<>]*+>|\[sound:[^\[\]]*+\]")


class Notes(NamedTuple):
    separator: str  # "" if none is named
    are_cards: bool
    has_markup: bool
    skipped: list[int]  # the columns of tags, decks and the like
    has_header: bool = False


def take_notes(text: str) -> tuple[Notes, str]:
    """And the text, with blank lines in their place."""
    lines = found[0] if (found := _NOTES.match(text)) else ""
    named = re.search("(?:sep=|#separator:)(.+)", lines)
    given = _NAMED_SEPARATORS.get(named[1].lower(), named[1]) if named else ""
    notes = Notes(
        separator=given if len(given) == 1 and given in SEPARATORS + ": " else "",
        are_cards="#" in lines,
        has_markup="#" in lines and "#html:false" not in lines,
        skipped=[int(number) - 1 for number in re.findall(r" column:(\d{1,3})", lines)],
    )
    return notes, "\n" * lines.count("\n") + text[len(lines) :]


def without_markup(text: str) -> str:
    return html.unescape(_TAG.sub(lambda found: " " if found[1] else "", text))
