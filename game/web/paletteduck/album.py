"""This game's finished pictures, kept as PNG files outside Python's heap."""

import asyncio
from collections.abc import Callable

from pyodide.ffi import create_once_callable

from game.core.drawing import HEIGHT, WIDTH
from game.core.paletteduck.commands import Recall
from game.core.paletteduck.state import RECALLED, OldPicture
from game.web.drawing import Sheet
from game.web.room import Session
from game.web.shell import notice
from game.web.shell.canvas import blank_canvas
from game.web.shell.dom import Js, document, window
from game.web.shell.scope import Scope

RECALL_GAP = 0.2


class Album:
    def __init__(self, scope: Scope, session: Session) -> None:
        self._scope, self._session = scope, session
        self._urls: dict[int, asyncio.Future[str]] = {}
        scope.defer(self.empty)

    def keep(self, turn: int, canvas: Js) -> None:
        """The canvas may be painted over as soon as this returns."""
        self._urls[turn] = _png_url(canvas)

    def empty(self) -> None:
        while self._urls:
            self._urls.popitem()[1].add_done_callback(lambda url: window.URL.revokeObjectURL(url.result()))

    async def hand_out(self, turns: list[int], show: Callable[[int, str], object]) -> None:
        """Calls `show` with each picture's URL. Those that this device missed are asked of the host."""
        missing = [turn for turn in turns if turn not in self._urls]
        for turn in turns:
            if turn in self._urls:
                show(turn, await asyncio.shield(self._urls[turn]))
        unasked = missing.copy()
        while missing:
            if unasked:
                self._session.send(Recall(unasked.pop(0)))
            await asyncio.sleep(RECALL_GAP)
            for picture in self._session.replica.log(RECALLED, OldPicture):
                if picture.turn in missing:
                    missing.remove(picture.turn)
                    await self._develop(picture)
                    show(picture.turn, await asyncio.shield(self._urls[picture.turn]))

    async def _develop(self, picture: OldPicture) -> None:
        scope = self._scope.child()
        try:
            sheet = Sheet(scope, blank_canvas(WIDTH, HEIGHT))
            sheet.start(picture.operations)
            while not sheet.paint():
                await asyncio.sleep(0)
            self.keep(picture.turn, sheet.canvas)
        finally:
            scope.close()


def file_name(word: str) -> str:
    return "-".join(filter(None, ["paletteduck", "".join(filter(str.isalnum, word))])) + ".png"


def save_canvas(scope: Scope, canvas: Js, word: str) -> None:
    async def download(encoding: asyncio.Future[str]) -> None:
        if not (url := await asyncio.shield(encoding)):
            notice.show_error("not-saved", "paletteduck.not-saved")
            return
        link = document.createElement("a")
        link.href, link.download = url, file_name(word)
        link.click()
        # Safari reads the file only after it has asked the player.
        scope.after(60, scope.defer(lambda: window.URL.revokeObjectURL(url)))

    scope.spawn(download(_png_url(canvas)))


def _png_url(canvas: Js) -> asyncio.Future[str]:
    """Of the canvas as it is now. Empty if the browser has no memory to spare."""
    url: asyncio.Future[str] = asyncio.get_event_loop().create_future()
    encoded = create_once_callable(
        lambda blob: url.set_result(window.URL.createObjectURL(blob) if blob else "")
    )
    canvas.toBlob(encoded, "image/png")
    return url
