"""An own word list, read from a file or from what was typed."""

from game.core.paletteduck.wordlist.entries import (
    MAX_ENTRY_LENGTH,
    MAX_MEANING_LENGTH,
    MAX_WORD_LENGTH,
    MAX_WORDS,
    LeftOut,
    Reason,
    WordList,
    are_sound,
    fault_of,
    read_words,
    tidy_entry,
    write_words,
)

__all__ = [
    "MAX_ENTRY_LENGTH",
    "MAX_MEANING_LENGTH",
    "MAX_WORDS",
    "MAX_WORD_LENGTH",
    "LeftOut",
    "Reason",
    "WordList",
    "are_sound",
    "fault_of",
    "read_words",
    "tidy_entry",
    "write_words",
]
