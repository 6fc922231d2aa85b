"""Every past game, newest first, and the device's backup."""

from game.web.history import shelf
from game.web.history.cards import art, details, title
from game.web.shell import bundles, language, notice
from game.web.shell.dom import Js, find
from game.web.shell.downloads import DownloadError
from game.web.shell.language import clone
from game.web.shell.scope import Scope

FEW = 8  # games, after which a phone would have to scroll far for the backup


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
        labels = await shelf.labels()
        blanks = {game: _blank_card(game).cloneNode for game in {label.game for label in labels}}
        cards = []
        for label in labels:  # A card is one text, since calls into the page are what a long list costs.
            cards.append(card := blanks[label.game](True))
            card.href = f"#/history/{label.id}"
            card.append(f"{title(label)}\n{details(label)}")
        find(self._page, "games").replaceChildren(*cards)
        self._page.toggleAttribute("data-long", len(labels) > FEW)
        find(self._page, "none").hidden = bool(labels)
        find(self._page, "short").hidden = not await shelf.is_short_of_space()


def _blank_card(game: str) -> Js:
    card = clone("history-card")
    find(card, "art").src = art(game)
    return card
