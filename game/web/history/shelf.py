"""Past games in the device's store.

Each is three records, so that a list of games reads no results, and a class's table no pictures. The label is
written last and erased first: a game is listed only if the rest is there.
"""

import asyncio
from contextlib import suppress
from dataclasses import replace

from pyodide.ffi import JsException

from game.core.history.records import RECORDS, Label, PastGame, Pictures, read
from game.web.shell import notice, storage
from game.web.shell.clock import moment
from game.web.shell.dom import window
from game.web.shell.scope import Scope

LABEL, RESULTS, PICTURES = "history.label.", "history.results.", "history.pictures."
SHORT = 10_000_000  # bytes left, which hold some twenty lessons

_page = Scope()  # a write outlives the screen that asked for it
_turn = asyncio.Lock()
_waiting: dict[str, tuple[PastGame, bool]] = {}


def keep(game_id: str, game: PastGame, *, may_lose_players: bool = True) -> None:
    """Writes over what was kept under that id. The person is told if it fails, or if space is short."""
    if game_id not in _waiting:
        _page.spawn(_write(game_id))
    _waiting[game_id] = game, may_lose_players


async def _write(game_id: str) -> None:
    async with _turn:
        game, may_lose_players = _waiting.pop(game_id)
        before = await label(game_id)
        if before and len(game.players) < before.players and not may_lose_players:
            return
        game = game.filed_as(before) if before else game
        records: dict[str, Pictures | PastGame | Label] = {
            PICTURES: Pictures(game.pictures),
            RESULTS: replace(game, pictures={}),
            LABEL: game.label(game_id, before.when if before else moment().wall),
        }
        kept = [await _put(start + game_id, RECORDS.encode(record)) for start, record in records.items()]
    if not all(kept):
        notice.show_error("history-not-kept", "history.not-kept", lambda: keep(game_id, game))
    elif not before and await is_short_of_space():
        notice.show_error("history-short", "history.short")


async def _put(name: str, record: str) -> bool:
    """Only the tab that has the seat keeps a game, so this is newer than what another tab wrote."""
    await storage.fetch(name)
    return await storage.put(name, record)


async def is_short_of_space() -> bool:
    with suppress(JsException, AttributeError):  # plain http has no `navigator.storage`
        space = await window.navigator.storage.estimate()
        return bool(space.quota - space.usage < SHORT)
    return False


async def labels() -> list[Label]:
    """Newest first."""
    async with _turn:
        found = (read(Label, stored) for stored in (await storage.fetch_all(LABEL)).values())
    return sorted(filter(None, found), key=lambda each: -each.when)


async def has(game_id: str) -> bool:
    """Once all that has been given to `keep` is written."""
    await asyncio.sleep(0)  # in which those writes take their turns
    async with _turn:
        return await label(game_id) is not None


async def label(game_id: str) -> Label | None:
    return read(Label, await storage.fetch(LABEL + game_id))


async def results(game_id: str) -> PastGame | None:
    """Without its pictures."""
    return read(PastGame, await storage.fetch(RESULTS + game_id))


async def whole(game_id: str) -> PastGame | None:
    game, pictures = await results(game_id), read(Pictures, await storage.fetch(PICTURES + game_id))
    return replace(game, pictures=pictures.packed) if game and pictures else game


async def delete(game_id: str) -> None:
    async with _turn:
        for start in (LABEL, RESULTS, PICTURES):
            await storage.erase(start + game_id)
