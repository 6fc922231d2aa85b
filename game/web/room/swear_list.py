"""The filter's list, downloaded when a room first wants it."""

import asyncio
import json

from game.core.room.text.filtering import Finder
from game.web.shell import bundles
from game.web.shell.dom import asset
from game.web.shell.downloads import DownloadError, fetch_bytes

PATH = "filter.json"

_kept: list[str] = []
_built: list[Finder] = []


async def load_swear_list() -> tuple[str, ...]:
    """What `Swearing` is built from. Raises DownloadError."""
    if not _kept:
        try:
            _kept[:] = json.loads(await fetch_bytes(asset(PATH)))["entries"]
        except (ValueError, LookupError, TypeError) as error:  # a captive portal's page, say
            raise DownloadError(PATH) from error
    return tuple(_kept)


async def load_finder() -> Finder:
    """What a room finds swearing with. Raises DownloadError."""
    words, module = await asyncio.gather(load_swear_list(), bundles.load("game.core.room.swearing"))
    if not _built:
        _built.append(module.Swearing(words).finds)
    return _built[0]
