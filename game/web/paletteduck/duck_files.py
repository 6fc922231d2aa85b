"""The things, the duck's eye and its hand. Each is downloaded when first wanted, and kept."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.core.paletteduck.duck.eye import Eye
from game.core.paletteduck.duck.hand import Hand
from game.core.paletteduck.things import Things
from game.web.shell.dom import asset
from game.web.shell.downloads import DownloadError, fetch_bytes

Loaded = TypeVar("Loaded")

_kept: dict[str, Any] = {}


async def _load(path: str, read: Callable[[bytes], Loaded]) -> Loaded:
    if path not in _kept:
        data = await fetch_bytes(asset(path))
        try:
            _kept.setdefault(path, read(data))
        except ValueError as error:  # a captive portal's page, say
            raise DownloadError(path) from error
    loaded: Loaded = _kept[path]
    return loaded


async def load_things() -> Things:
    """Raises DownloadError, as the others do."""
    return await _load("words/things.csv", Things)


async def load_eye() -> Eye:
    things = await load_things()
    return await _load("duck/eye.bin", lambda weights: Eye(weights, things))


async def load_hand() -> Hand:
    things = await load_things()
    return await _load("duck/hand.bin", lambda pictures: Hand(pictures, things))
