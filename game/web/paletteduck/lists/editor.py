"""The editor of own word lists, in the lobby and on the teacher's desk: one list, kept as it is changed."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from game.core.paletteduck.wordlist import WordList
from game.core.paletteduck.wordlist.named import Choices, NamedList
from game.core.paletteduck.wordlist.reading import Reading
from game.web.paletteduck.lists import stored
from game.web.paletteduck.lists.columns import ColumnChooser
from game.web.paletteduck.lists.files import FileOpener
from game.web.paletteduck.lists.open_list import OpenList
from game.web.paletteduck.lists.preview import Preview
from game.web.paletteduck.lists.reading import read_list
from game.web.paletteduck.lists.shelf import Shelf
from game.web.paletteduck.lists.text_box import TextBox
from game.web.shell.dom import Js, find
from game.web.shell.downloads import DownloadError
from game.web.shell.language import clone, say
from game.web.shell.notice import show_error
from game.web.shell.scope import Scope

TYPING_PAUSE = 0.4


class Editor:
    def __init__(self, scope: Scope, container: Js, on_read: Callable[[WordList | None], object]) -> None:
        """`on_read` is told the words after each reading, or None if there are none."""
        self.root, self._on_read = clone("word-list-editor"), on_read
        container.append(self.root)
        self.open_list = OpenList(stored.last_used())
        self.is_shown = False
        self.task: asyncio.Future[None] | None = None  # the latest reading
        self._sound = self.open_list.named  # as it last had words, or was blank
        self._box = TextBox(scope, self.root, self._on_text)
        self._preview = Preview(scope, self.root)
        self._columns = ColumnChooser(scope, self.root, self._on_choice)
        self.shelf = Shelf(scope, self.root, lambda: self.open_list, self.show, self.change)
        self.files = FileOpener(scope, self.root, self.start, self._on_file)
        scope.defer(self.stop)

    @property
    def named(self) -> NamedList:
        return self.open_list.named

    def show(self, open_list: OpenList, reading: Reading | None = None, is_news: bool = True) -> None:
        """Reads it, unless that has been done. Only news goes to `on_read`."""
        self.open_list, self._sound = open_list, open_list.named
        self._box.show(open_list.named.text)
        if reading and self.is_shown:  # A list that comes from outside has changed no other.
            self.shelf.fill()
        else:
            self.shelf.refresh()
        self.is_shown = True
        self.files.forget()
        self._tell("word-unsaved", "")
        self._columns.show(None)
        self._preview.show(Reading().found)
        if reading:
            self._take(reading, is_news)
        else:
            self.start(lambda: self._read(is_news=is_news))

    def change(self, named: NamedList) -> None:
        """Stores it at once, since the page may be closed before it has been read."""
        self.open_list.named = named
        self._sound = replace(self._sound, name=named.name, mixed_with=named.mixed_with)
        self._keep(named)

    def start(self, work: Callable[[], Awaitable[None]]) -> None:
        """In place of any reading that is under way."""

        async def run() -> None:
            try:
                await work()
            except DownloadError:
                show_error("word-list-download", "word-lists.no-reader", lambda: self.start(work))

        def finish(task: asyncio.Future[None]) -> None:
            find(self.root, "word-reading").hidden = task is self.task
            if not task.cancelled():
                task.result()  # a failure must reach the console

        self.stop()
        find(self.root, "word-reading").hidden = False
        self.task = asyncio.ensure_future(run())
        self.task.add_done_callback(finish)

    def stop(self) -> None:
        if self.task:
            self.task.cancel()

    async def _read(self, pause: float = 0, is_news: bool = True) -> None:
        await asyncio.sleep(pause)
        self._take(await read_list(self.named), is_news)

    def _take(self, reading: Reading, is_news: bool) -> None:
        self._tell("word-problem", reading.refusal and f"word-lists.refused.{reading.refusal}")
        if not reading.refusal:
            self._sound = self.named
        elif self._sound != self.named and not self._sound.is_blank:
            self._keep(self._sound)
        self._columns.show(reading.table, is_chosen=self.named.choices.words is not None)
        self._preview.show(reading.found)
        if is_news:
            self._on_read(reading.found if reading.found.words else None)

    def _keep(self, named: NamedList) -> None:
        if (kept := self.open_list.save(named)) == "kept":
            self.shelf.note_saved(named)
        else:
            self._tell("word-unsaved", f"word-lists.{kept}")
            self.shelf.refresh()

    def _tell(self, name: str, key: str) -> None:
        find(self.root, name).hidden = not key
        if key:
            say(find(self.root, name), key)

    def _on_text(self, text: str, is_another: bool) -> None:
        self.files.forget()  # or another encoding would undo the typing
        is_another = is_another or not text.strip()
        self.change(replace(self.named, text=text, choices=Choices() if is_another else self.named.choices))
        self.start(lambda: self._read(TYPING_PAUSE))

    def _on_choice(self, choose: Callable[[Choices], Choices]) -> None:
        self.change(replace(self.named, choices=choose(self.named.choices)))
        self.start(self._read)

    def _on_file(self, named: NamedList, reading: Reading, is_again: bool) -> None:
        named = replace(named, mixed_with=self.named.mixed_with)
        if not is_again:  # or the list that the file replaced could not be brought back
            self.open_list = self.shelf.place_for(named.name)
        self.open_list.named = named
        self.show(self.open_list, reading, is_news=False)
        self._keep(named)
        self._on_read(reading.found if reading.found.words else None)
