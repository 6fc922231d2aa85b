"""The list of languages."""

from collections.abc import Callable
from functools import partial

from game.core.shell.languages import FALLBACK, LANGUAGES
from game.web.shell import language, notice, storage
from game.web.shell.dom import Js, document, find, html, options, window
from game.web.shell.downloads import DownloadError
from game.web.shell.scope import Scope

STORED_OTHER = "other-language"  # which is kept offline beside the fall-back; boot.js reads it


class LanguageControls:
    def __init__(self, scope: Scope, remember: Callable[[str], None]) -> None:
        self._scope, self._remember = scope, remember
        self._list = find(document, "language-list")
        self._download = Scope()
        self._focused: Js = None  # before a pointer opened the list
        for code, each in LANGUAGES.items():
            self._list.append(option := window.Option.new(each.name, code))
            option.lang = each.tag
        scope.listen(self._list, "change", self._on_change)
        # A pointer leaves the focus where it was, so that the keys go on working the game.
        scope.listen(self._list, "pointerdown", self._note_focus)
        scope.listen(self._list, "blur", self._forget_focus)
        language.on_change(scope, self._show)
        self._list.disabled = False
        self._show()

    def _note_focus(self, _: Js) -> None:
        self._focused = document.activeElement

    def _forget_focus(self, _: Js) -> None:
        self._focused = None

    def _on_change(self, _: Js) -> None:
        self._choose(self._list.value)
        if focused := self._focused:
            self._list.blur()
            focused.focus(options(preventScroll=True))

    def _choose(self, code: str) -> None:
        self._download.close()
        if not language.is_here(code):
            self._download = self._scope.child()
            self._download.spawn(self._fetch(code))
            return
        if code != FALLBACK:
            html.dataset.otherLanguage = code
        storage.save(STORED_OTHER, html.dataset.otherLanguage)
        language.switch(code)
        self._remember(code)

    async def _fetch(self, code: str) -> None:
        try:
            await language.load(code)
        except DownloadError:
            self._show()
            notice.show_error("download-failed", "error.no-language", retry=partial(self._choose, code))
        else:
            self._choose(code)

    def _show(self) -> None:
        self._list.value = self._list.dataset.value = language.current()
