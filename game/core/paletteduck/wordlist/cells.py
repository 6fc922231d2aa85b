"""Every guess that is made about a list: its separators, titles, header, and which columns to take.

They go by the top rows alone. The preview says when the columns are a guess, and the owner overrules them.
"""

import re
from collections import Counter
from itertools import pairwise

from game.core.paletteduck.wordlist.rows import BEFORE_MEANING, MARKER, SEPARATORS, Cell, Row
from game.core.paletteduck.wordlist.table import COUNTED, HEADING, NUMBER, Layout, Role

_WORD = re.compile(
    r"(vocab(ulary)?|spelling|english|korean|target|sight|new|key|head)?(words?|terms?|vocab(ulary)?)\d*"
    r"|expressions?|answers?|prompts?|lemma|palabras?|mots?|wort|wörter|vokabeln?|từ(vựng)?|英?単語|单词|词语|词汇"
    r"|((영어?|한글|한국어)?단어|낱말|제시어|정답|어휘|키워드|표현)\d*"
)
_MEANING = re.compile(
    r"(english|korean)?(meanings?|d[eé]finitions?|translations?)|gloss|description|back|(단어|우리말|한글)?뜻"
    r"|의미|뜻풀이|설명|번역|해석|意味|意思|释义|significado|traducción|traduction|sens|bedeutung|übersetzung|nghĩa"
)
_SIDE = re.compile(
    r"english|korean|japanese|chinese|spanish|french|german|front|items?|names?|text|영어|한국어|한글|이름"
)
_OTHER = re.compile(
    r"#|№|no|num|number|(gu)?id|index|rank|frequency|count|번호|순번|연번|순서|순위|빈도|番号|序号|nr|stt"
    r"|categor(y|ies)|topic|theme|type|level|difficulty|hints?|notes?|remarks?|comments?|points|pos|partofspeech"
    r"|unit|lesson|week|grade|tags?|examples?|sentence|reading|pronunciation"
    r"|분류|주제|종류|범주|카테고리|난이도|힌트|비고|메모|점수|학년|학기|단원|품사|예문|발음|등급"
)
_TITLE = re.compile(
    r"(?i)\b(words|word ?list|vocab(ulary)?|list of|(unit|lesson|week|grade|class|chapter) \d+\w?)\b|^#"
    r"|^(title|topic|theme|제목|주제) ?:|단어|낱말|제시어|어휘|목록|\b리스트|\d ?(학년|학기|단원|주차|반\b)"
)
# These could end a word too, so they make a title only of a line that is set apart.
_TOPIC = re.compile(
    r"(?i)(\b(animals|foods|fruits|things|jobs|sports|list|quiz)|동물|음식|과일|직업|사물|이름|문제|퀴즈|용어)들?$"
)


def separators_of(top: list[Row]) -> str:
    """All of them, unless the list keeps to one: a spreadsheet does not quote the others inside its cells."""
    at = _find_header(top)
    body, kinds = (top, {"\t"}) if at is None else (top[at + 1 :], {cell.end for cell in top[at][:-1]})
    keeping = sum(kinds <= {cell.end for cell in row[:-1]} for row in body)
    if len(kinds) == 1 and 2 * keeping > len(body) and (at is not None or keeping > 1):
        return kinds.pop()
    # A meaning after a dash runs to the end of its line.
    dashes = [[BEFORE_MEANING.search(MARKER.sub("", cell.text)) for cell in row] for row in body]
    return "\t" if 2 * sum(bool(row[0]) and not any(row[1:]) for row in dashes) > len(body) else SEPARATORS


def lay_out(top: list[Row], has_header: bool | None, are_cards: bool, skipped: list[int]) -> Layout:
    at = _find_header(top)
    titles = _count_titles(top) if at is None else at
    header = top[titles] if top and (at is not None if has_header is None else has_header) else []
    body = top[titles + bool(header) :]
    cells = [cell for row in body for cell in row]
    numbers = [cell for cell in cells if NUMBER.fullmatch(cell.text)]
    heights, counts = (Counter(cell.column for cell in some) for some in (cells, numbers))
    is_table = len(heights) > 1 and (bool(header) or max(heights.values()) > 1) and numbers != cells

    # A header over a single column says nothing about commas further down.
    words, meanings = _columns(header, _WORD) if header[1:] else [], _columns(header, _MEANING)
    is_guess = is_table and not words
    aside = [*skipped, *meanings, *_columns(header, _OTHER), *_categories(cells)]
    others: dict[int, Role] = dict.fromkeys(aside, "column")
    others |= {column: "number" for column in counts if is_table and 2 * counts[column] > heights[column]}
    free = sorted(heights.keys() - others.keys())
    sides = [column for column in _columns(header, _SIDE) if column in free]
    if not words and (sides or meanings or are_cards or (is_table and _are_cards(body, free))):
        words, meanings = (sides or free)[:1], meanings or (sides or free)[1:]
    return Layout(titles, header, words, meanings[:1], others, _counts_up(cells, numbers), is_guess)


def _columns(row: Row, *labels: re.Pattern[str]) -> list[int]:
    names = {cell.column: re.sub(r"\(.*\)|[ .:*_]", "", cell.text[:40].casefold()) for cell in row}
    return [column for column, name in names.items() if any(label.fullmatch(name) for label in labels)]


def _find_header(rows: list[Row]) -> int | None:
    return next((at for at in range(min(len(rows), 6)) if _is_header(rows, at)), None)


def _is_header(rows: list[Row], at: int) -> bool:
    """A label such as "word" or "number" is also a fair word, so one alone proves little."""
    row, below = rows[at], rows[at + 1 : at + 6]
    named, labelled = _columns(row, _WORD), _columns(row, _WORD, _MEANING, _SIDE, _OTHER)
    if len(row) == 1:
        is_on_top = not at or _is_title(rows[0]) or (at == 1 and _has_gap_at_top(rows))
        return is_on_top and at < 3 and bool(below and named)
    if len(labelled) == len(row) or not below or any(NUMBER.fullmatch(cell.text) for cell in row):
        return len(labelled) == len(row)
    is_numbered = all(NUMBER.fullmatch(other[0].text) for other in below)
    if is_numbered and (row[0].column in labelled or row[0].column > below[0][0].column):
        return True
    is_on_top = all(len(above) == 1 for above in rows[:at])
    return bool(named) and (len(labelled) > 1 or (is_on_top and (row[0].column in named or len(below) > 1)))


def _is_title(row: Row) -> bool:
    return len(row) == 1 and bool(_TITLE.search(row[0].text) or HEADING.fullmatch(row[0].text))


def _has_gap_at_top(rows: list[Row]) -> bool:
    """Whether a blank row follows the first, in a list that is not simply double-spaced."""
    steps = [lower[0].line - upper[0].line for upper, lower in pairwise(rows[:3])]
    return len(steps) == 2 and steps[0] > steps[1]


def _is_numbered(row: Row) -> bool:
    first = row[0].text
    return bool(MARKER.match(first) or COUNTED.match(first) or (row[1:] and NUMBER.fullmatch(first)))


def _count_titles(rows: list[Row]) -> int:
    """How many rows at the top name the list, by their wording or by breaking the pattern of the rest."""
    for count in (1, 2, 3):
        top, rest = rows[:count], rows[count : count + 20]
        if len(rest) < 2 or _is_numbered(top[0]) or MARKER.match(top[-1][0].text):
            break
        tops_a_grid = all(len(row) == 1 for row in top) and all(len(row) == len(rest[0]) > 1 for row in rest)
        if tops_a_grid or all(map(_is_numbered, rest)):
            return count
    if len(rows) < 2 or rows[0][1:] or MARKER.match(first := rows[0][0].text):
        return 0
    # A blank row alone proves nothing, as lists have those too, and to lose a word is the worse mistake.
    is_a_phrase = first.count(" ") > max(1, *(cell.text.count(" ") for row in rows[1:20] for cell in row))
    is_set_apart = (_has_gap_at_top(rows) or rows[1][1:]) and (is_a_phrase or _TOPIC.search(first))
    return int(bool(_is_title(rows[0]) or is_set_apart or re.fullmatch("[=_-]{3,}", rows[1][0].text)))


def _categories(cells: list[Cell]) -> list[int]:
    """Columns that repeat a few values beside one that never repeats: "fruit" beside apple, pear and fig."""
    heights = Counter(cell.column for cell in cells)
    distinct = Counter(column for column, _ in {(cell.column, cell.text) for cell in cells})
    few = [column for column, height in heights.items() if height >= 4 and 2 * distinct[column] <= height]
    return few if few and max(heights.values()) in distinct.values() else []


def _are_cards(body: list[Row], columns: list[int]) -> bool:
    """Whether there are just two columns, parted by a tab or with Latin letters on one side only."""
    pairs = [pair for row in body if len(pair := [cell for cell in row if cell.column in columns]) == 2]
    cards = sum(a.end == "\t" or (max(a.text) < "Ͱ") != (max(b.text) < "Ͱ") for a, b in pairs)
    return len(columns) == 2 and 2 * cards > len(body)


def _counts_up(cells: list[Cell], numbers: list[Cell]) -> bool:
    """Whether 1, 2, 3… stand before most of the words. A number alone among words, like 119, is a word."""
    counted = [cell.text for cell in numbers] or [n[1] for cell in cells if (n := COUNTED.match(cell.text))]
    runs_up = all(number == str(place) for place, number in enumerate(counted, 1))
    return runs_up and 2 * len(counted) > len(cells) - len(numbers) > 0
