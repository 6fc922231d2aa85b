"""A host's own word list: what was read from it, and what was left out and why."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from game.core.paletteduck.guessing import headword, normalise, prompt, spellings
from game.core.paletteduck.wordlist.cells import quoted_if_needed, read_cells
from game.core.paletteduck.wordlist.textfile import WordListError, read_text
from game.core.room import characters

MAX_WORDS = 10_000
MAX_WORD_LENGTH = 30
# A word with all of its spellings.
MAX_ENTRY_LENGTH = 100
MAX_MEANING_LENGTH = 100

Reason = Literal["title", "header", "number", "column", "repeat", "too-long", "no-letters"]

_IN_QUOTES = re.compile(r"""["“”]([^"“”]*)["“”]|['‘](.+)['’]|\*\*(.+)\*\*""")
_LETTER_OR_EMOJI = re.compile(r"[^\W_]|[\u2600-\u27bf\U0001f000-\U0001faff]")


@dataclass(frozen=True)
class LeftOut:
    line: int
    text: str
    reason: Reason


@dataclass(frozen=True)
class WordList:
    words: list[str]
    left_out: list[LeftOut]


def read_words(data: bytes) -> WordList:
    """Read a pasted list or a text file. A refusal is a `ValueError` that names the cause."""
    words: dict[str, str] = {}
    left_out: list[LeftOut] = []
    examine = cache(_examine)
    for cell, role in read_cells(read_text(data)):
        entry, key, reason = examine(cell.text) if role == "word" else ("", "", role)
        if reason := "repeat" if key in words else reason:
            left_out.append(LeftOut(cell.line, cell.text, reason))
        elif len(words) == MAX_WORDS:
            raise WordListError("too-many")
        else:
            words[key] = entry
    if not words:
        raise WordListError("too-long" if any(cell.reason == "too-long" for cell in left_out) else "empty")
    return WordList(list(words.values()), left_out)


def write_words(words: Iterable[str]) -> str:
    """A list as text to edit: a word a line, in quotes where it holds a separator."""
    return "\n".join(map(quoted_if_needed, words))


def _examine(text: str) -> tuple[str, str, Reason | None]:
    """A cell's entry, the key that its repeats share, and its fault."""
    entry = tidy_entry(text)
    return entry, normalise(prompt(entry)), fault_of(entry)


def tidy_entry(text: str) -> str:
    """An entry as it is kept: no quotes around it, and no stray spaces or slashes."""
    text = " ".join(text.split())
    if quoted := _IN_QUOTES.fullmatch(text):
        text = "".join(quoted.groups(""))
    return "/".join(spellings(text))


def fault_of(entry: str) -> Reason | None:
    """Why an entry cannot be drawn and guessed, if it cannot."""
    if len(entry) > MAX_ENTRY_LENGTH:
        return "too-long"
    if len(entry) > MAX_WORD_LENGTH and any(len(characters(s)) > MAX_WORD_LENGTH for s in spellings(entry)):
        return "too-long"
    return None if _LETTER_OR_EMOJI.search(normalise(headword(entry))) else "no-letters"
