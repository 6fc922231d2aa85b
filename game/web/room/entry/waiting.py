"""The card shown on the way into a room, and when that fails."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.room.text.codes import read_code
from game.web.room.connection.check_dialog import open_check
from game.web.room.widgets.inline_error import show_failure
from game.web.shell import notice, updates
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope

# What the card offers for each failure, beside trying again.
REMEDIES = {
    "bad-code": ("correct", "create-room"),
    "no-such-room": ("correct", "create-room", "check"),
    "room-full": ("create-room",),
    "room-locked": ("create-room",),
    "removed": ("create-room",),
    "voted-out": ("create-room",),
    "broker-unreachable": ("check", "one-phone"),
    "no-route": ("check", "one-phone"),
    "no-webrtc": ("check", "one-phone"),
    "download-failed": ("check",),
    "different-version": ("update", "create-room"),
}
# An old release can be the cause of these: it may dial a broker or relay that the site has since left.
OUTDATED = ("different-version", "broker-unreachable", "no-such-room", "no-route", "download-failed")
ABOUT_THE_NICKNAME = ("rude-name",)


class Exits(NamedTuple):
    """Where the card can lead."""

    join: Callable[[str], object]
    create: Callable[[], object]
    rename: Callable[[str, str], object] | None = None  # given the room's code, and the failure


class Waiting:
    def __init__(self, scope: Scope, root: Js, code: str | None, exits: Exits) -> None:
        self._scope, self._root, self._card, self._exits = scope, root, clone("room-waiting"), exits
        self._code, self._error = code, scope.child()
        self.seated = False
        self._card.firstElementChild.append(clone("one-phone-offer"))
        self._field = find(self._card, "join-code")
        find(self._card, "code").textContent = self._field.value = code or ""
        scope.listen(find(self._card, "correct"), "submit", self._on_corrected)
        scope.listen(find(self._card, "create-room"), "click", lambda _: exits.create())
        scope.listen(find(self._card, "update"), "click", lambda _: self._update())
        scope.listen(find(self._card, "check"), "click", self._on_check)

    def wait(self, key: str) -> None:
        self._show("busy", key, ())

    def fail(self, kind: str, retry: Callable[[], object] | None = None, trying: bool = False) -> None:
        updates.keep_offline_copy()
        if kind in ABOUT_THE_NICKNAME and self._code and self._exits.rename:
            self._exits.rename(self._code, kind)
            return
        self._show("trying" if trying else "failed", f"room.failure.{kind}", REMEDIES.get(kind, ()))
        self._error = self._scope.child()
        notice.announce(text(f"room.failure.{kind}"))
        show_failure(self._error, find(self._card, "advice"), kind, retry)
        if kind in OUTDATED and not self.seated:
            self._error.spawn(updates.take_if_any())

    def clear(self) -> None:
        self._error.close()

    def _show(self, state: str, title: str, remedies: tuple[str, ...]) -> None:
        self.clear()
        card = self._card
        card.setAttribute("data-value", state)
        say(find(card, "title"), title)
        find(card, "trying").hidden = state != "trying"
        find(card, "code").hidden = "correct" in remedies
        for name in ("correct", "create-room", "check", "update", "one-phone"):
            find(card, name).hidden = name not in remedies
        if not card.isConnected:
            self._root.replaceChildren(card)

    def _update(self) -> None:
        self.wait("room.status.updating")
        self._scope.spawn(updates.take_now())

    def _on_corrected(self, event: Js) -> None:
        event.preventDefault()
        if code := read_code(self._field.value):
            self._exits.join(code)
        else:
            self.fail("bad-code")
            self._field.focus()

    def _on_check(self, event: Js) -> None:
        """Over the card, so that the page goes on trying, and a seat that it has is kept."""
        event.preventDefault()
        open_check(self._scope)
