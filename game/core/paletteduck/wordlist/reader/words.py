"""From text to its words, with what was left out and why."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.core.paletteduck.wordlist.entries import MAX_MEANING_LENGTH, MAX_WORDS, fault_of, tidy_entry
from game.core.paletteduck.wordlist.named import Choices
from game.core.paletteduck.wordlist.reader.contents import NUMBER, SECTION
from game.core.paletteduck.wordlist.reader.exports import take_notes, without_markup
from game.core.paletteduck.wordlist.reader.jsonfile import is_json, json_as_text
from game.core.paletteduck.wordlist.reader.layout import Layout, lay_out, separators_of, top_of
from game.core.paletteduck.wordlist.reader.rows import BEFORE_MEANING, MARKER, Cell, Row, split
from game.core.paletteduck.wordlist.reader.top_rows import COUNTED, HEADING, is_section
from game.core.paletteduck.wordlist.reading import LeftOut, Reading, Reason, WordList
from game.core.paletteduck.wordlist.textfile import MAX_BYTES, WordListError
from game.core.paletteduck.wordlist.writing import SEPARATORS
from game.core.words import normalise, prompt, spellings

MAX_LISTED = 1_000  # of the cells that are left out for one reason
_FIRST_READING = Choices()
# In a column of words these part a word's spellings. A comma does not: "rock, paper, scissors".
_BETWEEN_SPELLINGS = re.compile(r"\s*[;；、](?![^(（]*[)）])\s*")
_HOMONYM = re.compile(r"(?<=[\u3040-\ud7a3])\d\d(?=$|[/(])")


class _Word(NamedTuple):
    line: int
    text: str
    meaning: str
    readings: list[str]


def read_list(text: str, choices: Choices = _FIRST_READING) -> Reading:
    table = None
    try:
        rows, layout = _rows_of(text, choices)
        table = layout.table
        return Reading(_gather(list(_cells(rows, layout))), table)
    except WordListError as refusal:
        return Reading(table=table, refusal=refusal.cause)


def _rows_of(text: str, choices: Choices) -> tuple[list[Row], Layout]:
    if len(text) > MAX_BYTES:
        raise WordListError("too-large")
    notes, text = take_notes(text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))
    if choices.guesses != "none" and is_json(text):
        text, has_header = json_as_text(text)
        notes = notes._replace(has_header=has_header, separator="\t" * has_header)
    rows = split(text, separators_of(text, choices, notes), without_markup if notes.has_markup else str)
    if len(rows) == 1 == len(rows[0]) and text.lstrip().startswith('"') and choices.guesses != "none":
        # The whole list may have been typed into one cell of a spreadsheet.
        rows = split(text.replace('"', ""), SEPARATORS)
    return rows, lay_out(top_of(rows), choices, notes)


def _cells(rows: list[Row], layout: Layout) -> Iterator[_Word | LeftOut]:
    """In reading order. A meaning or a reading comes with its word, and is not listed by itself."""
    labels, top = [cell.text for cell in layout.header], layout.titles + bool(layout.header)
    taken = {each.word: each for each in layout.taken}
    beside = {column for each in layout.taken for column in (each.meaning, *each.readings)}
    for number, row in enumerate(rows):
        if number < top or (len(row) == len(labels) and [cell.text for cell in row] == labels):
            yield from _left_out(row, "title" if number < layout.titles else "header")
            continue
        is_heading = is_section(row) or (len(row) == 1 and HEADING.fullmatch(row[0].text))
        if layout.has_headings and (
            is_heading or (row[0].column in taken and SECTION.fullmatch(row[0].text))
        ):
            yield from _left_out(row, "title")
            continue
        texts: dict[int | None, str] = {cell.column: cell.text for cell in row}
        for cell in row:
            aside = layout.aside.get(cell.column)
            if columns := taken.get(cell.column):
                readings = [texts[column] for column in columns.readings if column in texts]
                word = _word(cell, layout, texts.get(columns.meaning, ""), readings)
                yield word._replace(text=_BETWEEN_SPELLINGS.sub("/", word.text))
            elif cell.column in beside:
                continue
            elif (aside == "number" or layout.is_numbered) and NUMBER.fullmatch(cell.text):
                yield from _left_out([cell], "number")
            elif taken or aside == "column":
                yield from _left_out([cell], "column")
            else:
                word = _word(cell, layout, "", [])
                if cell is row[0] and row[1:] and ": " in word.text:  # "fruit: apple, pear"
                    group, text = word.text.split(": ", 1)
                    yield LeftOut(cell.line, group, "title")
                    word = word._replace(text=text)
                yield word


def _left_out(cells: Row, reason: Reason) -> Iterator[LeftOut]:
    return (LeftOut(cell.line, cell.text, reason) for cell in cells)


def _word(cell: Cell, layout: Layout, meaning: str, readings: list[str]) -> _Word:
    """Without "1." or a bullet."""
    text = cell.text
    if marker := MARKER.match(text) or (layout.is_numbered and COUNTED.match(text)):
        text = text[marker.end() :]
    if mark := (layout.mark and layout.mark.search(text)) or BEFORE_MEANING.search(text):
        text, meaning = text[: mark.start()], meaning or text[mark.end() :]
    return _Word(cell.line, text, meaning, readings)


def _has_homonym_numbers(words: list[str]) -> bool:
    """A dictionary tells 다리01 from 다리02. In 단어01, 단어02, 단어03… the numbers are all there is."""
    numbered = [word for word in words if _HOMONYM.search(word)]
    stems = {_HOMONYM.sub("", word) for word in words}
    return any(re.search(r"\D0\d", word) for word in numbered) and 2 * len(stems) > len(words)


def _entry(text: str, readings: list[str]) -> str:
    """A reading is one more spelling, as far as there is room for it."""
    entry = tidy_entry(text)
    for reading in (each for cell in readings for each in spellings(re.sub("[,;，；、]", "/", cell))):
        is_new = normalise(reading) not in map(normalise, spellings(entry))
        if entry and is_new and not fault_of(longer := f"{entry}/{reading}"):
            entry = longer
    return entry


def _gather(cells: list[_Word | LeftOut]) -> WordList:
    has_numbers = _has_homonym_numbers([cell.text for cell in cells if isinstance(cell, _Word)])
    words: dict[str, tuple[str, str]] = {}
    left_out: list[LeftOut] = []
    counts: Counter[Reason] = Counter()
    for cell in cells:
        if isinstance(cell, _Word):
            entry = _entry(_HOMONYM.sub("", cell.text) if has_numbers else cell.text, cell.readings)
            key = normalise(prompt(entry))
            if not (reason := "repeat" if key in words else fault_of(entry)):
                if len(words) == MAX_WORDS:
                    raise WordListError("too-many")
                words[key] = entry, _cut_short(cell.meaning)
                continue
            cell = LeftOut(cell.line, cell.text, reason)
        counts[cell.reason] += 1
        if counts[cell.reason] <= MAX_LISTED:
            left_out.append(cell)
    if not words:
        raise WordListError("too-long" if counts["too-long"] else "empty")
    entries, meanings = zip(*words.values(), strict=True)
    return WordList(list(entries), left_out, list(meanings), counts.total())


def _cut_short(meaning: str) -> str:
    return meaning[: MAX_MEANING_LENGTH - 1] + "…" if len(meaning) > MAX_MEANING_LENGTH else meaning
