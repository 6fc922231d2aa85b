"""The licences of everything that the site ships."""

import json
import zipfile
from collections.abc import Iterator

from game.cli import packages
from game.cli.project import ROOT

# Of the lock file's development packages, these are not inside the site's copy of PyScript or PeerJS.
# Pyodide's package has no licence file, so its text is in static/licences.
NOT_BUNDLED = ("axe-core", "matter-js", "@types/emscripten", "svgpath", "pyodide")
NOT_BUNDLED_FONT_TOOLS = (
    "subset-font", "argparse", "fontverter", "harfbuzzjs", "p-limit", "pako", "wawoff2",
    "woff2sfnt-sfnt2woff", "yocto-queue",
)  # fmt: skip
# This licence need not be passed on, and its text swears. static/licences/filter.txt gives the credit.
NO_CONDITIONS = "viet_badwords_filter"
ISC = """Permission to use, copy, modify, and/or distribute this software for any
purpose with or without fee is hereby granted, provided that the above
copyright notice and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY
AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM
LOSS OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE
OR OTHER TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR
PERFORMANCE OF THIS SOFTWARE.
"""


def _notice(licence: str, author: object) -> str:
    """For a package that names its licence and has no file of it."""
    return f"{licence} licence. Copyright (c) {author}\n\n" + (ISC if licence == "ISC" else "")


def _from_npm() -> Iterator[tuple[str, str]]:
    for path, entry in json.loads((ROOT / "package-lock.json").read_bytes())["packages"].items():
        name, folder = path.removeprefix("node_modules/"), packages.node_modules().parent / path
        if (
            entry.get("dev")
            and name not in NOT_BUNDLED + NOT_BUNDLED_FONT_TOOLS
            and "node_modules" not in name
        ):
            files = sorted(file for file in folder.iterdir() if file.name.upper().startswith("LICEN"))
            author = json.loads((folder / "package.json").read_bytes()).get("author")
            yield name, files[0].read_text("utf-8") if files else _notice(entry["license"], author)


def _from_wheels() -> Iterator[tuple[str, str]]:
    for wheel in [*packages.wheels(), *packages.filter_wheels()]:
        with zipfile.ZipFile(wheel) as archive:
            for path in archive.namelist():
                if ("LICENSE" in path or "LICENCE" in path) and not path.startswith(NO_CONDITIONS):
                    own = ".dist-info/" in path
                    yield wheel.name.partition("-")[0] if own else path, archive.read(path).decode()


def collect() -> str:
    kept = [(file.stem, file.read_text("utf-8")) for file in sorted(ROOT.glob("static/licences/*.txt"))]
    texts = [("Nori Madang", (ROOT / "LICENSE").read_text("utf-8")), *kept, *_from_npm(), *_from_wheels()]
    # The byte order mark makes a browser read it as UTF-8, whatever the host says.
    return "\ufeff" + "\n\n".join(f"{'=' * 72}\n{name}\n{'=' * 72}\n\n{text}" for name, text in texts)
