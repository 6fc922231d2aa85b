"""The choice of word list: a built-in one by language and category, or the owner's own."""

from game.core.paletteduck.commands import UseWords
from game.core.paletteduck.settings import Source, Words
from game.core.paletteduck.state import WORDS
from game.web.paletteduck.duck_files import load_things
from game.web.paletteduck.scene import DuckSession
from game.web.paletteduck.settings_editor import Editor
from game.web.shell import language, storage
from game.web.shell.dom import Js, find
from game.web.shell.downloads import DownloadError
from game.web.shell.language import clone, say
from game.web.shell.notice import show_error
from game.web.shell.scope import Scope

STORED = "paletteduck.word-source"

# Outlives the lobby: a game that is started before its words have arrived waits for them.
_downloads = Scope()


def page_language() -> Source:
    return "ko" if language.current() == "ko" else "en"


class WordPicker:
    def __init__(self, scope: Scope, panel: Js, session: DuckSession) -> None:
        find(panel, "word-picker").replaceChildren(clone("word-lists"))
        self._panel, self._session = panel, session
        self._sources = {box.value: box for box in panel.querySelectorAll("[name=duck-source]")}
        self._categories = {box.value: box for box in panel.querySelectorAll("[name=duck-category]")}
        self._editor = Editor(scope, panel, lambda: self._words, self._use_own)
        self._source: Source | None = None  # what the owner has picked, which may have no words yet
        self._words: Words | None = None
        self._cancel_download = _downloads.defer(lambda: None)
        scope.listen(find(panel, "word-sources"), "change", lambda event: self._pick(event.target.value))
        scope.listen(find(panel, "word-categories"), "change", self._toggle_category)
        language.on_change(scope, self._follow_language)
        session.on_updates(scope, lambda _: self._refresh())
        session.on_view(scope, self._refresh)

    def _pick(self, source: Source) -> None:
        storage.save(STORED, source)
        self._source = source
        if source != "own":
            self._use_built_in(source, self._ticked())
        else:
            self._editor.use_text()
            self._editor.open()
        self._show()

    def _toggle_category(self, event: Js) -> None:
        # With everything ticked, a tap means "just this"; unticking the last one means "everything".
        if len(self._ticked()) == len(self._categories) - 1 and not event.target.checked:
            ticked = [event.target.value]
        else:
            ticked = self._ticked()
        if self._source and self._source != "own":
            # Ticked at once, so that a quick second tap builds on it even when another browser is host.
            for name, box in self._categories.items():
                box.checked = name in ticked or not ticked
            self._use_built_in(self._source, ticked)
            self._show()

    def _ticked(self) -> list[str]:
        return [name for name, box in self._categories.items() if box.checked]

    def _follow_language(self) -> None:
        if self._session.in_charge and self._source != "own" and not storage.load(STORED):
            self._use_built_in(page_language(), self._ticked())

    def _use_first_list(self) -> None:
        """The list last used on this device, or else the page's language."""
        remembered = storage.load(STORED)
        if remembered != "own" or not self._editor.use_text():
            self._use_built_in(
                "ko" if remembered == "ko" else "en" if remembered == "en" else page_language(), []
            )

    def _use_own(self, words: Words) -> None:
        self._cancel_download()
        storage.save(STORED, "own")
        self._source = "own"
        self._session.send(UseWords(words))

    def _use_built_in(self, source: Source, categories: list[str]) -> None:
        self._cancel_download()
        self._source = source
        self._cancel_download = _downloads.spawn(self._download(source, categories or list(self._categories)))

    async def _download(self, source: Source, categories: list[str]) -> None:
        try:
            things = await load_things(source)
        except DownloadError:
            show_error(
                "word-list-download",
                "word-lists.no-download",
                lambda: self._use_built_in(source, categories),
            )
        else:
            entries = things.entries(source, categories)
            self._session.send(UseWords(Words(source, tuple(categories), entries)))

    def _refresh(self) -> None:
        session = self._session
        words = session.replica.state(WORDS, Words)
        if words and (words is not self._words or not session.in_charge):
            self._words = words
            # A built-in list that arrives late must not close the editor under the owner's hands.
            if not (session.in_charge and self._source == "own"):
                self._source = words.source
            for name, box in self._categories.items():
                box.checked = name in words.categories or words.source == "own"
        elif not self._source and session.in_charge and session.connected:
            self._use_first_list()
        self._show()

    def _show(self) -> None:
        panel, words = self._panel, self._words
        for box in self._categories.values():
            box.parentElement.toggleAttribute("data-ticked", box.checked)
        for source, box in self._sources.items():
            box.checked = source == self._source
        find(panel, "word-categories").hidden = self._source in ("own", None)
        find(panel, "word-own").hidden = self._source != "own" or not self._session.in_charge
        if words:
            count = find(panel, "word-count")
            count.dataset.value = str(len(words.entries))
            say(count, f"word-lists.in-use.{words.source}", count=f"{len(words.entries):,}")
