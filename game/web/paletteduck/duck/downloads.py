"""The things, the duck's eye and its hand. Each is downloaded when first wanted, and kept."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from game.core.paletteduck.duck.eye import Eye
from game.core.paletteduck.duck.hand import Hand
from game.core.words import Things
from game.web.shell.dom import asset
from game.web.shell.downloads import DownloadError, fetch_bytes

Loaded = TypeVar("Loaded")

THINGS = Things()  # empty until `load_things` has filled it

_kept: dict[str, Any] = {}


async def _load(path: str, read: Callable[[bytes], Loaded]) -> Loaded:
    if path not in _kept:
        data = await fetch_bytes(asset(path))
        try:
            if path not in _kept:  # or another caller's download came first
                _kept[path] = read(data)
        except ValueError as error:  # a captive portal's page, say
            raise DownloadError(path) from error
    loaded: Loaded = _kept[path]
    return loaded


async def load_things(*languages: str) -> Things:
    """`THINGS`, with at least these languages. Raises DownloadError, as the others do."""
    wanted = [language for language in dict.fromkeys(languages) if language not in THINGS.languages]
    paths = [f"words/{language}.txt" for language in wanted]
    downloads = asyncio.gather(*(fetch_bytes(asset(path)) for path in paths))
    _, columns = await asyncio.gather(_load("words/things.csv", THINGS.read), downloads)
    for path, column in zip(paths, columns, strict=True):
        try:
            THINGS.add_column(column.decode().splitlines())
        except ValueError as error:
            raise DownloadError(path) from error
    return THINGS


async def load_eye() -> Eye:
    things = await load_things()
    return await _load("duck/eye.bin", lambda weights: Eye(weights, things))


async def load_hand() -> Hand:
    things = await load_things()
    return await _load("duck/hand.bin", lambda pictures: Hand(pictures, things))
