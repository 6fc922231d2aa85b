"""How an own list was read: its table and columns, its words, and what was left out and why."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from game.core.paletteduck.wordlist import LeftOut
from game.core.paletteduck.wordlist.named import NO_COLUMN, Choices
from game.core.paletteduck.wordlist.slices import Slices
from game.web.paletteduck.lists.reading import Reading, in_slices
from game.web.shell import language
from game.web.shell.dom import Js, document, find
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope

# The preview starts with this many, and grows when asked; ten thousand at once would stall a phone.
PAGE, MORE = 100, 300
ROWS_SHOWN, COLUMNS_SHOWN, COLUMNS_OFFERED = 5, 12, 40


class Preview:
    def __init__(
        self, scope: Scope, panel: Js, choose: Callable[[Callable[[Choices], Choices]], object]
    ) -> None:
        self._panel = panel
        self._words, self._meanings, self._header = (
            find(panel, name) for name in ("word-column", "meaning-column", "word-header")
        )
        self._scope, self._reading, self._shown = scope, Reading(), 0
        self._cancel_more = scope.defer(lambda: None)
        scope.listen(find(panel, "word-more"), "click", self._on_more)
        scope.listen(
            self._words, "change", lambda _: choose(lambda old: replace(old, words=int(self._words.value)))
        )
        scope.listen(self._meanings, "change", lambda _: choose(self._with_meanings))
        scope.listen(
            self._header, "change", lambda _: choose(lambda old: replace(old, header=self._header.checked))
        )
        language.on_change(scope, self._show_table)

    async def show(self, reading: Reading) -> None:
        self._cancel_more()
        panel, read = self._panel, reading.found
        # A numbering column is no surprise, and must not bury what is.
        left_out = sorted(read.left_out, key=lambda cell: cell.reason in ("number", "column"))
        self._reading, self._shown = reading._replace(found=replace(read, left_out=left_out)), 0
        self._show_table()
        find(panel, "word-preview").hidden = not read.words
        find(panel, "word-left-out-box").hidden = not left_out
        say(find(panel, "word-read-count"), "word-lists.read", count=language.number(len(read.words)))
        say(
            find(panel, "word-left-out-count"),
            "word-lists.left-out",
            count=language.number(read.left_out_count),
        )
        for name in ("word-read", "word-left-out"):
            find(panel, name).replaceChildren()
        await in_slices(self._show_up_to(PAGE))

    def _with_meanings(self, old: Choices) -> Choices:
        return replace(old, meanings=int(self._meanings.value))

    def _on_more(self, _: Js) -> None:
        self._cancel_more()
        self._cancel_more = self._scope.spawn(in_slices(self._show_up_to(self._shown + MORE)))

    def _show_up_to(self, most: int) -> Slices[None]:
        read, words, left_out = (
            self._reading.found,
            *(find(self._panel, f"word-{n}") for n in ("read", "left-out")),
        )
        longest = max(len(read.words), len(read.left_out))
        find(self._panel, "word-more").hidden = longest <= most
        for place in range(self._shown, min(most, longest)):
            if place < len(read.words):
                words.append(_chip(read.words[place], read.meanings[place]))
            if place < len(read.left_out):
                left_out.append(_left_out_row(read.left_out[place]))
            self._shown += 1
            yield

    def _show_table(self) -> None:
        table = self._reading.table
        rows = [{cell.column: cell.text for cell in row} for row in table.rows] if table else []
        columns = sorted({column for row in rows for column in row})[:COLUMNS_OFFERED]
        is_table = sum(len(row) > 1 for row in rows) > 1
        find(self._panel, "word-table-box").hidden = not is_table
        if not table or not is_table:
            return
        layout = table.layout
        find(self._panel, "word-guess").hidden = not layout.is_guess
        self._header.checked = bool(layout.header)
        names = {n: f"{n + 1} · {next(row[n] for row in rows if n in row)[:20]}" for n in columns}
        only = min(layout.words) if len(layout.words) == 1 else NO_COLUMN
        fill_select(self._words, {NO_COLUMN: text("word-lists.column.several")} | names, only)
        meanings = min(layout.meanings, default=NO_COLUMN)
        others = {n: name for n, name in names.items() if n not in layout.words}
        fill_select(self._meanings, {NO_COLUMN: text("word-lists.column.none")} | others, meanings)

        parts = dict.fromkeys(layout.words or set(columns) - layout.others.keys(), "word")
        parts[meanings] = "meaning"
        shown = [n for place, n in enumerate(columns) if place < COLUMNS_SHOWN or n in (only, meanings)]
        grid = find(self._panel, "word-table")
        grid.replaceChildren()
        for number, row in enumerate(rows[:ROWS_SHOWN]):
            line = grid.insertRow()
            for column in shown:
                cell = _element("th" if layout.header and not number else "td", row.get(column, ""))
                cell.className = parts.get(column, "")
                line.append(cell)


def fill_select(select: Js, labels: Mapping[int, str] | Mapping[str, str], chosen: object) -> None:
    select.replaceChildren()
    for value, label in labels.items():
        option = _element("option", label)
        option.value = str(value)
        select.append(option)
    select.value = str(chosen)


def _element(tag: str, content: str) -> Js:
    element = document.createElement(tag)
    element.textContent, element.dir = content, "auto"
    return element


def _chip(word: str, meaning: str) -> Js:
    chip = _element("li", word)
    if meaning:
        chip.append(" ", _element("small", meaning))
    return chip


def _left_out_row(cell: LeftOut) -> Js:
    row = clone("word-lists-left-out")
    line, content, reason = row.children
    say(line, "word-lists.line", line=cell.line)
    content.textContent = cell.text
    say(reason, f"word-lists.reason.{cell.reason}")
    return row
