"""Saves a picture: to the share sheet where there is one, else as a download, else on screen to be held."""

import asyncio
import re

from pyodide.ffi import JsException, create_once_callable, to_js

from game.web.shell import notice
from game.web.shell.canvas import blank_canvas
from game.web.shell.dom import Js, document, find, options, window
from game.web.shell.language import clone
from game.web.shell.scope import Scope

# Browsers inside other apps ignore a download, or leave the page for it, and nothing but their name says so.
IN_APP = re.compile(
    r"KAKAOTALK|\bLine/|NAVER\(|Instagram|FBA[NV]|MicroMessenger|; wv\)|iP(hone|ad)(?!.*Safari/)"
)
COMPUTER = re.compile("Windows|Macintosh")  # whose share sheets cannot save a file
OFFER_TIME = 8.0

_offering = Scope()


def save_picture(scope: Scope, picture: Js, name: str) -> None:
    """Call it from a tap, with a canvas or a loaded image, which may change as soon as this returns."""
    if picture.tagName == "IMG":
        image, picture = picture, blank_canvas(picture.naturalWidth, picture.naturalHeight)
        picture.getContext("2d").drawImage(image, 0, 0)
    png: asyncio.Future[Js] = asyncio.get_event_loop().create_future()
    picture.toBlob(create_once_callable(png.set_result), "image/png")

    async def save() -> None:
        if blob := await asyncio.shield(png):
            await save_blob(scope, blob, name)
        else:
            notice.show_error("not-saved", "saving.no-memory")

    scope.spawn(save())


async def save_blob(scope: Scope, blob: Js, name: str) -> None:
    """For a picture that is a file already."""
    agent, has_mouse = window.navigator.userAgent, window.matchMedia("(pointer: fine)").matches
    if not (has_mouse and COMPUTER.search(agent)) and await _share(blob, name):
        return
    if IN_APP.search(agent):
        _show(scope, blob)
        return
    link = document.createElement("a")
    link.href, link.download = (url := window.URL.createObjectURL(blob)), name
    link.click()
    # Safari reads the file only after it has asked the player.
    scope.after(60, scope.defer(lambda: window.URL.revokeObjectURL(url)))
    if not has_mouse:
        _offer_to_show(scope, blob)


async def _share(blob: Js, name: str) -> bool:
    """Whether the player was shown a share sheet."""
    navigator = window.navigator
    shared = options(files=[window.File.new(to_js([blob]), name, options(type=blob.type))])
    if not hasattr(navigator, "canShare") or not navigator.canShare(shared):
        return False
    try:
        await navigator.share(shared)
    except JsException as error:
        return error.name in ("AbortError", "InvalidStateError")  # They closed it, or it is open already.
    return True


def _offer_to_show(owner: Scope, blob: Js) -> None:
    """A page is never told that its download was ignored."""
    global _offering
    _offering.close()
    _offering = scope = owner.child()
    offer = clone("saving-offer")
    document.body.append(offer)
    scope.defer(lambda: offer.remove())
    scope.after(OFFER_TIME, scope.close)

    def accept(_: Js) -> None:
        scope.close()
        _show(owner, blob)

    scope.listen(offer, "click", accept)


def _show(owner: Scope, blob: Js) -> None:
    scope, dialog = owner.child(), clone("saving-dialog")
    document.body.append(dialog)
    scope.defer(lambda: dialog.remove())
    scope.listen(dialog, "close", lambda _: scope.close())
    scope.listen(find(dialog, "dismiss"), "click", lambda _: dialog.close())
    # The app around the page does the saving, and cannot read a `blob:` address.
    reader = window.FileReader.new()
    scope.listen(reader, "load", lambda _: find(dialog, "picture").setAttribute("src", reader.result))
    reader.readAsDataURL(blob)
    dialog.showModal()
