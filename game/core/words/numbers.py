"""Numbers written in digits on one side and in words on the other: `3 little pigs`."""

import re
from functools import cache

from game.core.words.folding import letters_of

_VALUES = (*range(21), *range(30, 101, 10), 1000)
# A row for each way to count, in the order of `_VALUES` for as far as it has words of its own.
_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand",
    "cero uno/un/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince "
    "dieciséis diecisiete dieciocho diecinueve veinte/veinti treinta cuarenta cincuenta sesenta setenta "
    "ochenta noventa cien/ciento mil",
    "zéro un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize "
    "dix-sept dix-huit dix-neuf vingt trente quarante cinquante soixante soixante-dix quatre-vingts "
    "quatre-vingt-dix cent mille",
    "null eins/ein/eine zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn "
    "sechzehn siebzehn achtzehn neunzehn zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig "
    "hundert tausend",
    "영 하나/한 둘/두 셋/세 넷/네 다섯 여섯 일곱 여덟 아홉 열",
    "공 일 이 삼 사 오 육 칠 팔 구 십",
    "ぜろ/れい いち に さん よん/し ご ろく なな/しち はち きゅう/く じゅう",
    "零 一 二/两 三 四 五 六 七 八 九 十",
    "không một hai ba bốn năm sáu bảy tám chín mười",
)
# With those above, the parts of any greater number.
_PARTS = "and y et und 스물 스무 서른 마흔 쉰 백 천 ひゃく せん 百 千 mươi lăm trăm nghìn"
_DIGITS = re.compile("([0-9]+)")


def is_in_words(digits: str, words: str) -> bool:
    """Whether `words` is `digits` with its numbers written out. Both are letters alone."""
    pieces = _DIGITS.split(digits)
    if not 1 < len(pieces) <= 7 or digits == words or not words.startswith(pieces[0]):
        return False
    ends = {len(pieces[0])}
    for number, after in zip(pieces[1::2], pieces[2::2], strict=True):
        ends = {end + len(after) for end in _ends(int(number), words, ends) if words.startswith(after, end)}
    return len(words) in ends


def _ends(number: int, words: str, starts: set[int]) -> set[int]:
    """Where the number's name can end. Past ten, any two or more parts of a number pass for it."""

    def after(names: set[str], places: set[int]) -> set[int]:
        return {place + len(name) for place in places for name in names if words.startswith(name, place)}

    ends = after(_names().get(number, set()), starts)
    if number > 10:
        parts = set().union(*_names().values())
        ends |= after(_names()[-1], starts)
        places = after(parts, starts)
        while places := after(parts, places):
            ends |= places
    return ends


@cache
def _names() -> dict[int, set[str]]:
    names = {-1: set(map(letters_of, _PARTS.split()))}
    for row in _COUNTING:
        for value, cell in zip(_VALUES, row.split(), strict=False):
            names.setdefault(value, set()).update(map(letters_of, cell.split("/")))
    return names
