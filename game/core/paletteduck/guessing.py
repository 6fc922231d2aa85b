"""Compare what a player typed with the word.

An entry may hold other spellings, `짜장면/자장면`, and a note for the drawer, `배(과일)`.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import lru_cache
from itertools import accumulate, takewhile

from game.core.shell.keyboard import latin_keys

CLOSING_PUNCTUATION = ".,;:!?~。、"
# Blank or a dash to the eye, though Unicode files them as letters, marks or symbols.
_IGNORED = frozenset("\u034f\u115f\u1160\u3164\uffa0\u2800\u2212\ufe0e\ufe0f")
_IGNORED_CATEGORIES = frozenset({"Cc", "Cf", "Pd", "Zl", "Zp", "Zs"})
_UNUSUAL = re.compile("[^0-9a-z가-힣]")
# Phones curl a typed apostrophe by themselves.
_STRAIGHT_QUOTES = str.maketrans("‘’ʼ“”", "'''\"\"")
_SPELLING = re.compile(r"(?:[(（][^()（）]*[)）]|[^/])+")
_NOTE = re.compile(r"\s*(?:[(（][^()（）]*[)）]|\[[^\[\]]*\])")
# Symbols and letters that stand in for punctuation. They go before NFKC, which makes ´ an accent.
_LIKE_PUNCTUATION = "~～`´ʼ"
_STROKE = "\u0338"  # Unicode takes no stroke off a letter, so this mark stands for one
_LETTERS = str.maketrans(
    {"œ": "oe", "æ": "ae", "þ": "th", "ı": "i", "ð": "d" + _STROKE}
    | {letter: plain + _STROKE for letter, plain in zip("øđłħ", "odlh", strict=True)}
    | {chr(katakana): chr(katakana - 0x60) for katakana in range(ord("ァ"), ord("ヶ") + 1)}
)
# Those of Latin, Greek and Cyrillic. The marks of Hangul, kana and other scripts lie elsewhere.
_ACCENT = re.compile("[\u0300-\u036f]")
# Thai, Lao, Burmese, Khmer, kana, Chinese and emoji have no spaces, and Korean joins its particles on.
_UNSPACED = re.compile(
    "([\u0e00-\u0eff\u1000-\u109f\u1100-\u11ff\u1780-\u17ff\u2600-\u27bf\u3040-\ud7ff\U0001f000-\U0003ffff])"
)


class Verdict(Enum):
    RIGHT = "right"
    CLOSE = "close"
    CONTAINS = "contains"
    WRONG = "wrong"


def spellings(entry: str) -> list[str]:
    """The accepted spellings of a list's entry, the one to show first."""
    return [part.strip() for part in _SPELLING.findall(entry) if normalise(part)]


def headword(entry: str) -> str:
    """The spelling that is hinted at and revealed."""
    return _without_note(prompt(entry))


def prompt(entry: str) -> str:
    """What the drawer is shown: the headword with its note."""
    return next(iter(spellings(entry)), "")


def is_ignored(character: str) -> bool:
    """Whether this is a space, a hyphen, or a character with no width."""
    return character in _IGNORED or unicodedata.category(character) in _IGNORED_CATEGORIES


def is_optional(character: str) -> bool:
    """Whether a guess may leave this character out. `+` and `#` count, as in C#."""
    is_punctuation = unicodedata.category(character)[0] == "P" and character not in "#＃"
    return is_punctuation or character in _LIKE_PUNCTUATION or is_ignored(character)


# Reading a list asks about each word several times in a row, and a page that stalls can lose its room.
@lru_cache(maxsize=32)
def normalise(text: str) -> str:
    """The form in which two entries of a list are repeats. `were` and `we're` are not."""
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_STRAIGHT_QUOTES)
    kept = _UNUSUAL.sub(lambda found: "" if is_ignored(found[0]) else found[0], folded)
    # Folding and removing can both leave parts that compose.
    return unicodedata.normalize("NFKC", kept).rstrip(CLOSING_PUNCTUATION)


def judge(text: str, entry: str) -> Verdict:
    guess = _folded(text)
    words = [word for spelling in spellings(entry) if (word := _folded(_without_note(spelling)))]
    if not guess or not words:
        return Verdict.WRONG
    as_written = map(_folded, (entry, *spellings(entry)))
    if any(_is_spelling_of(guess, word) for word in (*words, *as_written)):
        return Verdict.RIGHT
    guess, words = _ACCENT.sub("", guess), [_ACCENT.sub("", word) for word in words]
    if any(_is_close(guess, word) for word in words):
        return Verdict.CLOSE
    return Verdict.WRONG if set(words).isdisjoint(_runs(text, max(map(len, words)))) else Verdict.CONTAINS


class Mentions:
    """Many entries at once, for a host that checks every line against them all."""

    def __init__(self, entries: Iterable[str]) -> None:
        self._entries: dict[str, set[str]] = {}
        for entry in entries:
            for form in {entry, *spellings(entry), *map(_without_note, spellings(entry))}:
                self._entries.setdefault(_bare(form), set()).add(entry)
        self._longest = max(map(len, self._entries), default=0)

    def in_(self, text: str) -> bool:
        """Whether `judge` finds the text right for any of the entries, or containing it."""
        forms = {_bare(text), *_runs(text, self._longest)}
        suspects = {entry for form in forms for entry in self._entries.get(form, ())}
        return any(judge(text, entry) in (Verdict.RIGHT, Verdict.CONTAINS) for entry in suspects)


def _bare(text: str) -> str:
    return _ACCENT.sub("", _folded(text))


def _without_note(spelling: str) -> str:
    bare = _NOTE.sub("", spelling).strip()
    return bare if normalise(bare) else spelling


def _folded(text: str) -> str:
    """What counts in a guess, taken apart: Hangul into jamo, and a letter from its accents."""
    plain = unicodedata.normalize("NFKC", "".join(c for c in text if c not in _LIKE_PUNCTUATION)).casefold()
    kept = unicodedata.normalize("NFD", "".join(c for c in plain if not is_optional(c)))
    return kept.replace("i\u0307", "i").translate(_LETTERS)  # İ folds to an i with a second dot


def _is_spelling_of(guess: str, word: str) -> bool:
    """Whether `guess` is `word`, less any of its accents."""
    place = 0
    for character in word:
        if guess[place : place + 1] == character:
            place += 1
        elif not _ACCENT.match(character):
            return False
    return place == len(guess)


def _is_close(guess: str, word: str) -> bool:
    return _one_slip_apart(guess, word) or latin_keys(guess).casefold() == latin_keys(word).casefold()


def _one_slip_apart(first: str, second: str) -> bool:
    """Whether one insertion, deletion, replacement or swap, at most, turns one text into the other."""
    short, long = sorted((first, second), key=len)
    same = next((i for i, (a, b) in enumerate(zip(short, long, strict=False)) if a != b), len(short))
    swapped = short[:same] + short[same : same + 2][::-1] + short[same + 2 :]
    replaced = len(short) == len(long)
    return swapped == long or short[same + replaced :] == long[same + 1 :]


def _runs(text: str, longest: int) -> Iterator[str]:
    """What some of the text's words in a row spell, so that "a p.p le" hides it from nobody."""
    spaced = "".join(c if _is_part_of_a_word(c) else f" {c} " for c in unicodedata.normalize("NFKC", text))
    pieces = [bare for piece in _UNSPACED.sub(r" \1 ", spaced).split() if (bare := _bare(piece))]
    letters = [piece for piece in pieces if any(map(str.isalnum, piece))]
    for run in (pieces, letters) if letters != pieces else (pieces,):
        for start in range(len(run)):
            yield from takewhile(lambda joined: len(joined) <= longest, accumulate(run[start:]))


def _is_part_of_a_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN" and character not in _LIKE_PUNCTUATION
