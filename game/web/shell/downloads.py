"""Files fetched from the site itself. A download that stalls fails, so that nothing waits for ever."""

import asyncio
from collections.abc import Callable

from pyodide.ffi import JsException

from game.web.shell.dom import Js, document, find, html, window
from game.web.shell.scope import Scope

PATIENCE = 12.0  # seconds with no byte arriving

_bar = find(document, "loading").querySelector("progress")
_shares: dict[Scope, float] = {}  # how far each download under way has come


class DownloadError(Exception):
    """A file of the site could not be had."""

    status: int | None = None  # if the server answered


async def fetch_buffer(url: str, patience: float = PATIENCE) -> Js:
    scope, request = Scope(), window.AbortController.new()
    try:
        async with asyncio.timeout(None) as limit:
            stop_waiting = scope.after(patience, lambda: limit.reschedule(0))

            def heard(share: float) -> None:
                nonlocal stop_waiting
                _show_progress(scope, share)
                stop_waiting()
                stop_waiting = scope.after(patience, lambda: limit.reschedule(0))

            _show_progress(scope, 0)
            return await _read(url, request.signal, heard)
    except (JsException, TimeoutError) as error:
        request.abort()  # or the browser would queue a retry behind it
        raise DownloadError(url) from error
    finally:
        scope.close()
        del _shares[scope]


async def fetch_bytes(url: str, patience: float = PATIENCE) -> bytes:
    return bytes((await fetch_buffer(url, patience)).to_bytes())


async def _read(url: str, signal: Js, heard: Callable[[float], None]) -> Js:
    response = await window.download(url, signal)  # boot.js may have begun it
    if not response.ok or not response.body:
        error = DownloadError(url)
        error.status = response.status
        raise error
    size, arrived = int(response.headers.get("Content-Length") or 0), 0
    reader = response.clone().body.getReader()
    while not (piece := await reader.read()).done:
        arrived += piece.value.length
        heard(arrived / max(size, arrived, 1))
    return await response.arrayBuffer()


def _show_progress(download: Scope, share: float) -> None:
    """The bar shows while a screen is empty. Until the first screen is open it is boot.js's."""
    _shares[download] = share
    if html.hasAttribute("data-ready"):
        _bar.value = 0.05 + 0.95 * sum(_shares.values()) / len(_shares)
