"""Opens a list's file, and opens it again in another encoding or at another sheet."""

from collections.abc import Awaitable, Callable

from pyodide.ffi import JsException

from game.core.paletteduck.wordlist import WordListError
from game.core.paletteduck.wordlist.named import MAX_NAME, NamedList
from game.core.paletteduck.wordlist.reading import Opened, Reading
from game.core.paletteduck.wordlist.textfile import MAX_BYTES, is_guessed
from game.web.paletteduck.lists.elements import fill_select
from game.web.paletteduck.lists.reading import read_file
from game.web.shell.dom import Js, find
from game.web.shell.notice import clear_error, show_error
from game.web.shell.scope import Scope


class FileOpener:
    def __init__(
        self,
        scope: Scope,
        root: Js,
        start: Callable[[Callable[[], Awaitable[None]]], object],
        take: Callable[[NamedList, Reading, bool], object],
    ) -> None:
        """`take` is also told whether this is the open file in another encoding."""
        self._root, self._start, self._take = root, start, take
        self._encoding, self._sheet = find(root, "word-encoding"), find(root, "word-sheet")
        self._file: tuple[str, bytes] | None = None
        self._is_taken = False  # whether that file has become the open list
        self.on_open: Callable[[], object] = lambda: None  # when there is something to look at
        scope.listen(find(root, "word-file"), "change", self._on_file)
        scope.listen(self._encoding, "change", lambda _: self._again(encoding=self._encoding.value))
        scope.listen(self._sheet, "change", lambda _: self._again(sheet=self._sheet.value))

    def forget(self) -> None:
        self._file = None
        find(self._root, "word-encoding-box").hidden = find(self._root, "word-sheet-box").hidden = True

    def _on_file(self, event: Js) -> None:
        if file := event.target.files.item(0):
            self._start(lambda: self._fetch(file))
        event.target.value = ""  # or the same file, mended and chosen again, would raise no event

    def _again(self, encoding: str = "", sheet: str = "") -> None:
        if file := self._file:
            self._start(lambda: self._open(*file, encoding, sheet))

    async def _fetch(self, file: Js) -> None:
        try:
            # One byte past the limit is enough to refuse a file of any size.
            data = bytes((await file.slice(0, MAX_BYTES + 1).arrayBuffer()).to_bytes())
        except JsException:
            refuse("unreadable")
        else:
            self._is_taken = False
            await self._open(file.name.rpartition(".")[0] or file.name, data)

    async def _open(self, name: str, data: bytes, encoding: str = "", sheet: str = "") -> None:
        try:
            opened = await read_file(data, encoding, sheet)
        except WordListError as refusal:
            refuse(refusal.cause)
            if refusal.cause == "encoding":
                self._offer(name, data, Opened("", Reading(), encoding or "?"), is_guess=False)
            return
        reading = opened.reading
        clear_error()
        if reading.refusal:
            refuse(reading.refusal)
        if not reading.refusal or (reading.table and reading.table.is_guess):  # as other columns may do
            # Each sheet is a list of its own.
            ending = f" · {opened.sheet[: MAX_NAME // 2]}" if opened.sheets[1:] else ""
            named = NamedList(name[: MAX_NAME - len(ending)] + ending, opened.text)
            self._take(named, reading, bool(encoding) and self._is_taken)
            self._is_taken = True
        elif not (opened.sheets[1:] or encoding):
            return
        self._offer(name, data, opened, is_guess=not encoding and is_guessed(data, opened.encoding))

    def _offer(self, name: str, data: bytes, opened: Opened, is_guess: bool) -> None:
        self._file, self._encoding.value = (name, data), opened.encoding
        is_plain = data.isascii() and opened.encoding == "utf-8"
        find(self._root, "word-encoding-box").hidden = not opened.encoding or is_plain
        find(self._root, "word-encoding-guess").hidden = not is_guess
        fill_select(self._sheet, {sheet: sheet for sheet in opened.sheets}, opened.sheet)
        find(self._root, "word-sheet-box").hidden = len(opened.sheets) < 2
        self.on_open()


def refuse(cause: str) -> None:
    show_error(f"word-list-{cause}", f"word-lists.refused.{cause}")
