"""Saves a picture: to the share sheet where there is one, else as a download, else on screen to be held.

Any other file is a download, since Android and ChromeOS refuse to share most kinds, whatever `canShare` says.
"""

import asyncio
import re
from collections.abc import Callable

from pyodide.ffi import JsException, create_once_callable, to_js

from game.web.shell.canvas import blank_canvas
from game.web.shell.dom import Js, document, find, options, window
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope

# Browsers inside other apps ignore a download, or leave the page for it, and nothing but their name says so.
IN_APP = re.compile(
    r"KAKAOTALK|\bLine/|NAVER\(|Instagram|FBA[NV]|MicroMessenger|; wv\)|iP(hone|ad)(?!.*Safari/)"
)
COMPUTER = re.compile("Windows|Macintosh")  # whose share sheets cannot save a file
NOTE_TIME = 8.0

_note = Scope()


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
            show_failure(scope, "saving.no-memory")

    scope.spawn(save())


async def save_blob(scope: Scope, blob: Js, name: str) -> None:
    """For a picture that is a file already, or any other file."""
    navigator = window.navigator
    shared = options(files=[window.File.new(to_js([blob]), name, options(type=blob.type))])
    can_share = hasattr(navigator, "canShare") and navigator.canShare(shared)

    async def share(if_refused: Callable[[], object]) -> None:
        try:
            await navigator.share(shared)
        except JsException as error:
            # These two mean that the player closed it, and that it is open already.
            if error.name not in ("AbortError", "InvalidStateError"):
                if_refused()

    def download_picture() -> None:
        _download(scope, blob, name, lambda: _show(scope, blob))

    def ask_for_a_tap() -> None:
        """A share sheet opens only soon after one, and a GIF takes longer than that to make."""
        _show(scope, blob, lambda: scope.spawn(share(download_picture)))

    def share_file() -> None:
        scope.spawn(share(lambda: _explain(scope)))

    if not blob.type.startswith("image/"):
        _download(scope, blob, name, lambda: _explain(scope, share_file if can_share else None))
    elif can_share and not (_has_mouse() and COMPUTER.search(navigator.userAgent)):
        await share(ask_for_a_tap)
    else:
        download_picture()


def show_progress(owner: Scope) -> Callable[[float], object]:
    """Says that a picture is being made, until `owner` closes. The result takes the share that is done."""
    _, note = _open_note(owner, "saving-progress")
    return lambda share: find(note, "progress").setAttribute("value", share)


def show_failure(owner: Scope, key: str) -> None:
    """The page's own banner would lie under a dialog."""
    scope, note = _open_note(owner, "saving-failure")
    say(note, key)
    scope.after(NOTE_TIME, scope.close)


def _has_mouse() -> bool:
    return bool(window.matchMedia("(pointer: fine)").matches)


def _download(scope: Scope, blob: Js, name: str, otherwise: Callable[[], object]) -> None:
    if IN_APP.search(window.navigator.userAgent):
        otherwise()
        return
    link = document.createElement("a")
    link.href, link.download = (url := window.URL.createObjectURL(blob)), name
    link.click()
    # Safari reads the file only after it has asked the player, who may have left this screen by then.
    Scope().after(60, lambda: window.URL.revokeObjectURL(url))
    if not _has_mouse():
        _offer(scope, otherwise)


def _offer(owner: Scope, otherwise: Callable[[], object]) -> None:
    """A page is never told that its download was ignored."""
    scope, offer = _open_note(owner, "saving-offer")
    scope.after(NOTE_TIME, scope.close)

    def accept(_: Js) -> None:
        scope.close()
        otherwise()

    scope.listen(offer, "click", accept)


def _open_note(owner: Scope, template: str) -> tuple[Scope, Js]:
    """One at a time, over any dialog."""
    global _note
    _note.close()
    _note, note = owner.child(), clone(template)
    [document.body, *document.querySelectorAll("dialog[open]")][-1].append(note)
    _note.defer(lambda: note.remove())
    return _note, note


def _open_dialog(owner: Scope, template: str, share: Callable[[], object] | None) -> tuple[Scope, Js]:
    scope, dialog = owner.child(), clone(template)
    document.body.append(dialog)
    scope.defer(lambda: (dialog.close(), dialog.remove()))
    scope.listen(dialog, "close", lambda _: scope.close())
    scope.listen(find(dialog, "dismiss"), "click", lambda _: scope.close())
    find(dialog, "share").hidden, find(dialog, "how").hidden = not share, bool(share)

    def share_now(_: Js) -> None:
        scope.close()
        if share:
            share()

    scope.listen(find(dialog, "share"), "click", share_now)
    dialog.showModal()
    return scope, dialog


def _explain(owner: Scope, share: Callable[[], object] | None = None) -> None:
    """For a file that could not be downloaded."""
    _open_dialog(owner, "saving-file-dialog", share)


def _show(owner: Scope, blob: Js, share: Callable[[], object] | None = None) -> None:
    scope, dialog = _open_dialog(owner, "saving-dialog", share)
    # The app around the page does the saving, and cannot read a `blob:` address.
    reader = window.FileReader.new()
    scope.listen(reader, "load", lambda _: find(dialog, "picture").setAttribute("src", reader.result))
    reader.readAsDataURL(blob)
