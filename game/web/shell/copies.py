"""This device's copies of its rooms. They last two hours, and give way to every other record.

A copy is stored as the time of day at which it was saved, a space, and the room's own versioned text.
"""

from contextlib import suppress

from pyodide.ffi import JsException

from game.web.shell.dom import window
from game.web.shell.scope import Scope

PREFIX = "madang.copy."
LIFETIME = 2 * 3600 * 1000  # milliseconds
MOST_ROOMS = 3
SWEEP_EVERY = 60.0


def load(code: str) -> str | None:
    _drop_expired()
    with suppress(JsException, AttributeError):
        return (window.localStorage.getItem(PREFIX + code) or "").partition(" ")[2] or None
    return None


def save(code: str, text: str) -> bool:
    """Says whether it was kept. If not, no earlier copy stays, which would reopen the room as it once was."""
    record = f"{int(window.Date.now())} {text}"
    while not _put(PREFIX + code, record):
        if not drop_oldest(but=code):
            forget(code)
            return False
    while len(_codes()) > MOST_ROOMS:
        drop_oldest(but=code)
    return True


def forget(code: str) -> None:
    with suppress(JsException, AttributeError):
        window.localStorage.removeItem(PREFIX + code)


def drop_oldest(but: str | None = None) -> bool:
    """Makes room for something else. False if there was no copy to drop."""
    codes = [code for code in _codes() if code != but]
    if codes:
        forget(max(codes, key=_age))
    return bool(codes)


def sweep(scope: Scope) -> None:
    """Drops the copies that have expired, now and for as long as `scope` is open."""
    _drop_expired()
    scope.every(SWEEP_EVERY, _drop_expired)


def _drop_expired() -> None:
    for code in _codes():
        if _age(code) >= LIFETIME:
            forget(code)


def _codes() -> list[str]:
    try:
        keys = window.Object.keys(window.localStorage)
    except (JsException, AttributeError):
        return []
    return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]


def _age(code: str) -> int:
    """A copy from the future, after the clock was set back, ages the same way."""
    saved = (window.localStorage.getItem(PREFIX + code) or "")[:16].partition(" ")[0]
    return abs(int(window.Date.now()) - int(saved)) if saved.isdecimal() else LIFETIME


def _put(key: str, record: str) -> bool:
    try:
        window.localStorage.setItem(key, record)
    except (JsException, AttributeError):
        return False
    return True
