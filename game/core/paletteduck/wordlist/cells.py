"""Cut text into cells, and tell the words from what people put around them: titles, headers, numbers."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice, pairwise
from typing import Literal, NamedTuple

Role = Literal["word", "title", "header", "number", "column"]

# One list may mix its separators, which the csv module cannot follow.
_SEPARATORS = ",;\t|，；、"
_CELL = r'(?:[ \xa0]*+"((?:[^"]|"")*+)"[ \xa0]*+|([^\n{0}]*+))([\n{0}]|\Z)'
_INVISIBLE = re.compile(r"[\xad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\x7f-\x9f]")
_NUMBER = re.compile(r"[(#]?\d+(?:[.)번]|[-.:/]\d[-.:/\d]*)?%?|[①-⑳]")
_MARKER = re.compile(r"(?:\(?\d{1,5}(?:\)|\.(?!\d)|번?[.:] | [-–] )|[①-⑳•·▪◦●○■□▶※]|[-–*] ) *(?=\S)")
_COUNTED = re.compile(r"(\d{1,5})번? (?=\S)")
_HEADING = re.compile(r"#+ .*|.*[:：]|\[.*\]|【.*】|[=-]{2}.{,80}[=-]{2}|sep=|```\w*")
_TITLE = re.compile(
    r"\b(words|word ?list|vocab(ulary)?|list of|(unit|lesson|week|grade|class|chapter) \d+\w?)\b|^#"
    r"|^(title|topic|theme|제목|주제) ?:"
    r"|단어|낱말|제시어|어휘|목록|\b리스트|\d ?(학년|학기|단원|주차|반\b)",
    re.IGNORECASE,
)
_WORD_LABEL = re.compile(
    r"(words?|terms?|keywords?|answers?|prompts?|vocab(ulary)?|(영어?|한글)?단어|낱말|제시어|정답|어휘|키워드)\d*"
)
_LANGUAGE_LABEL = re.compile(r"english|korean|items?|names?|영어|한국어|한글|이름")
_NUMBER_LABEL = re.compile(r"#|№|no|num|number|id|index|번호|순번|연번|순서")
_OTHER_LABEL = re.compile(
    r"categor(y|ies)|topic|theme|type|level|difficulty|hints?|notes?|remarks?|meaning|definition|comments?"
    r"|points|분류|주제|종류|범주|카테고리|난이도|힌트|비고|메모|뜻|의미|설명|점수"
)
# These could end a word too, so they make a title only of a line that is set apart.
_TOPIC = re.compile(
    r"(\b(animals|foods|fruits|things|jobs|sports|list|quiz)|동물|음식|과일|직업|사물|이름|문제|퀴즈|용어)들?$",
    re.IGNORECASE,
)
_UNDERLINE = re.compile(r"[=_-]{3,}")
_HEADER_WITHIN_ROWS = 6
# Far past any word's limit. Cutting a cell here keeps a huge line from costing any time.
_LONGEST_CELL = 200


class Cell(NamedTuple):
    line: int
    column: int
    text: str
    end: str = ""  # the separator after it


Row = list[Cell]


def read_cells(text: str) -> Iterator[tuple[Cell, Role]]:
    """Every cell that is not blank, in reading order, with the part that it plays."""
    rows, header = _table(text, _SEPARATORS)
    if separator := _own_separator(rows, header):
        rows, header = _table(text, separator)
    top = rows.index(header) if header else _count_titles(rows)
    yield from ((cell, "title") for row in rows[:top] for cell in row)
    yield from ((cell, "header") for cell in header)
    yield from _read_body(rows[top + bool(header) :], header)


def quoted_if_needed(text: str) -> str:
    return '"' + text.replace('"', '""') + '"' if re.search(f'["{_SEPARATORS}]', text) else text


def _table(text: str, separators: str) -> tuple[list[Row], Row]:
    rows = [list(row) for _, row in groupby(_cells(text, separators), key=lambda cell: cell.line)]
    return rows, next((row for row in rows[:_HEADER_WITHIN_ROWS] if _is_header(row, rows)), [])


def _own_separator(rows: list[Row], header: Row) -> str | None:
    """The one separator of a table that has others inside its cells: a spreadsheet does not quote those."""
    kinds = {cell.end for cell in header[:-1]}
    if len(kinds) != 1:
        return None
    body = [{cell.end for cell in row[:-1]} for row in rows[rows.index(header) + 1 :]]
    is_kept_to = 2 * sum(kinds <= used for used in body) > len(body)
    return min(kinds) if is_kept_to and any(used - kinds for used in body) else None


def _cells(text: str, separators: str) -> list[Cell]:
    cells = []
    line, column = 1, 0
    tidy = _INVISIBLE.sub("", "\n".join(text.splitlines()))
    for quoted, bare, end in re.findall(_CELL.format(separators), tidy):
        if content := " ".join((quoted.replace('""', '"') or bare).split()):
            cells.append(Cell(line, column, content, end))
        line, column = (line + 1, 0) if end == "\n" else (line, column + 1)
    if len(cells) == 1 and re.search(f"[{separators}]", cells[0].text):
        # The whole list was typed into one cell of a spreadsheet.
        return _cells(cells[0].text.replace('"', ""), separators)
    return [
        Cell(line, column, unicodedata.normalize("NFC", text[:_LONGEST_CELL]), end)
        for line, column, text, end in cells
    ]


def _label(cell: Cell) -> str:
    return re.sub(r"\(.*\)|[ .:*_]", "", cell.text.casefold())


def _columns(row: Row, *labels: re.Pattern[str]) -> set[int]:
    return {cell.column for cell in row if any(label.fullmatch(_label(cell)) for label in labels)}


def _is_header(row: Row, rows: list[Row]) -> bool:
    """A label such as "word" or "number" is also a fair word, so one alone proves little."""
    if len(row) == 1:
        above = rows[: rows.index(row)]
        is_on_top = not above or _looks_like_title(above[0]) or (len(above) == 1 and _has_gap_at_top(rows))
        return is_on_top and len(above) < 3 and row is not rows[-1] and bool(_columns(row, _WORD_LABEL))
    below = list(islice((other for other in rows if other[0].line > row[0].line), 5))
    labelled = _columns(row, _WORD_LABEL, _LANGUAGE_LABEL, _NUMBER_LABEL, _OTHER_LABEL)
    if not below:
        return len(labelled) == len(row)
    if any(_NUMBER.fullmatch(cell.text) for cell in row):
        return False
    is_numbered = all(_NUMBER.fullmatch(other[0].text) for other in below)
    if is_numbered and (row[0].column in labelled or row[0].column > below[0][0].column):
        return True
    named = _columns(row, _WORD_LABEL)
    opens_the_file = row is rows[0] and row[0].column in named
    return len(labelled) == len(row) or (bool(named) and len(labelled) >= 2) or opens_the_file


def _looks_like_title(row: Row) -> bool:
    return len(row) == 1 and bool(_TITLE.search(row[0].text) or _HEADING.fullmatch(row[0].text))


def _has_gap_at_top(rows: list[Row]) -> bool:
    """Whether a blank row follows the first, in a list that is not simply double-spaced."""
    steps = [lower[0].line - upper[0].line for upper, lower in pairwise(rows[:3])]
    return len(steps) == 2 and steps[0] > steps[1]


def _is_numbered(row: Row) -> bool:
    first = row[0].text
    return bool(_MARKER.match(first) or _COUNTED.match(first) or (len(row) > 1 and _NUMBER.fullmatch(first)))


def _count_titles(rows: list[Row]) -> int:
    """How many rows at the top name the list, by their wording or by breaking the pattern of the rest."""
    for count in (1, 2, 3):
        top, rest = rows[:count], rows[count : count + 20]
        if len(rest) < 2 or _is_numbered(top[0]) or _MARKER.match(top[-1][0].text):
            break
        tops_a_grid = all(len(row) == 1 for row in top) and all(len(row) == len(rest[0]) > 1 for row in rest)
        if tops_a_grid or all(map(_is_numbered, rest)):
            return count
    return int(len(rows) > 1 and not _MARKER.match(rows[0][0].text) and _opens_with_title(rows))


def _opens_with_title(rows: list[Row]) -> bool:
    """A blank row alone proves nothing, as lists have those too, and to lose a word is the worse mistake."""
    first = rows[0]
    if len(first) == 1 and _UNDERLINE.fullmatch(rows[1][0].text):
        return True
    is_set_apart = len(first) == 1 and (_has_gap_at_top(rows) or len(rows[1]) > 1)
    most_spaces = max(cell.text.count(" ") for row in rows[1:20] for cell in row)
    is_a_phrase = first[0].text.count(" ") >= max(2, most_spaces + 1)
    return _looks_like_title(first) or (is_set_apart and (is_a_phrase or bool(_TOPIC.search(first[0].text))))


def _read_body(rows: list[Row], header: Row) -> Iterator[tuple[Cell, Role]]:
    cells = [cell for row in rows for cell in row]
    numbering = _numbering(cells)
    is_counted = _counts_up([match[1] for cell in cells if (match := _COUNTED.match(cell.text))], len(cells))
    # A header over a single column says nothing about commas further down.
    wanted = _columns(header, _WORD_LABEL) if len(header) > 1 else set()
    unwanted = _columns(header, _NUMBER_LABEL, _OTHER_LABEL)
    if not wanted:
        unwanted |= _category_columns([cell for cell in cells if cell not in numbering])
    for row in rows:
        for cell in row:
            if cell in numbering and cell.column not in wanted:
                yield cell, "number"
            elif cell.column in unwanted or (wanted and cell.column not in wanted):
                yield cell, "column"
            elif len(row) == 1 and _HEADING.fullmatch(cell.text):
                yield cell, "title"
            elif header and cell.text == header[0].text:
                yield cell, "header"
            else:
                yield from _without_marker(cell, is_counted, opens_group=cell is row[0] and len(row) > 1)


def _numbering(cells: list[Cell]) -> set[Cell]:
    """The numbers that count rows or words. One that stands among words, like 119, is a word."""
    numbers = [cell for cell in cells if _NUMBER.fullmatch(cell.text)]
    if len(numbers) == len(cells):
        return set()
    if _counts_up([cell.text for cell in numbers], len(cells) - len(numbers)):
        return set(numbers)
    heights = Counter(cell.column for cell in cells)
    counts = Counter(cell.column for cell in numbers)
    is_table = len(heights) > 1 and max(heights.values()) > 1
    return {cell for cell in numbers if is_table and 2 * counts[cell.column] > heights[cell.column]}


def _category_columns(cells: list[Cell]) -> set[int]:
    """Columns that repeat a few values beside one that never repeats: "fruit" beside apple, pear and fig."""
    heights = Counter(cell.column for cell in cells)
    distinct = Counter(column for column, _ in {(cell.column, cell.text) for cell in cells})
    tallest = max(heights.values(), default=0)
    if tallest not in distinct.values():
        return set()
    return {column for column, height in heights.items() if height >= 4 and 2 * distinct[column] <= height}


def _counts_up(numbers: list[str], words: int) -> bool:
    """Whether the numbers run 1, 2, 3… and there is one for most of the words."""
    return 2 * len(numbers) > words and all(number == str(i) for i, number in enumerate(numbers, 1))


def _without_marker(cell: Cell, is_counted: bool, opens_group: bool) -> Iterator[tuple[Cell, Role]]:
    """Take off "1.", a bullet, or the name of a group as in "fruit: apple, pear"."""
    text = cell.text
    if marker := _MARKER.match(text) or (is_counted and _COUNTED.match(text)):
        text = text[marker.end() :]
    if opens_group and ": " in text:
        name, text = text.split(": ", 1)
        yield cell._replace(text=name), "title"
    yield Cell(cell.line, cell.column, text), "word"
