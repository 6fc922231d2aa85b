"""The top of a table as it was read, and the ways to read it otherwise."""

from collections.abc import Callable
from dataclasses import replace

from game.core.paletteduck.wordlist.named import NO_COLUMN, Choices
from game.core.paletteduck.wordlist.reading import COLUMNS_OFFERED, Table
from game.web.paletteduck.lists.elements import element, fill_select
from game.web.shell import language
from game.web.shell.dom import Js, find
from game.web.shell.language import text
from game.web.shell.scope import Scope

ROWS_SHOWN, COLUMNS_SHOWN = 4, 12
SELECTS = {"words": "word-column", "meanings": "meaning-column", "readings": "reading-column"}
OTHER_READINGS = ("swap", "grid", "cards")


class ColumnChooser:
    def __init__(
        self, scope: Scope, root: Js, choose: Callable[[Callable[[Choices], Choices]], object]
    ) -> None:
        self._root, self._choose, self._header = root, choose, find(root, "word-header")
        self._table: Table | None = None
        for field, name in SELECTS.items():
            scope.listen(find(root, name), "change", self._setter(field))
        for name in OTHER_READINGS:
            scope.listen(find(root, f"word-{name}"), "click", self._switcher(name))
        scope.listen(
            self._header, "change", lambda _: choose(lambda old: replace(old, header=self._header.checked))
        )
        language.on_change(scope, self._fill)

    def show(self, table: Table | None, is_chosen: bool = False) -> None:
        self._table = table if table and sum(len(row) > 1 for row in table.rows) > 1 else None
        find(self._root, "word-table-box").hidden = not self._table
        find(self._root, "word-guess").hidden = is_chosen or not (table and table.is_guess)
        self._fill()

    def _setter(self, field: str) -> Callable[[Js], object]:
        def changed(old: Choices, column: int) -> Choices:
            if field == "words":
                return replace(old, words=column, meanings=None, readings=None)
            return replace(old, meanings=column) if field == "meanings" else replace(old, readings=column)

        return lambda event: self._choose(lambda old: changed(old, int(event.target.value)))

    def _switcher(self, name: str) -> Callable[[Js], object]:
        def switch(_: Js) -> None:
            if self._table and (other := _other_readings(self._table).get(name)):
                self._choose(lambda old: replace(old, words=other[0], meanings=other[1], readings=None))

        return switch

    def _fill(self) -> None:
        if not (table := self._table):
            return
        columns = sorted({column for row in table.rows for column in row})[:COLUMNS_OFFERED]
        names = {n: f"{n + 1} · {next(row[n] for row in table.rows if n in row)[:20]}" for n in columns}
        parts = dict.fromkeys([] if table.taken else table.free, "word")
        for each in reversed(table.taken):
            parts |= dict.fromkeys(each.readings, "reading") | {each.word: "word"}
            parts |= {} if each.meaning is None else {each.meaning: "meaning"}
        chosen = {
            part: [n for n in columns if parts.get(n) == part] for part in ("word", "meaning", "reading")
        }
        for part, found in chosen.items():
            is_word = part == "word"
            offered = {NO_COLUMN: text("word-lists.column.several" if is_word else "word-lists.column.none")}
            offered |= {n: name for n, name in names.items() if is_word or n not in chosen["word"]}
            first = found[0] if found and table.taken else NO_COLUMN
            fill_select(find(self._root, f"{part}-column"), offered, first)
        has_more = bool(chosen["reading"]) or len(columns) > 2
        find(self._root, "meaning-column").parentElement.hidden = not table.taken
        find(self._root, "reading-column").parentElement.hidden = not (table.taken and has_more)
        self._header.checked = table.has_header
        find(self._root, "word-swap").parentElement.hidden = not _other_readings(table)
        for name in OTHER_READINGS:
            find(self._root, f"word-{name}").hidden = name not in _other_readings(table)
        self._fill_table(
            table, [n for at, n in enumerate(columns) if at < COLUMNS_SHOWN or n in parts], parts
        )

    def _fill_table(self, table: Table, columns: list[int], parts: dict[int, str]) -> None:
        grid = find(self._root, "word-table")
        grid.replaceChildren()
        for number, row in enumerate(table.rows[:ROWS_SHOWN]):
            line = grid.insertRow()
            for column in columns:
                cell = element("th" if table.has_header and not number else "td", row.get(column, ""))
                cell.className = parts.get(column, "")
                line.append(cell)


def _other_readings(table: Table) -> dict[str, tuple[int, int | None]]:
    """Those that are likely too, each as its columns of words and of meanings."""
    others: dict[str, tuple[int, int | None]] = {}
    if table.is_guess and table.taken:
        if (first := table.taken[0]).meaning is not None:
            others["swap"] = first.meaning, first.word
        if not table.has_header:
            others["grid"] = NO_COLUMN, None
    elif table.is_guess and table.free[1:]:
        others["cards"] = table.free[0], table.free[1]
    return others
