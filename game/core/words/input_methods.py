"""What a word looks like when the keyboard's input method was off, or its marks were missed.

Texts come folded: in small letters and hiragana, with every mark apart from its letter.
"""

import re
import unicodedata
from functools import lru_cache

KANA = re.compile("[ぁ-ゖ\u3099\u309aー]+")

# Unicode names kana in Kunrei spelling (si, tu), and people also type Hepburn (shi, tsu).
# Then what is easily missed goes: the vowel before a small ya, long vowels, and doubled consonants.
_LOOSENINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        ("shi", "si"), ("chi", "ti"), ("tsu", "tu"), ("ji", "zi"), ("sh", "sy"), ("ch", "ty"), ("jy?", "zy"),
        ("fu", "hu"), ("f", "hu"), ("iy", "y"), ("ou", "o"), ("ei", "e"), (r"(.)\1+", r"\1"),
    )
]  # fmt: skip
# The keys of Telex, the usual way to type Vietnamese. A circumflex or a stroke is its letter again.
_TELEX = {
    "\u0301": "s", "\u0300": "f", "\u0309": "r", "\u0303": "x", "\u0323": "j", "\u0306": "w", "\u031b": "w",
}  # fmt: skip


def sounds_like_kana(guess: str, word: str) -> bool:
    """Whether `word` is kana and `guess` sounds the same: `neko` for ねこ, けえきい for ケーキ."""
    return bool(KANA.fullmatch(word)) and _sounds(guess) == _sounds(word)


@lru_cache(maxsize=32)
def _sounds(text: str) -> str:
    sounds = "".join(map(_sound, unicodedata.normalize("NFC", text)))
    for pattern, plain in _LOOSENINGS:
        sounds = pattern.sub(plain, sounds)
    return sounds


def _sound(character: str) -> str:
    if character in "っー":
        return ""
    return unicodedata.name(character).split()[-1].lower() if "ぁ" <= character <= "ゖ" else character


def is_telex_for(guess: str, word: str) -> bool:
    """Whether `guess` is the letters of `word` in order and a key for each mark: `roongf` for rồng."""
    if word.isascii() or len(guess) != len(word):
        return False
    letters, keys = "", ""
    for character in word:
        if unicodedata.combining(character):
            keys += _TELEX.get(character, letters[-1:])
        else:
            letters += character
    typed = iter(guess)
    return sorted(guess) == sorted(letters + keys) and all(letter in typed for letter in letters)
