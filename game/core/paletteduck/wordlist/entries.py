"""The owner's own word list: what was read from it, and what was left out and why."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import filterfalse, zip_longest
from typing import Literal

from game.core.paletteduck.wordlist.named import Choices
from game.core.paletteduck.wordlist.slices import at_once
from game.core.room import characters
from game.core.words import headword, normalise, spellings

MAX_WORDS = 10_000
MAX_WORD_LENGTH = 30
# A word with all of its spellings.
MAX_ENTRY_LENGTH = 100
MAX_MEANING_LENGTH = 100

Reason = Literal["title", "header", "number", "column", "repeat", "too-long", "no-letters"]

_IN_QUOTES = re.compile(r"""["“”]([^"“”]*)["“”]|['‘](.+)['’]|\*\*(.+)\*\*""")
# Surely sound: it opens with a letter that no folding takes away, and all its spellings are short.
_PLAIN = re.compile(
    r"[^\W_\u02bc\u037a\u115f\u1160\u3164\ufb00-\uffff](?:.{,29}|(?=.{,99}\Z)[^/(（]{,29}(?:/[^/(（]{,30})+)"
)
_LETTER_OR_EMOJI = re.compile(r"[^\W_]|[\u2600-\u27bf\U0001f000-\U0001faff]")


@dataclass(frozen=True)
class LeftOut:
    line: int
    text: str
    reason: Reason


@dataclass(frozen=True)
class WordList:
    words: list[str]
    left_out: list[LeftOut]  # the first thousand for each reason
    meanings: list[str] = field(default_factory=list)  # one for each word, which may be ""
    left_out_count: int = 0


def read_words(data: bytes) -> WordList:
    """The first reading of text, JSON or a workbook. A refusal is a `ValueError` that names the cause."""
    from game.core.paletteduck.wordlist import reading  # which a page downloads only for an own list

    text, _ = at_once(reading.file_as_text(data))
    return at_once(reading.words_of(at_once(reading.read_table(text, Choices()))))


def write_words(words: Iterable[str], meanings: Iterable[str] = ()) -> str:
    """A list as text to edit: a word a line, in quotes where it holds a separator."""
    from game.core.paletteduck.wordlist.rows import quoted_if_needed

    pairs = zip_longest(words, meanings, fillvalue="")
    return "\n".join(quoted_if_needed(f"{word} - {meaning}" if meaning else word) for word, meaning in pairs)


def tidy_entry(text: str) -> str:
    """An entry as it is kept: no quotes around it, and no stray spaces or slashes."""
    text = " ".join(text.split())
    if quoted := _IN_QUOTES.fullmatch(text):
        text = "".join(quoted.groups(""))
    return "/".join(spellings(text))


def are_sound(entries: Iterable[str]) -> bool:
    """Whether none has a fault. A host asks this of a whole list in one go."""
    return not any(map(fault_of, filterfalse(_PLAIN.fullmatch, entries)))


def fault_of(entry: str) -> Reason | None:
    """Why an entry cannot be drawn and guessed, if it cannot."""
    if _PLAIN.fullmatch(entry):
        return None
    if len(entry) > MAX_ENTRY_LENGTH:
        return "too-long"
    if len(entry) > MAX_WORD_LENGTH and any(len(characters(s)) > MAX_WORD_LENGTH for s in spellings(entry)):
        return "too-long"
    return None if _LETTER_OR_EMOJI.search(normalise(headword(entry))) else "no-letters"
