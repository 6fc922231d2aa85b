"""What the cells of a column say that it holds."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

NUMBER = re.compile(r"[(#]?\d+(?:[.)번]|[-.:/]\d[-.:/\d]*)?%?|[①-⑳]")
SECTION = re.compile(
    r"(?i)(?:(?:unit|lesson|week|chapter|module|section|part|day|lektion|kapitel|einheit|unité|leçon|chapitre"
    r"|unidad|lección|tema|bài) ?\d{1,3}[a-z]?|제? ?\d{1,3} ?(?:과|단원|주차|일차)|第.{1,3}(?:[課课章]|单元))"
    r"(?:\W.*)?"
)
HAN = re.compile("[\u3400-\u9fff々]")
_KANA = re.compile("[\u3040-\u30ff]")
_TONE = re.compile("[āēīōūǖǎěǐǒǔǚ]|[aeiouvgnr][1-5]")  # French and Spanish have pinyin's other two marks
_SYLLABLES = re.compile(r"(?:[bcdfghjkmnprstwyz]{0,3}+[aeiouāīūēō]|n|[ '’~-])++")
# A part of speech, a level, phonetics, or the address of a file.
_DETAIL = re.compile(
    r"(?i)\(?(?:[nvmf]|v[ti]|adj|adv|prep|pron|conj|noun|verb|adjective|adverb|[명동부]사|형용사|[名動动][詞词])\.?\)?"
    r"|[abc][12]|n[1-5]|/.+/|\[.+\]|.*[ˈˌəɪʊʌɔː].*|https?:.*|.*\.(?:mp3|ogg|wav|jpe?g|png|svg|gif)"
)
_PHRASE = 3  # words; cells that mostly have as many explain something


class Kind(NamedTuple):
    script: str  # "" if the cells do not agree
    is_wordy: bool


def most(cells: Iterable[str], test: Callable[[str], object], share: float = 0.5) -> bool:
    results = [bool(test(cell)) for cell in cells]
    return sum(results) > share * len(results)


def script_of(text: str) -> str:
    """That of the first letter that is not Latin, since `n. 사과` is Korean. Han and kana are one."""
    letter = next((each for each in text if each >= "Ͱ" and each.isalpha() and not "Ḁ" <= each <= "ỿ"), "a")
    return "CJK" if _KANA.match(letter) or HAN.match(letter) else unicodedata.name(letter, "?").split()[0]


def kind_of(cells: list[str]) -> Kind:
    [(script, count)] = Counter(map(script_of, cells)).most_common(1)
    is_wordy = most(cells, lambda cell: len(cell.split()) >= _PHRASE or cell.endswith("。"))
    return Kind(script if 4 * count >= 3 * len(cells) else "", is_wordy)


def are_details(cells: list[str]) -> bool:
    return len(cells) > 1 and (most(cells, _DETAIL.fullmatch, 0.7) or most(cells, SECTION.fullmatch, 0.7))


def are_readings(cells: list[str], words: list[str]) -> bool:
    """Kana beside kanji or kanji beside kana, pinyin, or the same characters in their other form."""
    kind = kind_of(cells)
    if kind.script == "LATIN":
        return most(cells, _TONE.search, 0.3)
    if kind.script != "CJK" or kind.is_wordy:
        return False
    kana, kanji = sorted(
        ([cell.partition("(")[0] for cell in each] for each in (cells, words)), key=_han_count
    )
    if not most(kana, HAN.search, 0.1) and most(kanji, HAN.search, 0.4):
        return True
    return list(map(len, cells)) == list(map(len, words)) and not set(cells).isdisjoint(words)


def _han_count(cells: list[str]) -> int:
    return len(HAN.findall("".join(cells)))


def are_romaji(cells: list[str]) -> bool:
    return most(cells, lambda cell: _SYLLABLES.fullmatch(cell.casefold()), 0.85)


def categories(columns: dict[int, list[str]]) -> list[int]:
    """Columns that repeat a few values beside one that hardly does: "fruit" beside apple, pear and fig."""
    few = [n for n, cells in columns.items() if len(cells) >= 4 and 2 * len(set(cells)) <= len(cells)]
    tallest = max(map(len, columns.values()), default=0)
    return few if any(len(set(cells)) >= 0.9 * tallest for cells in columns.values()) else []
