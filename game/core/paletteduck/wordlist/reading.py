"""What the reader made of a list. The page holds these, and the worker sends them."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Reason = Literal["title", "header", "number", "column", "repeat", "too-long", "no-letters"]

COLUMNS_OFFERED = 40


class LeftOut(NamedTuple):
    line: int
    text: str
    reason: Reason


@dataclass(frozen=True)
class WordList:
    words: list[str]
    left_out: list[LeftOut]  # the first thousand for each reason
    meanings: list[str] = field(default_factory=list)  # one for each word, which may be ""
    left_out_count: int = 0


@dataclass(frozen=True)
class Columns:
    """A column of words, and those that go with it. A sheet may have several such, side by side."""

    word: int
    meaning: int | None = None
    readings: tuple[int, ...] = ()


@dataclass(frozen=True)
class Table:
    """The top left of a table, and how its columns were taken."""

    rows: list[dict[int, str]]  # by column, from the header down
    has_header: bool
    taken: tuple[Columns, ...]  # none means that each cell of `free` is a word
    free: list[int]  # the columns that are not numbering, categories or the like
    is_guess: bool  # no header names the words


@dataclass(frozen=True)
class Reading:
    found: WordList = field(default_factory=lambda: WordList([], []))
    table: Table | None = None
    refusal: str = ""  # why there are no words; other columns may still have some


@dataclass(frozen=True)
class Opened:
    """A file as text, with its first reading."""

    text: str
    reading: Reading
    encoding: str = ""  # unless it is a workbook
    sheets: tuple[str, ...] = ()  # those of a workbook that are not empty
    sheet: str = ""
