"""Text as it is compared: without what a player may leave out, and in one form of each letter."""

import re
import unicodedata
from functools import cache, lru_cache

from game.core.words.traditional import SIMPLIFIED, TRADITIONAL

CLOSING_PUNCTUATION = ".,;:!?~。、"
# Symbols and letters that stand in for punctuation. They go before NFKC, which makes ´ an accent.
LIKE_PUNCTUATION = "~～`´ʼ"
# Those of Latin, Greek and Cyrillic. The marks of Hangul, kana and other scripts lie elsewhere.
ACCENT = re.compile("[\u0300-\u036f]")

# Blank or a dash to the eye, though Unicode files them as letters, marks or symbols.
_IGNORED = frozenset("\u034f\u115f\u1160\u3164\uffa0\u2800\u2212\ufe0e\ufe0f")
_IGNORED_CATEGORIES = frozenset({"Cc", "Cf", "Pd", "Zl", "Zp", "Zs"})
_UNUSUAL = re.compile("[^0-9a-z가-힣]")
# Phones curl a typed apostrophe by themselves.
_STRAIGHT_QUOTES = str.maketrans("‘’ʼ“”", "'''\"\"")
_STROKE = "\u0338"  # Unicode takes no stroke off a letter, so this mark stands for one
# Everyday writing leaves these out: Hebrew's points, and Arabic's vowel signs, hamza and stretching.
_VOWEL_MARKS = (*range(0x0591, 0x05C8), *range(0x0610, 0x061B), 0x0640, *range(0x064B, 0x0660), 0x0670)
_LETTERS = str.maketrans(
    {"œ": "oe", "æ": "ae", "þ": "th", "ı": "i", "ð": "d" + _STROKE, "\u0671": "\u0627"}
    | {letter: plain + _STROKE for letter, plain in zip("øđłħ", "odlh", strict=True)}
    | {chr(katakana): chr(katakana - 0x60) for katakana in range(ord("ァ"), ord("ヶ") + 1)}
    | dict.fromkeys(map(chr, _VOWEL_MARKS), "")
)
# An emoji is the same thing whoever is pictured: its skin tone, its sign for a sex, and who holds the tool.
_PERSON = re.compile("[\U0001f3fb-\U0001f3ff]|\u200d[♀♂]|[👨👩](?=[\U0001f3fb-\U0001f3ff]?\u200d)")
# Vietnamese has two customs for the place of a tone: hòa and hoà.
_EARLY_TONE = re.compile("(?<=[ou])([\u0300\u0301\u0303\u0309\u0323])((?<=o.)[ae]|(?<=u.)y)")


def is_ignored(character: str) -> bool:
    """Whether this is a space, a hyphen, or a character with no width."""
    return character in _IGNORED or unicodedata.category(character) in _IGNORED_CATEGORIES


def is_optional(character: str) -> bool:
    """Whether a guess may leave this character out. `+` and `#` count, as in C#."""
    is_punctuation = unicodedata.category(character)[0] == "P" and character not in "#＃"
    return is_punctuation or character in LIKE_PUNCTUATION or is_ignored(character)


# Reading a list asks about each word several times in a row.
@lru_cache(maxsize=32)
def normalise(text: str) -> str:
    """The form in which two entries of a list are repeats. `were` and `we're` are not."""
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_STRAIGHT_QUOTES)
    kept = _UNUSUAL.sub(lambda found: "" if is_ignored(found[0]) else found[0], folded)
    # Folding and removing can both leave parts that compose.
    return unicodedata.normalize("NFKC", kept).rstrip(CLOSING_PUNCTUATION)


def spelt(text: str) -> str:
    """What counts in a guess, taken apart: Hangul into jamo, and a letter from its accents."""
    text = _PERSON.sub(lambda found: "🧑" if found[0] in "👨👩" else "", text)
    plain = unicodedata.normalize("NFKC", "".join(c for c in text if c not in LIKE_PUNCTUATION)).casefold()
    kept = unicodedata.normalize("NFD", "".join(c for c in plain if not is_optional(c)))
    kept = _EARLY_TONE.sub(r"\2\1", kept)
    return kept.replace("i\u0307", "i").translate(_LETTERS)  # İ folds to an i with a second dot


def folded(text: str) -> str:
    """As `spelt`, with Traditional Chinese made Simplified."""
    return simplified(spelt(text))


def simplified(text: str) -> str:
    return text.translate(_simplifying()) if max(text, default="") >= "\u3400" else text


@cache
def _simplifying() -> dict[int, int]:
    return str.maketrans(TRADITIONAL, SIMPLIFIED)


def letters_of(text: str) -> str:
    """What is left of a text once case, accents, gaps and punctuation are gone."""
    return ACCENT.sub("", folded(text))
