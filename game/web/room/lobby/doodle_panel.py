"""The lobby's card for doodling. The code that draws comes once the lobby is up."""

import asyncio

from game.web.room.lobby.house_rules import HouseRules
from game.web.room.session import Session
from game.web.shell import bundles
from game.web.shell.dom import Js, find
from game.web.shell.downloads import DownloadError
from game.web.shell.language import clone
from game.web.shell.scope import Scope

DELAY, RETRY = 0.2, 5.0


def open_doodles(scope: Scope, container: Js, session: Session) -> None:
    panel = clone("doodle-panel")
    container.append(panel)

    def refresh() -> None:
        container.hidden = not HouseRules(session).doodling

    session.lobby.on_updates(scope, lambda _: refresh())
    refresh()
    scope.spawn(_load(scope, panel, session))


async def _load(scope: Scope, panel: Js, session: Session) -> None:
    await asyncio.sleep(DELAY)
    while True:
        try:
            module = await bundles.load("game.web.room.lobby.doodles")
        except DownloadError:
            find(panel, "not-loaded").hidden = False
            await asyncio.sleep(RETRY)
        else:
            find(panel, "not-loaded").hidden = True
            module.Doodles(scope, panel, session.lobby)
            return
