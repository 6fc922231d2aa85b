"""How a list is laid out, judged from its top: where to cut its lines, and what its rows and columns are."""

import re
from collections import Counter
from dataclasses import dataclass, field

from game.core.paletteduck.wordlist.named import NO_COLUMN, Choices
from game.core.paletteduck.wordlist.reader.columns import Grid
from game.core.paletteduck.wordlist.reader.contents import NUMBER, kind_of
from game.core.paletteduck.wordlist.reader.exports import Notes
from game.core.paletteduck.wordlist.reader.rows import BEFORE_MEANING, MARKER, Row, split
from game.core.paletteduck.wordlist.reader.top_rows import COUNTED, count_titles, find_header, is_section
from game.core.paletteduck.wordlist.reading import COLUMNS_OFFERED, Columns, Reason, Table
from game.core.paletteduck.wordlist.writing import SEPARATORS

TOP_ROWS, TOP_COLUMNS = 40, 40
_SAMPLE = 4_000  # characters, from which the separator is judged
# A spaced dash starts a meaning in any line. These do in a list where most lines have one.
_COLON = re.compile(r"(?<=[^\s\d=:]) ?[:：=→] ?(?=[^\s/=])")
_NEW_SCRIPT = re.compile(r"(?<=[a-zà-ÿ]{2}) (?=[~(]?[\u0400-\u0eff\u3040-\ud7a3])")


@dataclass(frozen=True)
class Layout:
    titles: int = 0  # rows
    header: Row = field(default_factory=list)
    taken: tuple[Columns, ...] = ()  # none means that each cell is a word, but for those `aside`
    aside: dict[int, Reason] = field(default_factory=dict)
    is_numbered: bool = False  # 1, 2, 3… stand among the words, in no column of their own
    has_headings: bool = False  # whether a row of its own may be one
    mark: re.Pattern[str] | None = None  # between a word and its meaning
    table: Table | None = None


def top_of(rows: list[Row]) -> list[Row]:
    return [row[:TOP_COLUMNS] for row in rows[:TOP_ROWS]]


def separators_of(text: str, choices: Choices, notes: Notes) -> str:
    """All of them, unless the list keeps to one: a spreadsheet does not quote the others inside its cells."""
    if notes.separator or choices.guesses == "none":
        return notes.separator or SEPARATORS
    top = top_of(split(text[:_SAMPLE], SEPARATORS))
    at = find_header(top)
    body, kinds = (top, {"\t"}) if at is None else (top[at + 1 :], {cell.end for cell in top[at][:-1]})
    body = _without_sections(body)
    keeping = sum(kinds <= {cell.end for cell in row[:-1]} for row in body)
    if len(kinds) == 1 and 2 * keeping > len(body) and (at is not None or keeping > 1):
        return kinds.pop()
    if _mostly_marked(body, BEFORE_MEANING) or _mark_of(body):  # a meaning runs to the end of its line
        return "\t"
    if choices.words != NO_COLUMN:
        for first, count in Counter(row[0].end for row in body if row[1:]).most_common(1):
            rows = top_of(split(text[:_SAMPLE], first))
            if count >= 0.8 * len(body) and lay_out(rows, Choices(guesses=choices.guesses), notes).taken:
                return first
    return SEPARATORS


def lay_out(top: list[Row], choices: Choices, notes: Notes) -> Layout:
    if choices.guesses == "none":
        return Layout()
    at = 0 if notes.has_header else find_header(top)
    titles = count_titles(top) if at is None else at
    header = top[titles] if top and (at is not None if choices.header is None else choices.header) else []
    below = top[titles + bool(header) :]
    body = _without_sections(below)
    grid = Grid(header, body, notes.skipped)
    taken, aside = grid.take(choices, notes.are_cards), grid.aside
    if choices.words is not None:
        aside = {column: reason for column, reason in aside.items() if reason == "number"}
    shown = [{cell.column: cell.text for cell in row[:COLUMNS_OFFERED]} for row in [header, *body] if row]
    table = Table(shown, bool(header), taken, grid.free, grid.is_guess) if grid.is_table else None
    has_headings = not all(map(is_section, below))
    return Layout(titles, header, taken, aside, _counts_up(body), has_headings, _mark_of(body), table)


def _without_sections(rows: list[Row]) -> list[Row]:
    return [row for row in rows if not is_section(row)] or rows


def _mostly_marked(rows: list[Row], mark: re.Pattern[str]) -> bool:
    marks = [[mark.search(MARKER.sub("", cell.text)) for cell in row] for row in rows]
    return 2 * sum(bool(row[0]) and not any(row[1:]) for row in marks) > len(rows)


def _mark_of(rows: list[Row]) -> re.Pattern[str] | None:
    if 2 * sum(row[0].end == "\t" for row in rows) >= len(rows) or _mostly_marked(rows, BEFORE_MEANING):
        return None
    if _mostly_marked(rows, _COLON):
        return None if _are_groups(rows) else _COLON
    return _NEW_SCRIPT if len(rows) > 2 and _mostly_marked(rows, _NEW_SCRIPT) else None


def _are_groups(rows: list[Row]) -> bool:
    """Whether what stands before a colon names the words after it, as in `fruit: apple, pear`."""
    pairs = [pair for row in rows if len(pair := _COLON.split(row[0].text, 1)) == 2]
    names, rest = [name for name, _ in pairs], [after for _, after in pairs]
    listing = sum(len(row) > 1 for row in rows)
    if 2 * len(set(names)) <= len(rows):
        return True
    if kind_of(rest).is_wordy:
        return False
    return 2 * listing > len(rows) or (kind_of(names) == kind_of(rest) and (listing > 0 or len(rows) == 1))


def _counts_up(rows: list[Row]) -> bool:
    """Whether 1, 2, 3… stand before most of the words. A number alone among words, like 119, is a word."""
    cells = [cell.text for row in rows for cell in row]
    numbers = [cell for cell in cells if NUMBER.fullmatch(cell)]
    counted = numbers or [found[1] for cell in cells if (found := COUNTED.match(cell))]
    runs_up = all(number == str(place) for place, number in enumerate(counted, 1))
    return runs_up and 2 * len(counted) > len(cells) - len(numbers) > 0
