"""What may stand in a list as a word."""

import re
from collections.abc import Iterable
from itertools import filterfalse

from game.core.paletteduck.wordlist.reading import Reason
from game.core.room import characters
from game.core.words import headword, normalise, spellings

MAX_WORDS = 10_000
MAX_WORD_LENGTH = 30
# A word with all of its spellings.
MAX_ENTRY_LENGTH = 100
MAX_MEANING_LENGTH = 100

_IN_QUOTES = re.compile(r"""["“”]([^"“”]*)["“”]|['‘](.+)['’]|\*\*(.+)\*\*""")
# Surely sound: it opens with a letter that no folding takes away, and all its spellings are short.
_PLAIN = re.compile(
    r"[^\W_\u02bc\u037a\u115f\u1160\u3164\ufb00-\uffff](?:.{,29}|(?=.{,99}\Z)[^/(（]{,29}(?:/[^/(（]{,30})+)"
)
_LETTER_OR_EMOJI = re.compile(r"[^\W_]|[\u2600-\u27bf\U0001f000-\U0001faff]")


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
