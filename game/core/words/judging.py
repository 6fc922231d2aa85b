"""Compare what a player typed with the word.

An entry may hold other spellings, `짜장면/자장면`, and a note for the drawer, `배(과일)`.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from enum import Enum
from functools import lru_cache
from itertools import accumulate

from game.core.words.folding import ACCENT, LIKE_PUNCTUATION, folded, letters_of, normalise, spelt
from game.core.words.nearness import is_close, stands_out
from game.core.words.phrasing import phrasings, phrasings_of_guess

_SPELLING = re.compile(r"(?:[(（][^()（）]*[)）]|[^/])+")
_NOTE = re.compile(r"\s*(?:[(（][^()（）]*[)）]|\[[^\[\]]*\])")
_UMLAUT = re.compile("(?<=[aou])\u0308")  # may be typed as an e: Baer
# Up to this many letters, another accent makes another word: a line with là does not contain lá.
_SHORT = 3
# Unlike an article, a Vietnamese classifier can make another thing: cây dừa is the palm, quả dừa its nut.
_CLASSIFIER = re.compile(r"\W*(?:con|cái|chiếc|quả|trái|cây|củ)\s(.+)")
_LONGEST_ENDING = 4
_MOST_PIECES = 4  # of a line, that are tried together as a near guess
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


def judge(text: str, entry: str, rivals: Collection[str] = ()) -> Verdict:
    """`rivals` are other things' names, which are not right though they differ only as a right guess may."""
    forms = phrasings_of_guess(text)
    guesses = list(filter(None, map(folded, forms)))
    words, as_written = _answers(entry)
    if not guesses or not words:
        return Verdict.WRONG
    if any(_is_spelling_of(guess, word) for guess in guesses for word in (*words, *as_written)):
        is_rival = rivals and not set(map(spelt, rivals)).isdisjoint(map(spelt, forms))
        return Verdict.CLOSE if is_rival else Verdict.RIGHT
    by_letters = _by_letters(words)
    bare = {ACCENT.sub("", guess) for guess in guesses}
    if any(is_close(guess, word) for guess in bare for word in words) or _classified(text) in by_letters:
        return Verdict.CLOSE
    pieces = _pieces(text)
    is_held = _holds(pieces, by_letters, max(map(len, by_letters))) or _holds_near(pieces, by_letters)
    return Verdict.CONTAINS if is_held else Verdict.WRONG


class Mentions:
    """Many entries at once, for a host that checks every line against them all."""

    def __init__(self, entries: Iterable[str]) -> None:
        answers = [_answers(entry) for entry in entries]
        self._words = _by_letters(word for words, _ in answers for word in words)
        self._as_written = _by_letters(word for _, as_written in answers for word in as_written)
        self._longest = max(map(len, self._words), default=0)

    def in_(self, text: str) -> bool:
        """Whether the text is right for any of the entries, or contains one (though it be close too)."""
        is_right = any(self._is_right(folded(form)) for form in phrasings_of_guess(text))
        return is_right or _holds(_pieces(text), self._words, self._longest)

    def _is_right(self, guess: str) -> bool:
        letters = ACCENT.sub("", guess)
        suspects = (*self._words.get(letters, ()), *self._as_written.get(letters, ()))
        return any(_is_spelling_of(guess, word) for word in suspects)


def accepted(entry: str) -> list[str]:
    """The spellings of an entry, without their notes, each with and without its article."""
    return [form for spelling in spellings(entry) for form in phrasings(_without_note(spelling))]


# A turn judges every line against the same few entries, and `Mentions` is made anew as they change.
@lru_cache(maxsize=512)
def _answers(entry: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """An entry's words, folded; and what is right only as a whole guess, such as a word with its note."""
    words = [word for spelling in accepted(entry) if (word := folded(spelling))]
    words += [_UMLAUT.sub("e", word) for word in words if _UMLAUT.search(word)]
    as_written = {folded(form) for form in {entry, *spellings(entry)}}
    return tuple(words), tuple(as_written - {"", *words})


def _by_letters(words: Iterable[str]) -> dict[str, set[str]]:
    index: dict[str, set[str]] = {}
    for word in words:
        index.setdefault(ACCENT.sub("", word), set()).add(word)
    return index


def _without_note(spelling: str) -> str:
    bare = _NOTE.sub("", spelling).strip()
    return bare if normalise(bare) else spelling


def _is_spelling_of(guess: str, word: str) -> bool:
    """Whether `guess` is `word`, less any of its accents."""
    place = 0
    for character in word:
        if guess[place : place + 1] == character:
            place += 1
        elif not ACCENT.match(character):
            return False
    return place == len(guess)


def _classified(text: str) -> str:
    found = _CLASSIFIER.match(unicodedata.normalize("NFKC", text).casefold())
    return letters_of(found[1]) if found else ""


def _pieces(text: str) -> list[str]:
    """A line's words and signs, folded. Where a script has no spaces, each character is a piece."""
    spaced = "".join(c if _is_part_of_a_word(c) else f" {c} " for c in unicodedata.normalize("NFKC", text))
    return list(filter(None, map(folded, _UNSPACED.sub(r" \1 ", spaced).split())))


def _holds_near(pieces: list[str], words: Collection[str]) -> bool:
    """`is it a strobery` gives as much away as `strobery`."""
    bare = [ACCENT.sub("", piece) for piece in pieces]
    runs = {run for start in range(len(bare)) for run in accumulate(bare[start : start + _MOST_PIECES])}
    pairs = ((run, word) for word in words for run in runs if run[:1] == word[:1])
    return any(stands_out(run, word) for run, word in pairs if abs(len(run) - len(word)) <= _LONGEST_ENDING)


def _holds(pieces: list[str], words: Mapping[str, set[str]], longest: int) -> bool:
    """Whether some pieces in a row spell one of `words`: "a p.p le" hides it from nobody."""
    without_signs = [piece for piece in pieces if any(map(str.isalnum, piece))]
    for run in (pieces, without_signs) if without_signs != pieces else (pieces,):
        bare = [ACCENT.sub("", piece) for piece in run]
        for start in range(len(run)):
            for end, letters in enumerate(accumulate(bare[start:]), start + 1):
                if len(letters) > longest:
                    break
                for word in words.get(letters, ()):
                    if len(letters) > _SHORT or _is_spelling_of("".join(run[start:end]), word):
                        return True
    return False


def _is_part_of_a_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN" and character not in LIKE_PUNCTUATION
