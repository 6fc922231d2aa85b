"""The panel that backs up what this device keeps, and restores it. Load it by `bundles.load`."""

from collections.abc import AsyncIterator, Awaitable, Callable

from pyodide.ffi import JsException, to_js

from game.core.shell.backup.file import MOST_BYTES, PIECE, Reader, Record, Refused, Writer
from game.core.shell.backup.merging import Kind, kind_of, merged
from game.web.shell import saving, storage
from game.web.shell.dom import Js, find, options, window
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope


def mount(scope: Scope, root: Js, on_restored: Callable[[], object]) -> None:
    root.append(page := clone("backup"))
    Panel(scope, page, on_restored)


class Panel:
    def __init__(self, scope: Scope, page: Js, on_restored: Callable[[], object]) -> None:
        self._scope, self._page, self._on_restored = scope, page, on_restored
        self._chooser = find(page, "file")
        scope.listen(find(page, "back-up"), "click", lambda _: scope.spawn(self._run(self._back_up)))
        scope.listen(find(page, "restore"), "click", lambda _: self._chooser.click())
        # Leaving the screen must not cut a restore in half.
        scope.listen(self._chooser, "change", lambda _: Scope().spawn(self._run(self._restore)))

    async def _run(self, work: Callable[[], Awaitable[None]]) -> None:
        self._set_busy(True)
        self._tell("working")
        try:
            await work()
        except Refused as refusal:
            self._tell(refusal.cause, megabytes=MOST_BYTES // 10**6)
        except JsException:
            self._tell("failed")
        finally:
            self._chooser.value = ""  # so that the same file can be chosen again
            self._set_busy(False)

    def _set_busy(self, busy: bool) -> None:
        for name in ("back-up", "restore"):
            find(self._page, name).disabled = busy

    def _tell(self, outcome: str, **values: int) -> None:
        line = find(self._page, "outcome")
        line.dataset.value = outcome
        say(line, f"backup.{outcome}", **values)
        find(self._page, "own-games").hidden = True

    async def _back_up(self) -> None:
        writer, tally = Writer(), Tally()
        pieces = [_blob(writer.begin())]
        async for record in _kept():
            pieces.append(_blob(writer.add(record)))
            tally.add(record.name)
        if len(pieces) == 1:
            self._tell("empty")
            return
        whole = window.Blob.new(
            to_js([*pieces, _blob(writer.end())]), options(type="application/octet-stream")
        )
        self._tell("made", **tally.counts())
        day = window.Date.new().toLocaleDateString("sv")  # which writes 2026-12-31
        await saving.save_blob(self._scope, whole, f"nori-madang-{day}.madang")

    async def _restore(self) -> None:
        if not (file := self._chooser.files.item(0)):
            self._tell("failed")
            return
        async for _ in _records_in(file):  # nothing is written until all of it has been read
            pass
        tally, large, outcome, own_games = Tally(), set(await storage.listed()), "restored", False
        async for record in _records_in(file):
            kind = kind_of(record.name)
            if kind is Kind.HISTORY:
                new = None if record.name in large else record
            else:
                new = merged(record, here := _small_records())
                own_games |= kind is Kind.SAVED and here.get(record.name, record.value) != record.value
            if new and not await _write(new):
                outcome = "no-room"
                break
            if new:
                tally.add(new.name)
        self._tell(outcome, **tally.counts())
        find(self._page, "own-games").hidden = not own_games
        if not self._scope.closed:
            self._on_restored()


class Tally:
    def __init__(self) -> None:
        self._seen: set[tuple[Kind | None, str]] = set()

    def add(self, name: str) -> None:
        kind = kind_of(name)
        self._seen.add((kind, _game_of(name) if kind is Kind.HISTORY else name))

    def counts(self) -> dict[str, int]:
        return {kind.value: sum(each is kind for each, _ in self._seen) for kind in Kind}


def _game_of(name: str) -> str:
    """A past game is several records, each named `history.PART.GAME`."""
    return name.split(".", 2)[2]


def _blob(data: bytes) -> Js:
    """A browser can keep a blob on its disk, where bytes would stay in memory."""
    return window.Blob.new(to_js([data]))


def _small_records() -> dict[str, object]:
    return {name: storage.load(name) for name in storage.names() if kind_of(name)}


async def _kept() -> AsyncIterator[Record]:
    for name, value in _small_records().items():
        if value is not None:
            yield Record(name, value)
    large = (name for name in await storage.listed() if kind_of(name) is Kind.HISTORY)
    # A game's label goes last, so that a restore which runs out of room lists no game that is not whole.
    for name in sorted(large, key=lambda name: (_game_of(name), ".label." in name)):
        if (value := await storage.fetch(name)) is not None:
            yield Record(name, value)


async def _records_in(file: Js) -> AsyncIterator[Record]:
    reader = Reader(file.size)
    for start in range(0, file.size, PIECE):
        for record in reader.take((await file.slice(start, start + PIECE).arrayBuffer()).to_bytes()):
            yield record
    reader.end()


async def _write(record: Record) -> bool:
    """What storage refuses is taken back, or it would look restored until the page closed."""
    name, value = record
    if kind_of(name) is Kind.HISTORY:
        if not (kept := await storage.put(name, value)):
            await storage.erase(name)
        return kept
    before = storage.load(name)
    if not (kept := storage.save(name, value)):
        storage.remove(name) if before is None else storage.save(name, before)
    return kept
