"""Downloads of results. The code that makes them is fetched when one is first asked for."""

from collections.abc import Mapping

from game.core.history import PastGame, Rows
from game.web.shell import bundles
from game.web.shell.clock import moment
from game.web.shell.downloads import DownloadError
from game.web.shell.saving import show_failure
from game.web.shell.scope import Scope

_page = Scope()


def save_results(game: PastGame, when: float | None = None) -> None:
    """One zip, of a workbook and every picture. `when` it was played is now, unless given."""
    _page.spawn(_ask("results", game, moment().wall if when is None else when))


def save_workbook(title: str, sheets: Mapping[str, Rows]) -> None:
    _page.spawn(_ask("workbook", title, sheets, moment().wall))


async def _ask(job: str, *arguments: object) -> None:
    try:
        getattr(await bundles.load("game.web.history.packing"), job)(*arguments)
    except DownloadError:
        show_failure(_page, "history.no-download")
