"""A list as a table. A cell is a word, its meaning, or something that people put around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from game.core.paletteduck.wordlist.named import NO_COLUMN, Choices
from game.core.paletteduck.wordlist.rows import BEFORE_MEANING, MARKER, Cell, Row

Role = Literal["word", "title", "header", "number", "column"]

TOP_ROWS, TOP_COLUMNS = 40, 40
NUMBER = re.compile(r"[(#]?\d+(?:[.)번]|[-.:/]\d[-.:/\d]*)?%?|[①-⑳]")
COUNTED = re.compile(r"(\d{1,5})번? (?=\S)")
HEADING = re.compile(r"#+ .*|.*[:：]|\[.*\]|【.*】|[=-]{2}.{,80}[=-]{2}|```\w*")


@dataclass(frozen=True)
class Layout:
    titles: int  # rows
    header: Row
    words: list[int]  # columns; none means all but `others`
    meanings: list[int]  # one column at most
    others: dict[int, Role]
    is_numbered: bool  # 1, 2, 3… stand among the words, in no column of their own
    is_guess: bool

    def overruled(self, choices: Choices) -> "Layout":
        layout = self
        if choices.words is not None:
            words = [] if choices.words == NO_COLUMN else [choices.words]
            numbers: dict[int, Role] = {
                column: role for column, role in self.others.items() if role == "number"
            }
            # Taking the back of a card for the word makes its front the meaning.
            meanings = self.words[:1] if words == self.meanings else self.meanings
            layout = replace(
                self, words=words, meanings=meanings if words else [], others=numbers, is_guess=False
            )
        meanings = layout.meanings if choices.meanings is None else [choices.meanings]
        return replace(layout, meanings=[n for n in meanings if n != NO_COLUMN and n not in layout.words])


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    layout: Layout

    def top(self) -> "Table":
        """As much as a preview shows, from the header down."""
        return Table(top_of(self.rows)[self.layout.titles :], replace(self.layout, titles=0))

    def cells(self) -> Iterator[tuple[Cell, Role, str]]:
        """In reading order. A word comes with its meaning, which is not listed by itself."""
        layout, top = self.layout, self.layout.titles + bool(self.layout.header)
        labels = [cell.text for cell in layout.header]
        for number, row in enumerate(self.rows):
            if number < top or (len(row) == len(labels) and [cell.text for cell in row] == labels):
                yield from ((cell, "title" if number < layout.titles else "header", "") for cell in row)
                continue
            meaning = next((cell.text for cell in row[:TOP_COLUMNS] if cell.column in layout.meanings), "")
            for cell in row:
                if cell.column in layout.meanings:
                    continue
                if role := self._left_out(cell, row):
                    yield cell, role, ""
                else:
                    yield from self._word(cell, meaning, opens_group=cell is row[0] and len(row) > 1)

    def _left_out(self, cell: Cell, row: Row) -> Role | None:
        layout = self.layout
        if cell.column not in layout.words:
            role = layout.others.get(cell.column)
            if (role == "number" or layout.is_numbered) and NUMBER.fullmatch(cell.text):
                return "number"
            if role == "column" or layout.words:
                return "column"
        return "title" if len(row) == 1 and HEADING.fullmatch(cell.text) else None

    def _word(self, cell: Cell, meaning: str, opens_group: bool) -> Iterator[tuple[Cell, Role, str]]:
        """Without "1.", a bullet, or the name of a group as in "fruit: apple, pear"."""
        text = cell.text
        if marker := MARKER.match(text) or (self.layout.is_numbered and COUNTED.match(text)):
            text = text[marker.end() :]
        if mark := BEFORE_MEANING.search(text):
            text, meaning = text[: mark.start()], meaning or text[mark.end() :]
        if opens_group and not self.layout.words and ": " in text:
            name, text = text.split(": ", 1)
            yield cell._replace(text=name), "title", ""
        yield Cell(cell.line, cell.column, text), "word", meaning


def top_of(rows: list[Row]) -> list[Row]:
    return [row[:TOP_COLUMNS] for row in rows[:TOP_ROWS]]
