"""The one store of what this device keeps: JSON values by name. Blocked, full or corrupt, it never raises.

Small records are in Web Storage, which is written by the time a call returns, so that no reload can overtake
it. Large ones, such as past games, are in IndexedDB and are awaited. The two have names of their own.

Every write says whether it was kept. One rule holds for two tabs: a tab cannot replace a record that another
has written since this one last read it.
"""

from contextlib import suppress
from functools import cache

from pyodide.ffi import JsException, create_once_callable, to_js

from game.core.shell import records
from game.web.shell import copies
from game.web.shell.dom import Js, html, vendor, window
from game.web.shell.downloads import DownloadError, fetch_buffer
from game.web.shell.scope import Scope

PREFIX = "madang."
LARGE = "indexedDB"
# What the site notes for itself. Everything else is somebody's work.
HOUSEKEEPING = ("settings", "mix", "other-language", "nickname", "avatar", "secret", "rooms")
REFUSALS = (JsException, AttributeError, DownloadError, OSError)

# Both by area and name: what storage refused, which lasts as long as the page, and a hash of each record as
# this tab last saw it.
_unsaved: dict[tuple[str, str], str] = {}
_seen: dict[tuple[str, str], int] = {}
_database: list[Js] = []


def watch(page: Scope) -> None:
    """Extends the rule for two tabs to records that this one has never read, such as the first of a kind."""

    def note_as_it_was(event: Js) -> None:
        if event.key and event.key.startswith(PREFIX):
            _seen.setdefault(("localStorage", event.key.removeprefix(PREFIX)), hash(event.oldValue or ""))

    page.listen(window, "storage", note_as_it_was)


def load(name: str, area: str = "localStorage") -> object:
    """The JSON value saved under `name`, or None. The caller checks its shape."""
    return records.decode(load_text(name, area))


def load_text(name: str, area: str = "localStorage") -> str:
    """The record as it is stored, even if it is corrupt."""
    return _unsaved.get((area, name)) or _note(area, name, _stored(name, area))


def save(name: str, value: object, area: str = "localStorage") -> bool:
    """Says whether it will outlast the page. Until then `load` gives it back, unless it `is_stale`."""
    record = records.encode(value)
    if is_stale(name, area) and _stored(name, area) != record:
        return False
    while True:
        try:
            getattr(window, area).setItem(PREFIX + name, record)
        except REFUSALS:
            if area != "localStorage" or not copies.drop_oldest():
                return _refused(area, name, record)
        else:
            return _kept(area, name, record)


def is_stale(name: str, area: str = "localStorage") -> bool:
    """Whether another tab has written it since this one read it. `load` gives the other's, and ends that."""
    is_newer = _is_newer(area, name, _stored(name, area))
    if is_newer:
        _unsaved.pop((area, name), None)
    return is_newer


def remove(name: str, area: str = "localStorage") -> None:
    if not is_stale(name, area):
        _unsaved.pop((area, name), None)
        with suppress(*REFUSALS):
            getattr(window, area).removeItem(PREFIX + name)


def names(start: str = "", area: str = "localStorage") -> list[str]:
    """The names of the records that begin with `start`, corrupt ones included, in order."""
    found = []
    with suppress(*REFUSALS):
        keys = window.Object.keys(getattr(window, area))
        found = [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
    return _among(found, area, start)


async def fetch(name: str) -> object:
    """`load`, for a large record."""
    return (await _fetch_many([name]))[name]


async def fetch_all(start: str) -> dict[str, object]:
    """Each large record whose name begins with `start`, read in one go."""
    return await _fetch_many(await listed(start))


async def _fetch_many(wanted: list[str]) -> dict[str, object]:
    found = dict.fromkeys(wanted, "")
    with suppress(*REFUSALS):
        library, shelf = await _open()
        stored = await library.getMany(to_js(wanted), shelf)
        found = {name: _note(LARGE, name, text or "") for name, text in zip(wanted, stored, strict=True)}
    return {name: records.decode(_unsaved.get((LARGE, name), text)) for name, text in found.items()}


async def put(name: str, value: object) -> bool:
    """`save`, for a large record. True once it is on the disk."""
    record, is_newer = records.encode(value), False

    def unless_newer(stored: str | None) -> str | None:
        nonlocal is_newer
        is_newer = _is_newer(LARGE, name, stored or "") and stored != record
        return stored if is_newer else record

    try:
        library, shelf = await _open()
        await _write(library.update, name, create_once_callable(unless_newer), shelf)
    except REFUSALS:
        return _refused(LARGE, name, record)
    return not is_newer and _kept(LARGE, name, record)


async def erase(name: str) -> None:
    _unsaved.pop((LARGE, name), None)
    with suppress(*REFUSALS):
        library, shelf = await _open()
        await _write(getattr(library, "del"), name, shelf)


async def listed(start: str = "") -> list[str]:
    """`names`, for large records."""
    found = []
    with suppress(*REFUSALS):
        library, shelf = await _open()
        found = list(await library.keys(shelf))
    return _among(found, LARGE, start)


async def _write(function: Js, *arguments: object) -> None:
    """Pyodide would wait for ever on a promise that fails for lack of space, which it takes for no error.

    So `map` makes the call, and the promise stays in JavaScript until it has settled.
    """
    (outcome,) = await window.Promise.allSettled(window.Array.of(0).map(function.bind(None, *arguments)))
    if outcome.status != "fulfilled":
        raise OSError(str(outcome.reason))


async def _open() -> list[Js]:
    if not _database:
        from pyscript import js_import  # the shell is imported before PyScript has started

        url = vendor("idb-keyval.js")
        await fetch_buffer(url)  # A browser may remember for good that an import failed.
        (library,) = await js_import(url)
        _database[:] = library, library.createStore("madang", "records")
    return _database


def _stored(name: str, area: str) -> str:
    with suppress(*REFUSALS):
        return getattr(window, area).getItem(PREFIX + name) or ""
    return ""


def _note(area: str, name: str, stored: str) -> str:
    _seen[area, name] = hash(stored)
    return stored


def _is_newer(area: str, name: str, stored: str) -> bool:
    return bool(stored) and _seen.get((area, name), hash(stored)) != hash(stored)


def _among(found: list[str], area: str, start: str) -> list[str]:
    unsaved = (name for kept_in, name in _unsaved if kept_in == area)
    return sorted(name for name in {*found, *unsaved} if name.startswith(start))


def _refused(area: str, name: str, record: str) -> bool:
    _unsaved[area, name] = record
    html.setAttribute("data-unkept", "")  # the home screen then says so
    return False


def _kept(area: str, name: str, record: str) -> bool:
    _unsaved.pop((area, name), None)
    _note(area, name, record)
    if area != "sessionStorage" and name not in HOUSEKEEPING:
        _ask_to_persist()
    return True


@cache
def _ask_to_persist() -> None:
    """Only once there is something to lose, since Firefox puts the question to the player."""
    with suppress(*REFUSALS):  # plain http has no `navigator.storage`
        window.navigator.storage.persist()
