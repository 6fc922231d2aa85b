"""Keeps this device's copy of the room up to date, so that the room can be reopened from it."""

from game.core.room.room import Room
from game.core.room.view import Failure, Status
from game.web.room.session import Session
from game.web.shell import copies
from game.web.shell.clock import now
from game.web.shell.dom import document, window
from game.web.shell.scope import Scope

LOOK_EVERY = 1.0
REFRESH = 60.0  # a copy's two hours run from its last saving, so a quiet room saves too
LONGEST_REST = 10.0
TIME_SHARE = 0.03  # a slow device with a large room saves less often, rather than stutter
SEATED = (Status.CONNECTED, Status.RECONNECTING)
EXPELLED = (Failure.REMOVED, Failure.VOTED_OUT)

_just_left: dict[str, str | None] = {}  # by code. In memory alone, since the device may be shared


def load_copy(code: str) -> str | None:
    """A room that was left counts only if Back or Forward has led here, to an entry that the room marked."""
    left = _just_left.pop(code, None)
    return copies.load(code) or (left if window.history.state else None)


class CopyKeeper:
    def __init__(self, scope: Scope, room: Room, session: Session) -> None:
        self._room = room
        self._charter: object = None
        self._revision: object = None
        self._saved_at = self._rest_until = 0.0
        scope.every(LOOK_EVERY, self._look)
        scope.listen(document, "visibilitychange", lambda _: self._save() if document.hidden else None)
        scope.listen(window, "pagehide", lambda _: self._save())
        session.on_view(scope, self._follow_charter)
        scope.defer(self._part)

    def _follow_charter(self) -> None:
        """At once, so that no crash makes an owner forget what they have signed."""
        view = self._room.view
        charter = view.owner, view.locked, [seat.id for seat in view.seats if seat.removed]
        if charter != self._charter and view.status in SEATED:
            self._charter = charter
            self._save()

    def _look(self) -> None:
        stale = self._room.revision != self._revision or now() - self._saved_at > REFRESH
        if stale and now() >= self._rest_until:
            self._save()

    def _save(self) -> None:
        room = self._room
        if room.view.status not in SEATED:
            return
        self._revision, self._saved_at = room.revision, now()
        text = room.copy()
        kept = text is not None and copies.save(room.code, text)
        rest = (now() - self._saved_at) / TIME_SHARE if kept else LONGEST_REST
        self._rest_until = self._saved_at + min(rest, LONGEST_REST)

    def _part(self) -> None:
        """The copy stays for the last to leave, for someone who never got in, and for another tab."""
        room, view = self._room, self._room.view
        if view.failure in EXPELLED:
            copies.forget(room.code)
        elif not any(seat.here and not seat.computer and seat.id != view.me for seat in view.seats):
            self._save()
        elif view.status in SEATED:
            _just_left.clear()
            _just_left[room.code] = room.copy()
            copies.forget(room.code)
