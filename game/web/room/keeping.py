"""Keeps this device's copy of the room up to date, so that the room can be reopened from it."""

from game.core.room.room import Room
from game.core.room.view import Failure, Status
from game.web.shell import copies
from game.web.shell.clock import now
from game.web.shell.dom import document, window
from game.web.shell.scope import Scope

LOOK_EVERY = 1.0
REFRESH = 60.0  # a copy's two hours run from its last saving, so a quiet room saves too
AFTER_REFUSAL = 15.0
EXPELLED = (Failure.REMOVED, Failure.VOTED_OUT)


class CopyKeeper:
    def __init__(self, scope: Scope, room: Room) -> None:
        self._room = room
        self._revision: object = None
        self._saved_at = self._refused_at = -REFRESH
        scope.every(LOOK_EVERY, self._look)
        scope.listen(document, "visibilitychange", lambda _: self._save() if document.hidden else None)
        scope.listen(window, "pagehide", lambda _: self._save())
        scope.defer(self._part)

    def _look(self) -> None:
        stale = self._room.revision != self._revision or now() - self._saved_at > REFRESH
        if stale and now() - self._refused_at > AFTER_REFUSAL:
            self._save()

    def _save(self) -> None:
        room = self._room
        if room.view.status in (Status.CONNECTED, Status.RECONNECTING) and (text := room.copy()):
            self._revision, self._saved_at = room.revision, now()
            if not copies.save(room.code, text):
                self._refused_at = now()

    def _part(self) -> None:
        """The copy stays for someone who never got in, or whose seat has moved to another tab."""
        view = self._room.view
        if view.failure in EXPELLED or view.status in (Status.CONNECTED, Status.RECONNECTING):
            copies.forget(self._room.code)
