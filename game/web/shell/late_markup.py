"""The templates, styles and phrases of a game that the page leaves out until it is chosen."""

import json

from game.web.shell import language
from game.web.shell.dom import asset, document, window
from game.web.shell.downloads import DownloadError, fetch_bytes
from game.web.shell.games import GAMES

_missing = {game.part for game in GAMES if not game.comes_early}


async def load(part: str) -> None:
    """Does nothing for a part that the page has. Raises DownloadError."""
    if part not in _missing:
        return
    try:
        markup = json.loads(await fetch_bytes(asset(f"markup/{part}.json")))
    except ValueError as error:  # a captive portal's page, say
        raise DownloadError(part) from error
    if part in _missing:  # else another task has fetched it meanwhile
        _missing.remove(part)
        static = asset("")
        document.body.insertAdjacentHTML("beforeend", markup["templates"].replace('"static/', f'"{static}'))
        sheet = window.CSSStyleSheet.new()
        sheet.replaceSync(markup["styles"].replace("url(../", f"url({static}"))
        document.adoptedStyleSheets.push(sheet)
        language.add_phrases(markup["phrases"])
