"""The two readings of a text that the filter searches. Each is lower-case words with one space between.

Line breaks are kept, so that a whole list can be read in one call.
"""

import re
import unicodedata
from collections.abc import Callable

from game.core.room.text.look_alikes import is_seen, latin_twin

# The one gesture that the lists name counts as a letter. Hangul's fillers are letters that show as nothing.
_GAP = re.compile(r"[^\w\n \U0001f595]|[\d_\u115f\u1160]")
_SPACES = re.compile("  +")
_CONTRACTION = re.compile(r"['’](?<=\w\w.)(?:[stdm]|re|ll|ve)\b")  # or `isn't it` would hold a word
_SPELT_OUT = re.compile(r"\b[a-z\xe0-\u024f\u1e00-\u1eff](?: [a-z\xe0-\u024f\u1e00-\u1eff]\b){2,}")
_LONG_RUN = re.compile(r"(.)\1\1\1+")

_CAPITAL_INSIDE = re.compile(r"[A-Z](?<=[a-z].)(?=[a-z])")
_SIGNS = re.compile(r"[01345!@$](?:(?<=[a-zA-Z].)[01345!@$]{0,3}(?=[a-zA-Z])|(?<=[@$]))")
_SIGN_LETTERS = str.maketrans("01345!@$", "oieasias")
_ACCENTED_WORD = re.compile(r"\b(?=[a-z]*[\xe0-\u024f\u0430-\u0456\u1e00-\u1eff])\w{4,}")
_ACCENT = re.compile("[\u0300-\u036f]")
_CYRILLIC_TWINS = str.maketrans("аеосрхуіѕк", "aeocpxyisk")
_FOREIGN = re.compile("[^\x00-\x7f\u3000-\u9fff\uac00-\ud7ff]")
# A class as wide as the ideographs takes milliseconds to compile, so `_unpadded` compares letters instead.
_BETWEEN_LETTERS = re.compile(r"(?<=[^\W\d_])(?:[^\w\n\U0001f595]|[\d_])+(?=\w)")
_PUNCTUATION = frozenset(",!?:;。、「」()“”")

# NFKC leaves ㅂㅏㄹ as 바 and an initial ㄹ.
_SPELT_SYLLABLE = re.compile("([ㄱ-ㅎ][ㅏ-ㅣ])([ㄱ-ㅎ])(?![ㅏ-ㅣ])")
_FINALS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
# In decomposed Hangul, each vowel with the vowel that draws it out: 씨이, 벼엉, 쒸이.
_ALIKE = unicodedata.normalize("NFKD", "ㅏㅑㅘ ㅓㅕㅝ ㅗㅛ ㅜㅠ ㅡ ㅣㅟㅢ ㅐㅒㅙㅔ ㅔㅖㅞㅐ").split()
_DRAWN_OUT = re.compile("|".join(f"[{vowels}](?:\u110b?{vowels[0]})+" for vowels in _ALIKE))


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def as_written(text: str) -> str:
    return _words(folded(text), _joined)


def undisguised(text: str) -> str:
    """With `sh1t`, `ꜱʜɪᴛ`, `BigWord`, `fück`, `씨1발`, `씨이발`, `バーカ` and `ㅂㅏㄹ` in plain letters."""
    text = unicodedata.normalize("NFKC", _SPELT_SYLLABLE.sub(_closed_syllable, text))
    text = _FOREIGN.sub(lambda found: latin_twin(found[0]) if is_seen(found[0]) else "", text)
    text = _SIGNS.sub(lambda signs: signs[0].translate(_SIGN_LETTERS), text)
    text = _CAPITAL_INSIDE.sub(lambda capital: f" {capital[0]}", text).casefold()
    if not text.isascii():
        text = _ACCENTED_WORD.sub(lambda word: without_accents(word[0]), text)
        if max(text) >= "\u3041":
            text = unicodedata.normalize("NFD", _BETWEEN_LETTERS.sub(_unpadded, text).replace("ー", ""))
            text = unicodedata.normalize("NFC", _DRAWN_OUT.sub(lambda vowels: vowels[0][0], text))
    return _words(text, _joined_after_a_word)


def without_accents(word: str) -> str:
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", bare).translate(_CYRILLIC_TWINS)


def _unpadded(gap: re.Match[str]) -> str:
    """Spaces part Korean words. Chinese and Japanese have none, so only punctuation parts theirs."""
    signs, before, after = gap[0], gap.string[gap.start() - 1], gap.string[gap.end()]
    if "가" <= before <= "힣" and "가" <= after <= "힣":
        is_padding = " " not in signs
    else:
        is_padding = "\u3041" <= before <= "\u9fff" and "\u3041" <= after <= "\u9fff" and not signs.isdigit()
    return "" if is_padding and _PUNCTUATION.isdisjoint(signs) else signs


def _closed_syllable(letters: re.Match[str]) -> str:
    final = _FINALS.find(letters[2])
    return letters[0] if final < 0 else letters[1] + chr(0x11A8 + final)


def _joined(letters: re.Match[str]) -> str:
    return letters[0].replace(" ", "")


def _joined_after_a_word(letters: re.Match[str]) -> str:
    """The first of `a t w a t` may be a word of its own."""
    joined = _joined(letters)
    return f"{joined[0]} {joined[1:]}" if joined[0] in "aiouy" and len(joined) > 3 else joined


def _words(text: str, join: Callable[[re.Match[str]], str]) -> str:
    spaced = _SPACES.sub(" ", _GAP.sub(" ", _CONTRACTION.sub("", text)))
    return _LONG_RUN.sub(lambda run: run[0][:3], _SPELT_OUT.sub(join, spaced))
