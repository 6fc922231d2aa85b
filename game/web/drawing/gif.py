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
KEEP = 1  # GIF's way of saying that a frame stays under the next


async def make_gif(
    scope: Scope,
    operations: Sequence[Operation],
    compose: Callable[[Js], Js],
    colours: Sequence[int],
    progress: Callable[[float], object],
) -> Js:
    """A blob. `compose` turns the sheet into a frame, a canvas that adds `colours`. Raises DownloadError."""
    gifenc = await _load_gifenc()
    playback, encoder = Playback(scope, operations), gifenc.GIFEncoder()
    await asyncio.sleep(0)
    shown = [list(colour) for colour in palette(operations, [PAPER, *colours])]
    nearest, table = to_js(shown), to_js(shown + [shown[0]] * (COLOURS + 1 - len(shown)))
    count, before = round(playback.seconds * 1000 / FRAME_TIME), b""
    for frame in range(1, count + 1):
        await playback.go_to(frame / count)
        await asyncio.sleep(0)
        canvas = compose(playback.canvas)
        width, height = canvas.width, canvas.height
        rgba = canvas.getContext("2d").getImageData(0, 0, width, height).data
        await asyncio.sleep(0)
        pixels = gifenc.applyPalette(rgba, nearest).to_bytes()
        how = options(
            delay=LAST_FRAME_TIME if frame == count else FRAME_TIME,
            dispose=KEEP,
            **({"transparent": True, "transparentIndex": COLOURS} if before else {"palette": table}),
        )
        encoder.writeFrame(to_js(changes(before, pixels) if before else pixels), width, height, how)
        before = pixels
        progress(frame / count)
        await asyncio.sleep(0)
    encoder.finish()
    return window.Blob.new(to_js([encoder.bytes()]), options(type="image/gif"))


async def _load_gifenc() -> Js:
    url = vendor("gifenc.esm.js")
    await fetch_buffer(url)  # A browser may remember for good that an import failed.
    try:
        return (await js_import(url))[0]
    except JsException as error:
        raise DownloadError(url) from error
