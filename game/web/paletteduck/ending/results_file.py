"""One download for a teacher to keep: every picture, and the table of results."""

import io
import time
from zipfile import ZipFile, ZipInfo

from pyodide.ffi import to_js

from game.core.paletteduck.results import as_csv, results_table
from game.web.gallery import as_png
from game.web.paletteduck.play.scene import Scene, title
from game.web.shell import language
from game.web.shell.dom import options, window
from game.web.shell.saving import save_blob, show_failure, show_progress
from game.web.shell.scope import Scope

LABELS = ("place", "name", "points", "right", "got", "missed", "drew")


async def save_results(scope: Scope, scene: Scene) -> None:
    work, file, when = scope.child(), io.BytesIO(), time.localtime()
    progress = show_progress(work)
    with ZipFile(file, "w") as archive:
        archive.writestr(ZipInfo("results.csv", when[:6]), _table(scene))
        for number, exhibit in enumerate(scene.gallery, 1):
            if (picture := scene.pictures.get(exhibit.turn)) and picture.packed:
                if not (png := await as_png(work, picture.packed)):
                    work.close()
                    show_failure(scope, "saving.no-memory")
                    return
                name = "-".join([f"{number:02}", *map(_plain, (title(exhibit), scene.name(exhibit.drawer)))])
                archive.writestr(ZipInfo(f"{name}.png", when[:6]), (await png.arrayBuffer()).to_bytes())
            progress(number / len(scene.gallery))
    work.close()
    blob = window.Blob.new(to_js([to_js(file.getvalue())]), options(type="application/zip"))
    await save_blob(scope, blob, f"paletteduck-{when.tm_year}-{when.tm_mon:02}-{when.tm_mday:02}.zip")


def _table(scene: Scene) -> bytes:
    names = {seat.id: seat.name for seat in scene.seats}
    labels = {name: language.text(f"classroom.table.{name}") for name in LABELS}
    rows = results_table(scene.standings, scene.gallery, names, labels, language.current())
    # Where a comma marks decimals, Excel splits a row at semicolons.
    return as_csv(rows, ";" if "," in window.Intl.NumberFormat.new().format(0.5) else ",")


def _plain(text: str) -> str:
    """Fit for any system's file names."""
    return "".join(filter(str.isalnum, text))
