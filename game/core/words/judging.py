"""Compare what a player typed with the word.

An entry may hold other spellings, `짜장면/자장면`, and a note for the drawer, `배(과일)`.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import Enum
from functools import lru_cache
from itertools import accumulate

from game.core.shell.keyboard import latin_keys
from game.core.words.input_methods import KANA, is_telex_for, sounds_like_kana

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
_UMLAUT = re.compile("(?<=[aou])\u0308")  # may be typed as an e: Baer
# Vietnamese has two customs for the place of a tone: hòa and hoà.
_EARLY_TONE = re.compile("(?<=[ou])([\u0300\u0301\u0303\u0309\u0323])((?<=o.)[ae]|(?<=u.)y)")
# Up to this many letters, another accent makes another word: a line with là does not contain lá.
_SHORT = 3
_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
# Those that are said with a noun when a picture is named, and Vietnamese classifiers.
_ARTICLE = re.compile(
    r"\W*(?:(?:el|la|los|las|una?|unos|unas|les?|une|des|du|der|die|das|eine?n?"
    r"|con|cái|chiếc|quả|trái|cây|củ)\s|l['’])(.+)"
)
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
    words, as_written = _answers(entry)
    if not guess or not words:
        return Verdict.WRONG
    if any(_is_spelling_of(guess, word) for word in (*words, *as_written)):
        return Verdict.RIGHT
    letters = _ACCENT.sub("", guess)
    if any(_is_close(letters, word) for word in words) or _has_article(text, words):
        return Verdict.CLOSE
    by_letters = _by_letters(words)
    return Verdict.CONTAINS if _holds(text, by_letters, max(map(len, by_letters))) else Verdict.WRONG


class Mentions:
    """Many entries at once, for a host that checks every line against them all."""

    def __init__(self, entries: Iterable[str]) -> None:
        answers = [_answers(entry) for entry in entries]
        self._words = _by_letters(word for words, _ in answers for word in words)
        self._as_written = _by_letters(word for _, as_written in answers for word in as_written)
        self._longest = max(map(len, self._words), default=0)

    def in_(self, text: str) -> bool:
        """Whether the text is right for any of the entries, or contains one (though it be close too)."""
        guess = _folded(text)
        letters = _ACCENT.sub("", guess)
        suspects = (*self._words.get(letters, ()), *self._as_written.get(letters, ()))
        is_right = any(_is_spelling_of(guess, word) for word in suspects)
        return is_right or _holds(text, self._words, self._longest)


def accepted(entry: str) -> list[str]:
    """The spellings of an entry, without their notes."""
    return [_without_note(spelling) for spelling in spellings(entry)]


def letters_of(text: str) -> str:
    """What is left of a text once case, accents, gaps and punctuation are gone."""
    return _ACCENT.sub("", _folded(text))


# A turn judges every line against the same few entries, and `Mentions` is made anew as they change.
@lru_cache(maxsize=512)
def _answers(entry: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """An entry's words, folded; and what is right only as a whole guess, such as a word with its note."""
    words = [word for spelling in accepted(entry) if (word := _folded(spelling))]
    words += [_UMLAUT.sub("e", word) for word in words if _UMLAUT.search(word)]
    as_written = {_folded(form) for form in {entry, *spellings(entry)}}
    return tuple(words), tuple(as_written - {"", *words})


def _by_letters(words: Iterable[str]) -> dict[str, set[str]]:
    index: dict[str, set[str]] = {}
    for word in words:
        index.setdefault(_ACCENT.sub("", word), set()).add(word)
    return index


def _without_note(spelling: str) -> str:
    bare = _NOTE.sub("", spelling).strip()
    return bare if normalise(bare) else spelling


def _folded(text: str) -> str:
    """What counts in a guess, taken apart: Hangul into jamo, and a letter from its accents."""
    plain = unicodedata.normalize("NFKC", "".join(c for c in text if c not in _LIKE_PUNCTUATION)).casefold()
    kept = unicodedata.normalize("NFD", "".join(c for c in plain if not is_optional(c)))
    kept = _EARLY_TONE.sub(r"\2\1", kept)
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
    """`guess` has lost its accents, and `word` has not."""
    letters = _ACCENT.sub("", word)
    return (
        (_one_slip_apart(guess, letters) and not _is_another_word(guess, letters))
        or latin_keys(guess).casefold() == latin_keys(letters).casefold()
        or sounds_like_kana(guess, letters)
        or is_telex_for(guess, word)
    )


def _is_another_word(guess: str, word: str) -> bool:
    """Whether a slip takes too much from a short word: 狗 is no near miss for 猫, nor 桌子 for 狮子."""
    is_short = len(word) <= 2 if _HAN.search(word) else len(word) == 1 and bool(KANA.match(word))
    return is_short and not set(word) <= set(guess)


def _has_article(text: str, words: Iterable[str]) -> bool:
    """Whether the text is the word behind an article, which would otherwise pass as mere chat."""
    found = _ARTICLE.match(unicodedata.normalize("NFKC", text).casefold())
    return bool(found and letters_of(found[1]) in _by_letters(words))


def _one_slip_apart(first: str, second: str) -> bool:
    """Whether one insertion, deletion, replacement or swap, at most, turns one text into the other."""
    short, long = sorted((first, second), key=len)
    same = next((i for i, (a, b) in enumerate(zip(short, long, strict=False)) if a != b), len(short))
    swapped = short[:same] + short[same : same + 2][::-1] + short[same + 2 :]
    replaced = len(short) == len(long)
    return swapped == long or short[same + replaced :] == long[same + 1 :]


def _holds(text: str, words: Mapping[str, set[str]], longest: int) -> bool:
    """Whether some of the text's words in a row spell one of `words`: "a p.p le" hides it from nobody."""
    spaced = "".join(c if _is_part_of_a_word(c) else f" {c} " for c in unicodedata.normalize("NFKC", text))
    pieces = [folded for piece in _UNSPACED.sub(r" \1 ", spaced).split() if (folded := _folded(piece))]
    without_signs = [piece for piece in pieces if any(map(str.isalnum, piece))]
    for run in (pieces, without_signs) if without_signs != pieces else (pieces,):
        bare = [_ACCENT.sub("", piece) for piece in run]
        for start in range(len(run)):
            for end, letters in enumerate(accumulate(bare[start:]), start + 1):
                if len(letters) > longest:
                    break
                for word in words.get(letters, ()):
                    if len(letters) > _SHORT or _is_spelling_of("".join(run[start:end]), word):
                        return True
    return False


def _is_part_of_a_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN" and character not in _LIKE_PUNCTUATION
