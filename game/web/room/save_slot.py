"""Where one way to play keeps its unfinished game, so that a reload or a closed tab loses nothing."""

from collections.abc import Callable
from typing import TypeVar

from game.core.room.solo import SAVES, Save
from game.core.room.wire.codec import Malformed
from game.web.shell import clock, notice, storage
from game.web.shell.dom import document, window
from game.web.shell.scope import Scope

T = TypeVar("T")

LOOK_EVERY = 0.4  # seconds
MOST_LOOKS = 12  # for which a game that never pauses goes unsaved


def saved_game(name: str) -> Save | None:
    """One that cannot be read is set aside, and the player is told."""
    if name not in storage.names(name):
        return None
    try:
        return SAVES.decode(str(storage.load(name)))
    except Malformed:
        _set_aside(name)
        return None


def _set_aside(name: str) -> None:
    spoilt = storage.load_text(name)
    storage.remove(name)
    storage.save(name.replace(".saved.", ".set-aside."), spoilt)
    notice.show_error("saved-game-corrupt", "saved.corrupt")


class SaveSlot:
    """A game that is open. A saved one that it replaces stands until this one has something to keep."""

    def __init__(self, name: str, *, resumes: bool, overtaken: Callable[[], object]) -> None:
        """`overtaken` is called when another tab turns out to have played on."""
        found = saved_game(name)
        self._name, self._overtaken = name, overtaken
        self._resumed = found if resumes else None
        self.replaces = None if resumes else found
        self.began = found.began if found and resumes else clock.moment().wall
        self.kept = True  # whether the last save will outlast the page
        self._mark: Callable[[], object] = lambda: None
        self._write: Callable[[], str] = str
        self._saved_at: object = None
        self._seen_at: object = None
        self._looks = 0

    def restore(self, read: Callable[[str], T]) -> T | None:
        """What `read` makes of the saved text. None for a new game, or if `read` raises `Malformed`."""
        if self._resumed:
            try:
                return read(self._resumed.text)
            except Malformed:
                _set_aside(self._name)
                self._resumed, self.began = None, clock.moment().wall
        return None

    def follow(self, scope: Scope, mark: Callable[[], object], write: Callable[[], str]) -> None:
        """Saves what `write` gives whenever `mark` has changed. A mark of None is nothing to come back to."""
        self._mark, self._write = mark, write
        self._saved_at = mark() if self._resumed else None
        scope.every(LOOK_EVERY, self._look)
        scope.listen(window, "pagehide", lambda _: self.keep())
        scope.listen(document, "visibilitychange", lambda _: self.keep())
        scope.defer(self.keep)

    def keep(self) -> None:
        """Saves now, if there is anything new."""
        mark, self._looks = self._mark(), 0
        if mark == self._saved_at:
            return
        self._saved_at = mark
        if mark is None:
            storage.remove(self._name)
            return
        save = Save(self.began, clock.moment().wall, self._write())
        kept_before, self.kept = self.kept, storage.save(self._name, SAVES.encode(save))
        if not self.kept and storage.is_stale(self._name):
            self._overtaken()
        elif kept_before and not self.kept:
            notice.show_briefly("not-kept", "saved.failed")

    def _look(self) -> None:
        """Waits for a lull, since saving a large picture would make the pen stutter."""
        before, self._seen_at = self._seen_at, self._mark()
        self._looks += 1
        if before == self._seen_at or self._looks >= MOST_LOOKS:
            self.keep()
