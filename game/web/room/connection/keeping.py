"""Keeps this device's copy of the room up to date, so that the room can be reopened from it."""

from game.core.room.room import Room
from game.core.room.view import Failure, Status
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


class CopyKeeper:
    def __init__(self, scope: Scope, room: Room) -> None:
        self._room = room
        self._revision: object = None
        self._saved_at = self._rest_until = 0.0
        scope.every(LOOK_EVERY, self._look)
        scope.listen(document, "visibilitychange", lambda _: self._save() if document.hidden else None)
        scope.listen(window, "pagehide", lambda _: self._save())
        scope.defer(self._part)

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
        """The copy stays for someone who never got in, or whose seat has moved to another tab."""
        view = self._room.view
        if view.failure in EXPELLED or view.status in SEATED:
            copies.forget(self._room.code)
