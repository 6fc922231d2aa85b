"""An own word list, read from a file or from what was typed."""

from game.core.paletteduck.wordlist.entries import (
    MAX_ENTRY_LENGTH,
    MAX_MEANING_LENGTH,
    MAX_WORD_LENGTH,
    MAX_WORDS,
    are_sound,
    fault_of,
    tidy_entry,
)
from game.core.paletteduck.wordlist.reading import LeftOut, Reason, WordList
from game.core.paletteduck.wordlist.textfile import WordListError
from game.core.paletteduck.wordlist.writing import write_words

__all__ = [
    "MAX_ENTRY_LENGTH",
    "MAX_MEANING_LENGTH",
    "MAX_WORDS",
    "MAX_WORD_LENGTH",
    "LeftOut",
    "Reason",
    "WordList",
    "WordListError",
    "are_sound",
    "fault_of",
    "read_words",
    "tidy_entry",
    "write_words",
]


def read_words(data: bytes) -> WordList:
    """The first reading of text, JSON or a workbook. A refusal is a `ValueError` that names the cause."""
    from game.core.paletteduck.wordlist.reader import read_file  # which a page downloads only for an own list

    reading = read_file(data).reading
    if reading.refusal:
        raise WordListError(reading.refusal)
    return reading.found
