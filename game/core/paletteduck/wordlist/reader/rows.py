"""Cuts text into rows of cells. One list may mix its separators, which the csv module cannot follow."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.core.paletteduck.wordlist.textfile import WordListError
from game.core.paletteduck.wordlist.writing import quoted_if_needed

MAX_CELLS = 200_000

_MARKER = r"(?:\(?\d{1,5}(?:\)|\.(?!\d)|번?[.:] | [-–] )|[①-⑳•·▪◦●○■□▶※]|[-–*] ) *(?=\S)"
_BEFORE_MEANING = r"(?<=\S)(?:[ \xa0\u3000]++[-‐‑‒–—―−－﹘﹣⸺⸻ー]++[ \xa0\u3000]++| *+//++ *+)"
MARKER, BEFORE_MEANING = re.compile(f"^{_MARKER}"), re.compile(_BEFORE_MEANING)

_BREAKS = "\n\x0b\x0c\x85\u2028\u2029"
_QUOTED = r'"((?:[^"]|""){,5000}+)"|“([^“”\n]{,200}+)”'
_INVISIBLE = re.compile(
    r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\x00-\x08\x0e-\x1f\x7f-\x9f]"
)
# Far past any word's limit. Cutting a cell here keeps a huge line from costing any time.
_LONGEST_CELL, _LONGEST_RAW_CELL = 300, 3_000


class Cell(NamedTuple):
    line: int
    column: int
    text: str
    end: str = ""  # the separator after it
    is_spaced: bool = False  # whether a space follows that, as it does in what people type


Row = list[Cell]


def split(text: str, separators: str, clean: Callable[[str], str] = str) -> list[Row]:
    """The cells that are not blank. Lines end in \\n alone."""
    ends = _BREAKS + separators
    quoted = rf"[ \xa0]{{,99}}+({_MARKER})?(?:{_QUOTED})({_BEFORE_MEANING}[^{ends}]*+)?[ \xa0]*+"
    pattern = re.compile(rf"(?:{quoted}|([^{ends}]*+))([{ends}]{{1,20}}|\Z)")
    rows: list[Row] = []
    line, column, cells = 1, 0, 0
    for match in pattern.finditer(text):
        marker, straight, curly, meaning, bare, end = match.groups("")
        content = bare or marker + straight.replace('""', '"') + curly + meaning
        if content := tidy(clean(content.strip()[:_LONGEST_RAW_CELL])):
            if (cells := cells + 1) > MAX_CELLS:
                raise WordListError("too-many-cells")
            if not rows or rows[-1][0].line != line:
                rows.append([])
            rows[-1].append(Cell(line, column, content, end[:1], text.startswith(" ", match.end())))
        for character in end:
            line, column = (line + 1, 0) if character in _BREAKS else (line, column + 1)
    return rows


def tidy(text: str) -> str:
    text = " ".join(_INVISIBLE.sub("", " ".join(text.strip()[:_LONGEST_RAW_CELL].split())).split())
    # Persian needs U+200C inside a word.
    return unicodedata.normalize("NFC", text[:_LONGEST_CELL].strip("\u200c "))


def as_line(cells: Iterable[str]) -> str:
    """A row as a spreadsheet would copy it."""
    return "\t".join(cell and quoted_if_needed(tidy(cell)) for cell in cells).rstrip("\t")
