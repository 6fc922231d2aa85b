"""Makes the downloads: pictures are painted here, and the worker does the rest."""

import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from pyodide.ffi import to_js

from game.core.history import PastGame, Rows, file_name
from game.core.history.tables import picture_names, results_table
from game.web.gallery import as_png, make_file
from game.web.shell import worker
from game.web.shell.dom import options, window
from game.web.shell.downloads import DownloadError
from game.web.shell.language import text
from game.web.shell.saving import save_blob, show_failure
from game.web.shell.scope import Scope

TYPES = {
    "zip": "application/zip",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
PACKAGES = ("openpyxl",)
PAINTING = 0.8  # of the progress bar

_page = Scope()


def results(game: PastGame, when: float) -> None:
    name = file_name(game.class_name or text(f"games.{game.game}"), game.word_list, _day(when))
    sheets = {text("history.results"): results_table(game, lambda key: text(f"history.table.{key}"))}

    async def make(work: Scope, progress: Callable[[float], object]) -> None:
        work.spawn(_start_worker())
        pictures: dict[str, bytes] = {}
        for done, (turn, path) in enumerate(picture_names(game).items(), 1):
            if not (png := await as_png(work, game.pictures[turn])):
                show_failure(_page, "saving.no-memory")
                return
            pictures[path] = (await png.arrayBuffer()).to_bytes()
            progress(PAINTING * done / len(game.pictures))
        date = time.localtime(when)[:6]
        packed = worker.call(
            "game.core.history.workbook:download", name, sheets, pictures, date, packages=PACKAGES
        )
        await _save(packed, name, "zip")

    make_file((name, game), make)


def workbook(title: str, sheets: Mapping[str, Rows], when: float) -> None:
    name = file_name(title, _day(when))

    async def make(*_: object) -> None:
        await _save(
            worker.call("game.core.history.workbook:workbook", sheets, packages=PACKAGES), name, "xlsx"
        )

    make_file(name, make)


async def _start_worker() -> None:
    """It takes seconds to start, which it can do while the pictures are painted."""
    with suppress(DownloadError):  # the call that matters will say so
        await worker.call("game.core.history.workbook:workbook", {"_": []}, packages=PACKAGES)


async def _save(packed: Awaitable[bytes], name: str, kind: str) -> None:
    try:
        blob = window.Blob.new(to_js([to_js(await packed)]), options(type=TYPES[kind]))
    except DownloadError:
        show_failure(_page, "history.no-download")
    else:
        await save_blob(_page, blob, f"{name}.{kind}")


def _day(when: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(when))
