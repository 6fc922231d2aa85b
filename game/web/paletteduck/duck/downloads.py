"""The duck's eye and its hand. Each is downloaded when first wanted, and kept."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.core.paletteduck.duck.eye import Eye
from game.core.paletteduck.duck.hand import Hand
from game.web.shell.dom import asset
from game.web.shell.downloads import DownloadError, fetch_bytes
from game.web.words import load_things, loaded_things

Loaded = TypeVar("Loaded")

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


async def load_eye() -> Eye:
    await load_things()
    return await _load("duck/eye.bin", lambda weights: Eye(weights, loaded_things))


async def load_hand() -> Hand:
    things = await load_things()
    return await _load("duck/hand.bin", lambda pictures: Hand(pictures, things))
