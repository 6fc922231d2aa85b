"""From a file to its text, from text to a table, and from a table to its words, each in slices."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from game.core.paletteduck.wordlist.cells import lay_out, separators_of
from game.core.paletteduck.wordlist.decoding import decode as decode
from game.core.paletteduck.wordlist.entries import (
    MAX_MEANING_LENGTH,
    MAX_WORDS,
    LeftOut,
    Reason,
    WordList,
    fault_of,
    tidy_entry,
)
from game.core.paletteduck.wordlist.exports import take_notes, without_markup
from game.core.paletteduck.wordlist.jsonfile import is_json, json_as_text
from game.core.paletteduck.wordlist.named import Choices
from game.core.paletteduck.wordlist.rows import SEPARATORS, Cell, split
from game.core.paletteduck.wordlist.slices import Slices, at_once
from game.core.paletteduck.wordlist.table import Role, Table, top_of
from game.core.paletteduck.wordlist.textfile import MAX_BYTES, WordListError, is_workbook
from game.core.words import normalise, prompt

MAX_LISTED = 1_000  # of the cells that are left out for one reason
_SAMPLE = 4_000  # characters, from which the separator is judged
_CELLS_A_SLICE = 50


def file_as_text(data: bytes, encoding: str = "") -> Slices[tuple[str, str]]:
    """The text, and its encoding unless the file is a workbook."""
    if not is_workbook(data):
        return decode(data, encoding)
    from game.core.paletteduck.wordlist.workbook import workbook_as_text  # a download of its own

    return (yield from workbook_as_text(data)), ""


def read_table(text: str, choices: Choices) -> Slices[Table]:
    if len(text) > MAX_BYTES:
        raise WordListError("too-large")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    yield
    if is_json(text):
        text = yield from json_as_text(text)
    notes, text = take_notes(text)
    separators = notes.separator or separators_of(top_of((yield from split(text[:_SAMPLE], SEPARATORS))))
    yield
    rows = yield from split(text, separators, without_markup if notes.has_markup else str)
    if len(rows) == 1 == len(rows[0]) and text.lstrip().startswith('"'):
        # The whole list may have been typed into one cell of a spreadsheet.
        rows = yield from split(text.replace('"', ""), SEPARATORS)
    yield
    layout = lay_out(top_of(rows), choices.header, notes.are_cards, notes.skipped)
    return Table(rows, layout.overruled(choices))


def words_of(table: Table) -> Slices[WordList]:
    words: dict[str, str] = {}
    meanings: list[str] = []
    left_out: list[LeftOut] = []
    counts: Counter[Reason] = Counter()
    examine = lru_cache(MAX_LISTED)(_examine)
    for number, (cell, role, meaning) in enumerate(table.cells()):
        if number % _CELLS_A_SLICE == 0:
            yield
        entry, key, reason = examine(cell.text) if role == "word" else ("", "", role)
        if reason := "repeat" if key in words else reason:
            counts[reason] += 1
            if counts[reason] <= MAX_LISTED:
                left_out.append(LeftOut(cell.line, cell.text, reason))
        elif len(words) == MAX_WORDS:
            raise WordListError("too-many")
        else:
            words[key] = entry
            is_long = len(meaning) > MAX_MEANING_LENGTH
            meanings.append(meaning[: MAX_MEANING_LENGTH - 1] + "…" if is_long else meaning)
    if not words:
        raise WordListError("too-long" if counts["too-long"] else "empty")
    return WordList(list(words.values()), left_out, meanings, counts.total())


def read_cells(text: str) -> Iterator[tuple[Cell, Role]]:
    """Every cell that is not blank or a meaning, in reading order, with the part that it plays."""
    return ((cell, role) for cell, role, _ in at_once(read_table(text, Choices())).cells())


def _examine(text: str) -> tuple[str, str, Reason | None]:
    """A cell's entry, the key that its repeats share, and its fault."""
    entry = tidy_entry(text)
    return entry, normalise(prompt(entry)), fault_of(entry)
