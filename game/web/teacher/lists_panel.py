"""The lists on the teacher's desk: the editor, a list that came by a link, and the ways to send one."""

import asyncio
import re
from collections.abc import Callable, Sequence

from pyodide.ffi import to_js

from game.core.paletteduck.wordlist import WordList, WordListError
from game.core.paletteduck.wordlist.named import MAX_NAME, from_words
from game.core.paletteduck.wordlist.reading import Reading
from game.core.paletteduck.wordlist.writing import write_file
from game.core.teacher import list_link
from game.web.paletteduck.lists import stored
from game.web.paletteduck.lists.editor import Editor
from game.web.paletteduck.lists.files import refuse
from game.web.paletteduck.lists.open_list import OpenList
from game.web.shell import router
from game.web.shell.dom import Js, find, options, window
from game.web.shell.language import clone, say
from game.web.shell.notice import show_error
from game.web.shell.saving import save_blob
from game.web.shell.scope import Scope
from game.web.teacher.share_dialog import DESK, show_link


class ListsPanel:
    def __init__(
        self, scope: Scope, container: Js, rest: str = "", on_change: Callable[[], object] = lambda: None
    ) -> None:
        """`rest` is what follows `#/teacher/`. `on_change` is called when the stored lists' names change."""
        self._scope, self._panel = scope, clone("word-list-desk")
        container.append(self._panel)
        self._found: WordList | None = None
        self._offered: list_link.SharedList | None = None
        self._editor = Editor(scope, find(self._panel, "word-editor"), self._on_read)
        for name, action in (
            ("share-list", lambda: self._when_read(self._share)),
            ("save-list", lambda: self._when_read(self._save)),
            ("keep-list", self._keep),
            ("drop-list", self._drop),
        ):
            self._on_tap(name, action)
        self._on_read(None)
        if not (rest and list_link.ROUTE.startswith(rest.partition("/")[0]) and self._offer(rest)):
            self._editor.show(self._editor.open_list)
        self._editor.shelf.on_change = on_change

    def add(self, name: str, words: Sequence[str], meanings: Sequence[str] = ()) -> None:
        """Keeps a list beside the others and shows it. One that is here already is only shown."""
        named, lists = from_words(name, words, meanings), stored.load_all()
        self._end_offer()
        names = [named.name, *(f"{name[: MAX_NAME - 6]} ({n})" for n in range(2, len(lists) + 2))]
        same = next((n for n, kept in lists.items() if kept.text == named.text and kept.name in names), None)
        found = WordList(list(words), [], [*meanings, *[""] * (len(words) - len(meanings))])
        if same is None:
            taken = {kept.name for kept in lists.values()} - {""}
            named = from_words(next(each for each in names if each not in taken), words, meanings)
        self._editor.stop()
        self._editor.show(OpenList.new(named) if same is None else OpenList(same), Reading(found))
        self._editor.change(self._editor.named)
        self._panel.scrollIntoView(options(block="nearest"))

    def _on_tap(self, name: str, action: Callable[[], object]) -> None:
        self._scope.listen(find(self._panel, name), "click", lambda _: action())

    def _on_read(self, found: WordList | None) -> None:
        self._found, count = found, find(self._panel, "word-count")
        count.dataset.value = str(amount := len(found.words) if found else 0)
        say(count, "word-lists.count", count=amount)

    def _offer(self, rest: str) -> bool:
        try:
            self._offered = shared = list_link.unpack(rest)
        except WordListError as refusal:
            refuse(refusal.cause)
            return False
        named = from_words(shared.name, shared.words, shared.meanings)
        self._editor.show(OpenList.new(named), Reading(WordList(shared.words, [], shared.meanings)))
        find(self._panel, "offered-name").textContent = shared.name
        self._show_offer(True)
        self._scope.after(0, lambda: find(self._panel, "keep-list").focus())  # which scrolls to it
        return True

    def _show_offer(self, is_on: bool) -> None:
        self._panel.toggleAttribute("data-offering", is_on)
        find(self._panel, "list-offer").hidden = not is_on
        find(self._panel, "word-text").readOnly = is_on

    def _end_offer(self) -> None:
        if self._offered:
            self._offered = None
            self._show_offer(False)
            router.rename(DESK)

    def _keep(self) -> None:
        if shared := self._offered:
            self.add(shared.name, shared.words, shared.meanings)
            find(self._panel, "word-lists").focus()

    def _drop(self) -> None:
        self._end_offer()
        self._editor.show(OpenList(stored.last_used()))

    def _when_read(self, send: Callable[[str, WordList], object]) -> None:
        """A tap may come before the last letters have been read."""

        async def wait() -> None:
            while self._editor.task and not self._editor.task.done():
                await asyncio.wait([self._editor.task])
            if self._found:
                send(self._editor.named.name, self._found)
            else:
                show_error("word-list-empty", "word-lists.nothing-to-send")

        self._scope.spawn(wait())

    def _share(self, name: str, found: WordList) -> None:
        try:
            show_link(self._scope, list_link.SharedList(name, found.words, found.meanings))
        except WordListError as refusal:
            refuse(refusal.cause)

    def _save(self, _: str, found: WordList) -> None:
        name = stored.label(self._editor.open_list.number, self._editor.named)
        parts = to_js([to_js(write_file(found.words, found.meanings))])
        blob = window.Blob.new(parts, options(type="text/plain"))
        self._scope.spawn(save_blob(self._scope, blob, re.sub(r'[\\/:*?"<>|]', "_", name) + ".txt"))
