"""What a room asks of the device: to stay awake, and to say when the page is about to stop."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException

from game.web.shell.dom import Js, document, window
from game.web.shell.scope import Scope


def keep_awake(scope: Scope) -> None:
    """A browser drops the lock whenever the page is hidden, so it is asked for again on return."""
    if not hasattr(window.navigator, "wakeLock"):
        return
    held: Js = None
    asking = False

    async def request() -> None:
        nonlocal held, asking
        with suppress(JsException):  # refused on a low battery, for one
            held = await window.navigator.wakeLock.request("screen")
        asking = False

    def renew(_: Js = None) -> None:
        nonlocal asking
        if not asking and not document.hidden and (held is None or held.released):
            asking = True
            scope.spawn(request())

    scope.listen(document, "visibilitychange", renew)
    scope.listen(document, "pointerup", renew)  # Safari grants it only after a gesture
    scope.defer(lambda: held and held.release())
    renew()


def before_stopping(scope: Scope, action: Callable[[], object]) -> None:
    """A desktop's hidden tab runs on. A phone's may be suspended at any moment, with no further warning."""

    def on_visibility(_: Js) -> None:
        if document.hidden and window.matchMedia("(hover: none) and (pointer: coarse)").matches:
            action()

    scope.listen(document, "visibilitychange", on_visibility)
    scope.listen(document, "freeze", lambda _: action())
    scope.listen(window, "pagehide", lambda _: action())
