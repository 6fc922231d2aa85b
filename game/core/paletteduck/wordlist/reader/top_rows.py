"""The rows above a list's words: its titles, and its header."""

import re
from itertools import pairwise

from game.core.paletteduck.wordlist.reader.contents import NUMBER, SECTION
from game.core.paletteduck.wordlist.reader.labels import label_of
from game.core.paletteduck.wordlist.reader.rows import MARKER, Row

COUNTED = re.compile(r"(\d{1,5})번? (?=\S)")
HEADING = re.compile(r"#+ .*|.*[:：]|\[.*\]|【.*】|[=-]{2}.{,80}[=-]{2}|```\w*")
_TITLE = re.compile(
    r"(?i)\b(words|word ?list|vocab(ulary)?|list of|(unit|lesson|week|grade|class|chapter) \d+\w?)\b|^#"
    r"|^(title|topic|theme|제목|주제) ?:|단어|낱말|제시어|어휘|목록|\b리스트|\d ?(학년|학기|단원|주차|반\b)"
)
# These could end a word too, so they make a title only of a line that is set apart.
_TOPIC = re.compile(
    r"(?i)(\b(animals|foods|fruits|things|jobs|sports|list|quiz)|동물|음식|과일|직업|사물|이름|문제|퀴즈|용어)들?$"
)


def find_header(rows: list[Row]) -> int | None:
    return next((at for at in range(min(len(rows), 6)) if _is_header(rows, at)), None)


def _is_header(rows: list[Row], at: int) -> bool:
    """A label such as "word", "number" or "French" is also a fair word, so one alone proves little."""
    row, below = rows[at], rows[at + 1 : at + 6]
    labels = {cell.column: label for cell in row if (label := label_of(cell.text))}
    named = [column for column, label in labels.items() if label == "word"]
    if len(row) == 1:
        is_on_top = not at or _is_title(rows[0]) or (at == 1 and _has_gap_at_top(rows))
        return is_on_top and at < 3 and bool(below and named)
    if len(labels) == len(row):
        # In a list of languages, or of their translations, such a row is one of many.
        is_one_of_many = bool(below) and all(label_of(cell.text) == "side" for cell in below[0])
        return bool(named) or not (is_one_of_many or any(len(above) >= len(row) for above in rows[:at]))
    if not below or any(NUMBER.fullmatch(cell.text) for cell in row):
        return False
    is_numbered = all(NUMBER.fullmatch(other[0].text) for other in below)
    if is_numbered and (row[0].column in labels or row[0].column > below[0][0].column):
        return True
    is_on_top = all(len(above) == 1 for above in rows[:at])
    # Whatever its labels, a header has text where each row under it has a number.
    numbers = [{cell.column for cell in other if NUMBER.fullmatch(cell.text)} for other in below]
    if is_on_top and len(below) > 2 and {cell.column for cell in row[1:]}.intersection(*numbers):
        return True
    if named:
        return len(labels) > 1 or (is_on_top and (row[0].column in named or len(below) > 1))
    return is_on_top and len(below) > 1 and len(labels) > 1 and set(labels.values()) != {"other"}


def count_titles(rows: list[Row]) -> int:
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


def is_section(row: Row) -> bool:
    """Such as `Unit 2`, in a row of its own."""
    return len(row) == 1 and bool(SECTION.fullmatch(row[0].text))


def _is_title(row: Row) -> bool:
    return len(row) == 1 and bool(_TITLE.search(row[0].text) or HEADING.fullmatch(row[0].text))


def _has_gap_at_top(rows: list[Row]) -> bool:
    """Whether a blank row follows the first, in a list that is not simply double-spaced."""
    steps = [lower[0].line - upper[0].line for upper, lower in pairwise(rows[:3])]
    return len(steps) == 2 and steps[0] > steps[1]


def _is_numbered(row: Row) -> bool:
    first = row[0].text
    return bool(MARKER.match(first) or COUNTED.match(first) or (row[1:] and NUMBER.fullmatch(first)))
