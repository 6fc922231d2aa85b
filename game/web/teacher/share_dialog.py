"""A list's link: to copy, to pass to another app, or to scan."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.core.teacher.list_link import SharedList, pack
from game.web.room import open_dialog
from game.web.shell.dom import Js, document, find, options, window
from game.web.shell.language import say
from game.web.shell.qr import draw_qr
from game.web.shell.scope import Scope

DESK = "#/teacher"
LONGEST_QR = 1_200  # characters; a denser code does not scan from a phone's screen


def show_link(owner: Scope, shared: SharedList) -> None:
    """Raises WordListError if the list is too large for one."""
    url = f"{window.location.origin}{window.location.pathname}{DESK}/{pack(shared)}"
    if document.querySelector(".list-share"):  # a second tap, while the list was being read
        return
    scope, dialog = open_dialog(owner, "word-list-share")
    box = find(dialog, "list-link")
    box.value = box.dataset.value = url
    say(find(dialog, "shared-count"), "word-lists.count", count=len(shared.words))
    find(dialog, "shared-name").textContent = shared.name
    find(dialog, "list-qr").toggleAttribute("hidden", len(url) > LONGEST_QR)
    find(dialog, "no-qr").hidden = len(url) <= LONGEST_QR
    find(dialog, "send-link").hidden = not hasattr(window.navigator, "share")
    scope.listen(box, "focus", lambda _: box.select())
    scope.listen(find(dialog, "copy-link"), "click", lambda _: scope.spawn(_copy(dialog, box)))
    scope.listen(find(dialog, "send-link"), "click", lambda _: scope.spawn(_send(url)))
    if len(url) <= LONGEST_QR:
        scope.spawn(_draw_qr(find(dialog, "list-qr"), url))


async def _copy(dialog: Js, box: Js) -> None:
    try:
        await window.navigator.clipboard.writeText(box.value)
        is_copied = True
    except (JsException, AttributeError):  # plain http has no clipboard
        box.select()
        is_copied = document.execCommand("copy")
    say(find(dialog, "link-note"), "room.copied" if is_copied else "room.copy.manual")


async def _send(url: str) -> None:
    with suppress(JsException):  # it was closed
        await window.navigator.share(options(url=url))


async def _draw_qr(picture: Js, url: str) -> None:
    picture.toggleAttribute("hidden", not await draw_qr(picture, url, correction="LOW"))
