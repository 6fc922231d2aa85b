"""The two readings of a text that the filter searches. Each is lower-case words with one space between.

Line breaks are kept, so that a whole list can be read in one call.
"""

import re
import unicodedata

# The one gesture that the lists name counts as a letter. Hangul's fillers are letters that show as nothing.
_GAP = re.compile(r"(?:[^\w\n\U0001f595]|[\d_\u115f\u1160])+")
_CONTRACTION = re.compile(r"(?<=\w\w)['’](?:[stdm]|re|ll|ve)\b")  # or `isn't it` would hold a word
_LONG_RUN = re.compile(r"(.)\1{3,}")

_CAPITAL_INSIDE = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_SIGNS = re.compile(r"[01345!@$](?:(?<=[a-zA-Z].)[01345!@$]{0,3}(?=[a-zA-Z])|(?<=[@$]))")
_SIGN_LETTERS = str.maketrans("01345!@$", "oieasias")
_ACCENTED_WORD = re.compile(r"\b(?=[a-z]*[\xe0-\u024f\u0430-\u0456\u1e00-\u1eff])\w{4,}")
_ACCENT = re.compile("[\u0300-\u036f]")
_CYRILLIC_TWINS = str.maketrans("аеосрхуіѕк", "aeocpxyisk")
# Chinese and Japanese have no spaces, so only a sentence's punctuation parts their words.
_PADDING = re.compile(
    r"(?<=[\u3041-\u30ff\u3400-\u9fff])(?:[^\w\n,!?:;。、「」()“”\U0001f595]|_)+(?=[\u3041-\u30ff\u3400-\u9fff])"
    r"|(?<=[가-힣\u1100-\u1112])[\d_.~*/-]+(?=[가-힣\u1100-\u1112])"
)

# NFKC leaves ㅂㅏㄹ as 바 and an initial ㄹ.
_SPELT_SYLLABLE = re.compile("([ㄱ-ㅎ][ㅏ-ㅣ])([ㄱ-ㅎ])(?![ㅏ-ㅣ])")
_FINALS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
# In decomposed Hangul, each vowel with the vowel that draws it out: 씨이, 벼엉, 쒸이.
_ALIKE = unicodedata.normalize("NFKD", "ㅏㅑㅘ ㅓㅕㅝ ㅗㅛ ㅜㅠ ㅡ ㅣㅟㅢ ㅐㅒㅙㅔ ㅔㅖㅞㅐ").split()
_DRAWN_OUT = re.compile("|".join(f"(?<=[{vowels}])(?:\u110b?{vowels[0]})+" for vowels in _ALIKE))
_HANGUL = re.compile("[가-힣]")


def as_written(text: str) -> str:
    return _words(unicodedata.normalize("NFKC", text).casefold())


def undisguised(text: str) -> str:
    """With `sh1t`, `BigWord`, `fück`, `씨1발`, `씨이발` and `ㅂㅏㄹ` put into plain letters."""
    text = unicodedata.normalize("NFKC", _SPELT_SYLLABLE.sub(_closed_syllable, text))
    text = _SIGNS.sub(lambda signs: signs[0].translate(_SIGN_LETTERS), text)
    text = _CAPITAL_INSIDE.sub(" ", text).casefold()
    if not text.isascii():
        text = _PADDING.sub("", _ACCENTED_WORD.sub(lambda word: without_accents(word[0]), text))
        if _HANGUL.search(text):
            text = unicodedata.normalize("NFC", _DRAWN_OUT.sub("", unicodedata.normalize("NFD", text)))
    return _words(text)


def without_accents(word: str) -> str:
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", bare).translate(_CYRILLIC_TWINS)


def _closed_syllable(letters: re.Match[str]) -> str:
    final = _FINALS.find(letters[2])
    return letters[0] if final < 0 else letters[1] + chr(0x11A8 + final)


def _words(text: str) -> str:
    return _LONG_RUN.sub(r"\1\1\1", _GAP.sub(" ", _CONTRACTION.sub("", text)))
