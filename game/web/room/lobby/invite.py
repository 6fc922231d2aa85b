"""The room's code, link and QR code, and the ways to pass them on."""

import sys

from pyodide.ffi import JsException

from game.web.room.session import Session
from game.web.room.widgets.dialogs import open_dialog
from game.web.shell import notice
from game.web.shell.dom import Js, document, find, options, show_value, window
from game.web.shell.language import clone, say, text
from game.web.shell.qr import draw_qr
from game.web.shell.scope import Scope

NOTE_SECONDS = 4.0
THIS_COMPUTER = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")


class Invite:
    def __init__(self, scope: Scope, container: Js, session: Session) -> None:
        self._scope, self._session, self._code = scope, session, session.view.code
        site = window.location.origin + window.location.pathname
        # The game is a hint, so that a guest fetches its code alone.
        self._link = f"{site}#/room/{self._code}/{session.view.game}"
        self._panel = panel = clone("room-invite")
        self._note = scope.child()
        container.append(panel)
        show_value(find(panel, "room-code"), self._code)
        find(panel, "room-link").value = self._link
        find(panel, "local").hidden = window.location.hostname not in THIS_COMPUTER
        find(panel, "share").hidden = not hasattr(window.navigator, "share")
        scope.listen(find(panel, "room-link"), "focus", lambda event: event.target.select())
        scope.listen(find(panel, "copy-link"), "click", lambda _: scope.spawn(self._copy()))
        scope.listen(find(panel, "share"), "click", lambda _: scope.spawn(self._share()))
        scope.listen(find(panel, "enlarge"), "click", lambda _: scope.spawn(self._enlarge()))
        # A guest's lobby has better things to do at its start, so its code is drawn when asked for.
        if "qrcodegen" in sys.modules or (session.in_charge and not session.view.playing):
            scope.spawn(self._draw_qr())

    async def _draw_qr(self) -> bool:
        drawn = await draw_qr(find(self._panel, "room-qr"), self._link, correction="MEDIUM")
        find(self._panel, "enlarge").toggleAttribute("data-drawn", drawn)
        find(self._panel, "qr-failed").hidden = drawn
        return drawn

    async def _enlarge(self) -> None:
        """For a projector, or a phone held up across a table."""
        button = find(self._panel, "enlarge")
        if button.hasAttribute("aria-busy"):
            return
        button.setAttribute("aria-busy", "true")
        drawn = await self._draw_qr()
        button.removeAttribute("aria-busy")
        if not drawn:
            return
        _, dialog = open_dialog(self._scope, "room-poster")
        picture = find(self._panel, "room-qr").cloneNode(True)
        picture.removeAttribute("data-testid")
        find(dialog, "picture").append(picture)
        find(dialog, "code").textContent = self._code

    async def _copy(self) -> None:
        try:
            await window.navigator.clipboard.writeText(self._link)
            copied = True
        except (AttributeError, JsException):  # plain HTTP, or an in-app browser
            field = find(self._panel, "room-link")
            field.focus()
            field.setSelectionRange(0, len(self._link))
            copied = document.execCommand("copy")
        self._tell("room.copied" if copied else "room.copy.manual")

    async def _share(self) -> None:
        line = text("room.share.text", game=text(f"games.{self._session.view.game}"), code=self._code)
        try:
            await window.navigator.share(options(text=line, url=self._link))
        except JsException as error:
            if error.name != "AbortError":  # which is the person closing the sheet
                await self._copy()

    def _tell(self, key: str) -> None:
        note = find(self._panel, "invite-note")
        self._note.close()
        self._note = self._scope.child()
        say(note, key)
        note.hidden = False
        notice.announce(text(key))
        self._note.after(NOTE_SECONDS, lambda: note.toggleAttribute("hidden", True))
