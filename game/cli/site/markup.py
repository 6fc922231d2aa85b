"""Gathers the templates and style sheets. Those of a game that does not come early go in a file apart."""

import json
from collections.abc import Collection
from pathlib import Path

from game.cli.project import ROOT, files_in
from game.cli.site import phrases
from game.core.shell.languages import LANGUAGES


def _joined(files: list[Path]) -> str:
    return "\n".join(file.read_text("utf-8") for file in files)


def templates(late: Collection[str]) -> str:
    return _joined([file for file in files_in(ROOT / "static/pages", "*.html") if file.stem not in late])


def styles(late: Collection[str]) -> str:
    sheets = [file for file in files_in(ROOT / "static/css", "*.css") if file.stem not in late]
    return _joined(sorted(sheets, key=lambda path: (path.stem != "base", path.stem)))


def write_late(folder: Path, late: Collection[str]) -> None:
    """What `game.web.shell.late_markup` reads."""
    folder.mkdir()
    for part in late:
        own = {
            "templates": _joined(files_in(ROOT / "static/pages", f"{part}.html")),
            "styles": _joined(files_in(ROOT / "static/css", f"{part}.css")),
            "phrases": {language: phrases.of_part(language, part) for language in LANGUAGES},
        }
        (folder / f"{part}.json").write_text(json.dumps(own, ensure_ascii=False), "utf-8")
