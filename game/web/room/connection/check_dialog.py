"""The connection check over a room, since going to its own page would give up the seat."""

from game.web.room.widgets.dialogs import open_dialog
from game.web.shell import bundles
from game.web.shell.dom import find
from game.web.shell.downloads import DownloadError
from game.web.shell.language import say
from game.web.shell.scope import Scope


def open_check(owner: Scope) -> None:
    scope, dialog = open_dialog(owner, "room-check")

    async def fill() -> None:
        try:
            check = await bundles.load_part("check")
        except DownloadError:
            say(find(dialog, "check"), "room.check.failed")
        else:
            check.show_check(scope, find(dialog, "check"))

    scope.spawn(fill())
