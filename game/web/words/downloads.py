"""The facts of the things and each language's words, fetched once when they are first wanted."""

import asyncio

from game.core.words import Things
from game.web.shell.dom import asset
from game.web.shell.downloads import DownloadError, fetch_bytes

_loaded = Things()


def loaded_things() -> Things:
    """The things in the languages that have come so far. A match keeps this function, to see later ones."""
    return _loaded


async def load_things(*languages: str) -> Things:
    """The things in at least these languages. Raises DownloadError."""
    global _loaded
    paths = [] if _loaded else ["words/things.csv"]
    paths += [f"words/{code}.txt" for code in dict.fromkeys(languages) if code not in _loaded.languages]
    files = await asyncio.gather(*(fetch_bytes(asset(path)) for path in paths))
    for path, data in zip(paths, files, strict=True):
        try:
            if path.endswith(".txt"):
                _loaded = _loaded.with_column(data.decode().splitlines())
            elif not _loaded:  # else another caller's download came first
                _loaded = Things(data)
        except ValueError as error:  # a captive portal's page, say
            raise DownloadError(path) from error
    return _loaded
