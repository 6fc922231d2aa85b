"""The filter's list, downloaded when a room first wants it."""

import json

from game.web.shell.dom import asset
from game.web.shell.downloads import DownloadError, fetch_bytes

PATH = "filter.json"

_kept: list[str] = []


async def load_swear_list() -> tuple[str, ...]:
    """What `Swearing` is built from. Raises DownloadError."""
    if not _kept:
        try:
            _kept[:] = json.loads(await fetch_bytes(asset(PATH)))["entries"]
        except (ValueError, LookupError, TypeError) as error:  # a captive portal's page, say
            raise DownloadError(PATH) from error
    return tuple(_kept)
