"""Turns packed pictures into canvases and PNG files, which are held outside Python's heap."""

import asyncio

from pyodide.ffi import create_once_callable

from game.core.drawing import WIDTH, unpack
from game.web.drawing import Playback
from game.web.shell.dom import Js, window
from game.web.shell.scope import Scope

READY_AHEAD = 4  # the first pictures of a gallery, which are there by the time that it is scrolled to
AHEAD_AFTER = 2.0  # seconds, in which a podium rises
PNGS_KEPT = 40  # a full room's

_pngs: dict[bytes, Js] = {}  # by picture; the one unused for longest is first
_turn = asyncio.Lock()


async def painted(scope: Scope, packed: bytes, width: float = WIDTH) -> Js:
    """A canvas that lasts as long as `scope`: of 1600 × 1200, or less if it will be shown less wide."""
    playback = Playback(scope, unpack(packed), width=width)
    await playback.go_to(1)
    return playback.canvas


async def as_png(scope: Scope, packed: bytes) -> Js:
    """A blob, or null if the browser has no memory to spare."""
    async with _turn:
        if not (blob := _pngs.pop(packed, None) or await _encoded(scope.child(), packed)):
            return blob
        _pngs[packed] = blob
        if len(_pngs) > PNGS_KEPT:
            del _pngs[next(iter(_pngs))]
        return blob


async def _encoded(painting: Scope, packed: bytes) -> Js:
    png: asyncio.Future[Js] = asyncio.get_event_loop().create_future()
    (await painted(painting, packed)).toBlob(create_once_callable(png.set_result), "image/png")
    blob = await asyncio.shield(png)
    painting.close()
    return blob


class Thumbnails:
    """Fills images one after another as they come into view: a class's would keep a slow host busy."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._asked = 0

    def fill(self, image: Js, packed: bytes) -> None:
        """`image` is hidden until then, in a parent that has its size."""

        def begin() -> None:
            waiting.close()
            self._scope.spawn(self._fill(image, packed))

        waiting = self._scope.child()
        waiting.on_first_sight(image.parentElement, begin)
        self._asked += 1
        if self._asked <= READY_AHEAD:
            waiting.after(AHEAD_AFTER, begin)

    async def _fill(self, image: Js, packed: bytes) -> None:
        if blob := await as_png(self._scope, packed):
            url = str(window.URL.createObjectURL(blob))
            self._scope.defer(lambda: window.URL.revokeObjectURL(url))
            image.src, image.hidden = url, False
