"""Every past game, newest first, and the device's backup."""

import asyncio

from game.web.history import shelf
from game.web.history.cards import fill_card
from game.web.shell import bundles, language, notice
from game.web.shell.dom import Js, find
from game.web.shell.downloads import DownloadError
from game.web.shell.language import clone
from game.web.shell.scope import Scope

AT_ONCE = 20  # cards, which fill any window; the rest follow


class GameList:
    def __init__(self, scope: Scope, root: Js) -> None:
        self._scope, self._page = scope, clone("history-page")
        self._filling = scope.child()
        root.replaceChildren(self._page)
        language.on_change(scope, self._refresh)
        self._refresh()
        scope.spawn(self._offer_backup())

    async def _offer_backup(self) -> None:
        try:
            backup = await bundles.load("game.web.shell.backup")
        except DownloadError:
            notice.show_error(
                "download-failed", "error.download-failed", lambda: self._scope.spawn(self._offer_backup())
            )
        else:
            backup.mount(self._scope, find(self._page, "backup"), self._refresh)

    def _refresh(self) -> None:
        self._filling.close()
        self._filling = self._scope.child()
        self._filling.spawn(self._fill())

    async def _fill(self) -> None:
        labels, cards, blank = await shelf.labels(), find(self._page, "games"), clone("history-card")
        find(self._page, "none").hidden = bool(labels)
        cards.replaceChildren()
        for number, label in enumerate(labels, 1):
            fill_card(card := blank.cloneNode(True), label)
            card.href = f"#/history/{label.id}"
            cards.append(card)
            if number % AT_ONCE == 0:
                await asyncio.sleep(0)
        find(self._page, "short").hidden = not await shelf.is_short_of_space()
