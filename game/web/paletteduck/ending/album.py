"""Turns the game's packed pictures into PNG files, which are held outside Python's heap."""

import asyncio
from collections.abc import Callable

from pyodide.ffi import create_once_callable

from game.core.paletteduck.packing import unpack
from game.core.paletteduck.state import KeptPicture
from game.web.drawing import Playback
from game.web.shell.dom import Js, window
from game.web.shell.scope import Scope


async def paint_all(scope: Scope, pictures: list[KeptPicture], show: Callable[[int, str], object]) -> None:
    """Calls `show` with each picture's turn and URL, which lasts as long as `scope`."""
    for picture in pictures:
        if blob := await as_png(scope, picture):
            show(picture.turn, _url(scope, blob))


async def as_png(scope: Scope, picture: KeptPicture) -> Js:
    """Null if the browser has no memory to spare."""
    painting = scope.child()
    playback = Playback(painting, unpack(picture.packed))
    await playback.go_to(1)
    blob = await asyncio.shield(_png(playback.canvas))
    painting.close()
    return blob


def _png(canvas: Js) -> asyncio.Future[Js]:
    blob: asyncio.Future[Js] = asyncio.get_event_loop().create_future()
    canvas.toBlob(create_once_callable(blob.set_result), "image/png")
    return blob


def _url(scope: Scope, blob: Js) -> str:
    url = str(window.URL.createObjectURL(blob))
    scope.defer(lambda: window.URL.revokeObjectURL(url))
    return url
