"""A looping GIF of a picture being drawn, on a card. gifenc does the encoding."""

import asyncio
from collections.abc import Callable, Sequence

from pyodide.ffi import JsException, to_js
from pyscript import js_import

from game.core.drawing import PAPER, Operation
from game.core.drawing.gif import COLOURS, changes, palette
from game.web.drawing.playback import Playback
from game.web.shell.dom import Js, options, vendor, window
from game.web.shell.downloads import DownloadError, fetch_buffer
from game.web.shell.scope import Scope

FRAME_TIME, LAST_FRAME_TIME = 100, 2500  # milliseconds
SHOWN_WIDTH = 800  # pixels, at most, of the picture in a frame
KEEP = 1  # GIF's way of saying that a frame stays under the next


class Gif:
    """Takes frames, which are canvases of one size."""

    def __init__(self, gifenc: Js, colours: list[list[int]]) -> None:
        self._gifenc, self._encoder, self._before = gifenc, gifenc.GIFEncoder(), b""
        self._nearest = to_js(colours)
        # gifenc gives all similar pixels the colour of the first that it meets, so it meets the table first.
        self._lead = bytes(level for colour in colours for level in (*colour, 255))
        self._table = to_js(colours + [colours[0]] * (COLOURS + 1 - len(colours)))

    async def add(self, canvas: Js, milliseconds: int) -> None:
        width, height, before = canvas.width, canvas.height, self._before
        rgba = canvas.getContext("2d").getImageData(0, 0, width, height).data
        await asyncio.sleep(0)
        led = window.Uint8Array.new(len(self._lead) + rgba.length)
        led.set(to_js(self._lead))
        led.set(rgba, len(self._lead))
        self._before = pixels = self._gifenc.applyPalette(led, self._nearest).to_bytes()[-width * height :]
        how = options(
            delay=milliseconds,
            dispose=KEEP,
            **({"transparent": True, "transparentIndex": COLOURS} if before else {"palette": self._table}),
        )
        self._encoder.writeFrame(to_js(changes(before, pixels) if before else pixels), width, height, how)
        await asyncio.sleep(0)

    def finish(self) -> Js:
        """A blob."""
        self._encoder.finish()
        return window.Blob.new(to_js([self._encoder.bytes()]), options(type="image/gif"))


async def open_gif(operations: Sequence[Operation], colours: Sequence[int]) -> Gif:
    """It has the inks of `operations` exactly, and `colours`. Raises DownloadError."""
    return Gif(await _load_gifenc(), [list(colour) for colour in palette(operations, [PAPER, *colours])])


async def make_gif(
    scope: Scope,
    operations: Sequence[Operation],
    compose: Callable[[Js], Js],
    colours: Sequence[int],
    progress: Callable[[float], object],
) -> Js:
    """A blob. `compose` turns the sheet into a frame, a canvas that adds `colours`. Raises DownloadError."""
    gif, playback = await open_gif(operations, colours), Playback(scope, operations, width=SHOWN_WIDTH)
    await asyncio.sleep(0)
    count = round(playback.seconds * 1000 / FRAME_TIME)
    for frame in range(1, count + 1):
        await playback.go_to(frame / count)
        await asyncio.sleep(0)
        await gif.add(compose(playback.canvas), LAST_FRAME_TIME if frame == count else FRAME_TIME)
        progress(frame / count)
    return gif.finish()


async def _load_gifenc() -> Js:
    url = vendor("gifenc.esm.js")
    await fetch_buffer(url)  # A browser may remember for good that an import failed.
    try:
        return (await js_import(url))[0]
    except JsException as error:
        raise DownloadError(url) from error
