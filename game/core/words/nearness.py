"""Guesses that are not the word but would give it away: a slip, a spelling by ear, another form of it.

Texts come folded.
"""

import re
import unicodedata
from functools import lru_cache

from game.core.shell.keyboard import latin_keys
from game.core.words.folding import ACCENT
from game.core.words.input_methods import KANA, is_telex_for, sounds_like_kana
from game.core.words.numbers import is_in_words

_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
_SHORTEST_BY_EAR = 5  # letters
_LONG = 6  # sounds, from which one of them may be wrong too
_BY_EAR = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        ("^kn", "n"), ("^wr", "r"), ("ph", "f"), ("igh", "i"), ("tion", "shun"), ("t?s?ch|sh", "x"),
        ("s?c(?=[eiy])|z", "s"), ("d?g(?=[eiy])", "j"), ("qu?|c", "k"), ("e?au|aw|oa", "o"), ("oo|ou", "u"),
        ("e[ae]|y", "i"), ("ai|ei", "e"), ("[aeiou]r(?:e$|(?=s?$))", "r"),
        ("(?<=...)e$|h", ""), (r"(.)\1+", r"\1"),
    )
]  # fmt: skip
_VOWELS = re.compile("[aeiou]")
_SHORTEST_STEM = 3
_ENDINGS = (
    *("s", "es", "ies", "y", "ied", "ed", "ing", "e", "er"),  # English
    *("a", "o", "as", "os", "ar", "ir", "ando", "iendo", "ado", "ido", "ito", "ita"),  # Spanish
    *("ant", "ee", "ez", "ent", "re", "aux", "al"),  # French
    *("en", "st", "chen"),  # German
)
_IRREGULAR = (
    "mouse-mice foot-feet tooth-teeth goose-geese child-children person-people knife-knives leaf-leaves "
    "wolf-wolves shelf-shelves cactus-cacti go-went-gone-going-goes eat-ate-eaten fly-flew-flown see-saw "
    "buy-bought catch-caught teach-taught think-thought fight-fought sleep-slept sweep-swept stand-stood "
    "take-took speak-spoke-spoken break-broke-broken write-wrote-written ride-rode-ridden tie-tying lie-lying"
)
_FAMILIES = {word: family for family in _IRREGULAR.split() for word in family.split("-")}
# What a Korean or Japanese verb ends in, or a noun that is made a verb or a plural.
_KOREAN_ENDING = re.compile("(?<=.)(?:하다|하기|하는|해요|한다|[어아]?요|는다|[다기는들])$")
_JAPANESE_ENDING = re.compile(
    "(?<=[\u3400-\u9fff])[ぁ-ゖ]+$|(?<=..)(?:する|します|[ぁ-ゖ]ます|[うくぐすつぬぶむる])$"
)


def is_close(guess: str, word: str) -> bool:
    """`guess` has lost its accents, and `word` has not."""
    letters = ACCENT.sub("", word)
    return (
        (_one_slip_apart(guess, letters) and not _is_another_word(guess, letters))
        or latin_keys(guess).casefold() == latin_keys(letters).casefold()
        or sounds_like_kana(guess, letters)
        or is_telex_for(guess, word)
        or _sounds_alike(guess, letters)
        or is_another_form(guess, letters)
        or is_in_words(guess, letters)
        or is_in_words(letters, guess)
    )


def stands_out(piece: str, letters: str) -> bool:
    """Whether a piece of a longer line is near enough to tell. `can` in a sentence is no hint of `cat`."""
    if not letters.isascii():
        return len(letters) > _LONG and _one_slip_apart(piece, letters)
    if len(letters) < _SHORTEST_BY_EAR:
        return piece != letters and is_another_form(piece, letters)
    return is_close(piece, letters)


def is_another_form(guess: str, word: str) -> bool:
    return not _stems(guess).isdisjoint(_stems(word))


@lru_cache(maxsize=128)
def _stems(word: str) -> frozenset[str]:
    if not word.isascii():
        word = unicodedata.normalize("NFC", word)
        stem = _JAPANESE_ENDING.sub("", _KOREAN_ENDING.sub("", word))
        if stem != word and len(stem) == 1 and not _HAN.match(stem):
            stem += "-"  # too little to go by, unless both have an ending: 먹다 and 먹기, but not 모기 and 모
        return frozenset({word, stem})
    stems = {word[: -len(ending)] for ending in _ENDINGS if word.endswith(ending)}
    if word.endswith(("ing", "ed")):
        stems |= {stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]}  # swimming
    return frozenset({_FAMILIES.get(word, word), word, *(s for s in stems if len(s) >= _SHORTEST_STEM)})


def _sounds_alike(guess: str, word: str) -> bool:
    if len(word) < _SHORTEST_BY_EAR or not (guess + word).isascii():
        return False
    heard, said = _sounds(guess), _sounds(word)
    if len(said) < _LONG:
        return heard == said
    # The shorter a word, the likelier that another consonant makes another word.
    same_consonants = _VOWELS.sub("", heard) == _VOWELS.sub("", said)
    return (same_consonants or len(said) > _LONG) and _one_slip_apart(heard, said)


@lru_cache(maxsize=128)
def _sounds(word: str) -> str:
    for pattern, sound in _BY_EAR:
        word = pattern.sub(sound, word)
    return word


def _is_another_word(guess: str, word: str) -> bool:
    """Whether a slip takes too much from a short word: 狗 is no near miss for 猫, nor 🍌 for 🍓."""
    if _HAN.search(word) or not any(map(str.isalnum, word)):
        is_short = len(word) <= 2
    else:
        is_short = len(word) == 1 and bool(KANA.match(word))
    return is_short and not set(word) <= set(guess)


def _one_slip_apart(first: str, second: str) -> bool:
    """Whether one insertion, deletion, replacement or swap, at most, turns one text into the other."""
    short, long = sorted((first, second), key=len)
    if len(long) - len(short) > 1:
        return False
    same = next((i for i, (a, b) in enumerate(zip(short, long, strict=False)) if a != b), len(short))
    swapped = short[:same] + short[same : same + 2][::-1] + short[same + 2 :]
    replaced = len(short) == len(long)
    return swapped == long or short[same + replaced :] == long[same + 1 :]
