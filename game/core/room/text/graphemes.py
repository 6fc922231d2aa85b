"""Text as a reader counts it, for the length of a nickname or a word and the cells of a hint."""

import unicodedata

_JOINER = "\u200d"
_NON_JOINER = "\u200c"
_VIRAMA = 9  # the combining class of a sign that joins two Indic consonants


def characters(text: str) -> list[str]:
    """A letter with its marks, a flag or a joined emoji is one character."""
    cells: list[str] = []
    previous, half_flag = "", False
    for character in unicodedata.normalize("NFC", text):
        is_flag = "\U0001f1e6" <= character <= "\U0001f1ff"
        joined = previous == _JOINER and not character.isalnum()
        conjunct = previous != "" and unicodedata.combining(previous) == _VIRAMA and character.isalpha()
        if cells and (extends(character) or joined or conjunct or (is_flag and half_flag)):
            cells[-1] += character
        else:
            cells.append(character)
        previous, half_flag = character, is_flag and not half_flag
    return cells


def extends(character: str) -> bool:
    """Whether this is a part of the character before it."""
    return (
        unicodedata.category(character).startswith("M")
        or character in (_JOINER, _NON_JOINER)
        or character in "\u0e33\u0eb3"  # Thai and Lao "am", a letter to Unicode, sits on the one before
        or "\u1161" <= character <= "\u11ff"  # Hangul vowels and finals that did not compose
        or "\U0001f3fb" <= character <= "\U0001f3ff"  # skin tones
        or "\U000e0020" <= character <= "\U000e007f"  # the tags of a region's flag
    )
