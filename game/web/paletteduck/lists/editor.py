"""The owner's own word lists: typed, pasted or opened from a file, shown as read, and kept on this device."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from pyodide.ffi import JsException

from game.core.paletteduck.dealing.room_list import OWN, Words
from game.core.paletteduck.wordlist import write_words
from game.core.paletteduck.wordlist.named import MAX_NAME, Choices, NamedList
from game.core.paletteduck.wordlist.textfile import MAX_BYTES, WordListError, is_guessed
from game.web.paletteduck.lists.preview import PAGE as PAGE
from game.web.paletteduck.lists.preview import Preview, fill_select
from game.web.paletteduck.lists.reading import SLICE, Reading, read_list, text_of_file
from game.web.paletteduck.lists.stored import Lists
from game.web.shell import language
from game.web.shell.dom import Js, find
from game.web.shell.downloads import DownloadError
from game.web.shell.language import say, text
from game.web.shell.notice import clear_error, show_error
from game.web.shell.scope import Scope

TYPING_PAUSE = 0.4
LONGEST_IN_THE_BOX = 10_000  # characters; a slow phone stalls to lay out more


class Editor:
    def __init__(
        self, scope: Scope, panel: Js, in_use: Callable[[], Words | None], use: Callable[[Words], object]
    ) -> None:
        self._scope, self._panel, self._in_use, self._use = scope, panel, in_use, use
        self._box, self._undo, self._problem, self._encoding = (
            find(panel, f"word-{name}") for name in ("text", "undo", "problem", "encoding")
        )
        self._lists = Lists()
        self._preview = Preview(scope, panel, self._choose)
        self._draft: NamedList | None = None  # the current list as edited, which may have no words
        self._replaced: tuple[int, NamedList] | None = None
        self._file: tuple[str, bytes] | None = None  # kept so that another encoding can be chosen
        self.task: asyncio.Future[None] | None = None  # the latest reading
        scope.defer(self.stop)
        for name, kind, handler in (
            ("word-text", "input", self._on_typing),
            ("word-text", "paste", self._on_paste),
            ("word-show-text", "click", lambda _: self._show_text(self._list.text, always=True)),
            ("word-file", "change", self._open_file),
            ("word-encoding", "change", self._on_encoding),
            ("word-undo", "click", self._bring_back),
            ("word-lists", "change", self._on_list),
            ("word-list-name", "input", self._rename),
            ("word-list-new", "click", self._add),
            ("word-list-delete", "click", self._delete),
            ("word-editor", "toggle", self._on_toggle),
        ):
            scope.listen(find(panel, name), kind, handler)
        language.on_change(scope, lambda: self._show_names() if self._draft else None)

    @property
    def _list(self) -> NamedList:
        return self._draft or self._lists.current

    @property
    def mixed_with(self) -> str:
        return self._list.mixed_with

    @property
    def is_blank(self) -> bool:
        """Whether the list on show has no text."""
        return bool(self._draft and not self._draft.text.strip())

    @property
    def _is_reading(self) -> bool:
        return bool(self.task and not self.task.done())

    def open(self) -> None:
        """It starts closed, since the owner's screen may be on a projector."""
        find(self._panel, "word-editor").open = True

    def use_text(self) -> bool:
        """Gives the room the current list once it is read. False if it is blank."""
        self._show(self._list)
        self._start(self._read)
        return not self.is_blank

    def stop(self) -> None:
        if self.task:
            self.task.cancel()

    def mix(self, built_in: str) -> None:
        self._draft = self._draft and replace(self._draft, mixed_with=built_in)
        self._save(replace(self._lists.current, mixed_with=built_in))

    def _start(self, work: Callable[[], Awaitable[None]]) -> None:
        """In place of any reading that is under way."""

        async def run() -> None:
            try:
                await work()
            except DownloadError:
                show_error("word-list-download", "word-lists.no-reader", lambda: self._start(work))

        def finish(task: asyncio.Future[None]) -> None:
            find(self._panel, "word-reading").hidden = not self._is_reading
            if not task.cancelled():
                task.result()  # a failure must reach the console

        self.stop()
        find(self._panel, "word-reading").hidden = False
        self.task = asyncio.ensure_future(run())
        self.task.add_done_callback(finish)

    async def _read(self, pause: float = 0) -> None:
        await asyncio.sleep(pause)
        await self._take(Reading() if self.is_blank else await read_list(self._list.text, self._list.choices))

    async def _take(self, reading: Reading) -> None:
        """Each of these steps takes a while with a long list, so the page breathes between them."""
        if reading.refusal:
            say(self._problem, f"word-lists.refused.{reading.refusal}")
        self._problem.hidden = not reading.refusal
        await asyncio.sleep(0)
        if not reading.refusal:
            self._save(self._list)
        await self._preview.show(reading)
        if reading.words:
            await asyncio.sleep(SLICE)
            self._use(reading.words)

    def _save(self, named: NamedList) -> None:
        find(self._panel, "word-unsaved").hidden = self._lists.save(named)

    def _show(self, named: NamedList) -> None:
        self._draft = named
        find(self._panel, "word-list-name").value = named.name
        self._show_text(named.text)
        self._show_names()

    def _show_text(self, content: str, always: bool = False) -> None:
        fits = always or len(content) <= LONGEST_IN_THE_BOX
        self._box.value, self._box.hidden = content if fits else "", not fits
        find(self._panel, "word-show-text").hidden = fits

    def _show_names(self) -> None:
        lists = self._lists.all | {self._lists.number: self._list}
        names = {n: lists[n].name.strip() or text("word-lists.list.unnamed", number=n) for n in sorted(lists)}
        fill_select(find(self._panel, "word-lists"), names, self._lists.number)

    def _switch(self, replaced: tuple[int, NamedList] | None = None) -> None:
        """To what has just become the current list."""
        self._replaced, self._undo.hidden, self._draft = replaced, not replaced, None
        self._forget_file()
        self.use_text()

    def _forget_file(self) -> None:
        self._file, find(self._panel, "word-encoding-box").hidden = None, True

    def _on_typing(self, _: Js) -> None:
        self._forget_file()  # or another encoding would undo the typing
        self._draft = replace(self._list, text=self._box.value)
        if self.is_blank:
            self._draft = replace(self._draft, choices=Choices())
        self._start(lambda: self._read(TYPING_PAUSE))

    def _on_paste(self, event: Js) -> None:
        pasted = event.clipboardData.getData("text/plain")
        if len(pasted) > LONGEST_IN_THE_BOX:
            event.preventDefault()
            self._forget_file()
            self._box.setRangeText("\0")
            self._draft = replace(self._list, text=self._box.value.replace("\0", pasted, 1))
            self.use_text()

    def _choose(self, change: Callable[[Choices], Choices]) -> None:
        self._draft = replace(self._list, choices=change(self._list.choices))
        self._start(self._read)

    def _on_list(self, event: Js) -> None:
        self._lists.select(int(event.target.value))
        self._switch()

    def _rename(self, event: Js) -> None:
        self._draft = replace(self._list, name=event.target.value)
        self._save(replace(self._lists.current, name=event.target.value))
        self._show_names()

    def _add(self, _: Js) -> None:
        self._lists.add(NamedList())
        self._switch()
        find(self._panel, "word-list-name").focus()

    def _delete(self, _: Js) -> None:
        deleted = self._lists.number, self._list
        self._lists.delete()
        self._switch(deleted)

    def _bring_back(self, _: Js) -> None:
        if self._replaced:
            self._lists.number, named = self._replaced
            self._save(named)
            self._switch()
            find(self._panel, "word-lists").focus()

    def _on_toggle(self, event: Js) -> None:
        if event.target.open and not self._draft and not self._is_reading:
            self._start(self._preview_list_in_use)

    async def _preview_list_in_use(self) -> None:
        """Shows the room's list and changes nothing. Someone else may have brought it."""
        words, mine = self._in_use(), self._lists.current
        if not words or words.source != OWN:
            return
        reading = await read_list(mine.text, mine.choices)
        if reading.words != words.unmixed():
            theirs = write_words(words.unmixed().entries, words.meanings)
            reading = await read_list(theirs, choices := Choices(header=False))
            mixed_with = find(self._panel, "word-mix").value
            self._lists.add(NamedList(text("word-lists.list.room"), theirs, choices, mixed_with))
        self._show(self._lists.current)
        await self._preview.show(reading)

    def _open_file(self, event: Js) -> None:
        if file := event.target.files.item(0):
            self._start(lambda: self._fetch_file(file))
        # Or the same file, mended and chosen again, would raise no event.
        event.target.value = ""

    def _on_encoding(self, _: Js) -> None:
        if file := self._file:
            self._start(lambda: self._read_file(*file, self._encoding.value))

    async def _fetch_file(self, file: Js) -> None:
        try:
            # One byte past the limit is enough to refuse a file of any size.
            data = bytes((await file.slice(0, MAX_BYTES + 1).arrayBuffer()).to_bytes())
        except JsException:
            _refuse("unreadable")
        else:
            await self._read_file((file.name.rpartition(".")[0] or file.name)[:MAX_NAME], data)

    async def _read_file(self, name: str, data: bytes, chosen: str = "") -> None:
        try:
            content, encoding = await text_of_file(data, chosen)
        except WordListError as refusal:
            _refuse(refusal.cause)
            if refusal.cause == "encoding":
                self._offer_encodings(name, data, chosen, is_guess=False)
            return
        reading = await read_list(content, Choices())
        if not reading.refusal:
            clear_error()
        else:
            _refuse(reading.refusal)
            if not (reading.table and reading.table.layout.is_guess):  # or other columns may do
                return
        self._make_room_for(name)
        self._show(NamedList(name, content, mixed_with=self.mixed_with))
        self._forget_file()
        if encoding and not (data.isascii() and encoding == "utf_8"):
            self._offer_encodings(name, data, encoding, is_guess=not chosen and is_guessed(data, encoding))
        self._reveal()
        await self._take(reading)

    def _make_room_for(self, name: str) -> None:
        """A file replaces the list of its name, or a blank one. Otherwise it is a new list."""
        lists = self._lists
        namesake = next((number for number, named in lists.all.items() if named.name == name), None)
        if namesake is not None:
            lists.number = namesake
        self._replaced = (lists.number, lists.current) if lists.current.text.strip() else None
        self._undo.hidden = not self._replaced
        if namesake is None and self._replaced:
            lists.add(NamedList())

    def _offer_encodings(self, name: str, data: bytes, encoding: str, is_guess: bool) -> None:
        self._file, self._encoding.value = (name, data), encoding
        find(self._panel, "word-encoding-box").hidden = False
        find(self._panel, "word-encoding-guess").hidden = not is_guess
        self._reveal()

    def _reveal(self) -> None:
        find(self._panel, "word-own").hidden = False
        self.open()


def _refuse(cause: str) -> None:
    show_error(f"word-list-{cause}", f"word-lists.refused.{cause}")
