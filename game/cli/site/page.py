"""Assembles `index.html` from the page, the parts' templates, the fall-back's phrases and `pyscript.toml`."""

import html
import json
import re
import runpy
import tomllib
from collections import Counter
from pathlib import Path
from string import Template
from typing import Any

from game.cli.project import ROOT, Problem
from game.cli.site import early_start, markup, phrases
from game.cli.site.phrases import catalogue as catalogue
from game.core.shell.languages import FALLBACK, LANGUAGES, USUAL_OTHER

GAMES_FILE = "game/web/shell/games.py"


def read_games(root: Path = ROOT) -> list[Any]:
    """`GAMES` as the file has it now, which may be later than when this command started."""
    try:
        games = list(runpy.run_path(str(root / GAMES_FILE))["GAMES"])
        routes = Counter(game.route for game in games)
    except Exception as error:
        raise Problem(f"{GAMES_FILE} does not give GAMES: {type(error).__name__}: {error}.") from None
    for route, count in routes.items():
        if count > 1:
            raise Problem(f"{GAMES_FILE} has two games at #/{route}, so the second would never open.")
    return games


def late_parts() -> list[str]:
    return [game.part for game in read_games() if not game.comes_early]


def link_assets(text: str, app: Path, vendor: Path) -> str:
    """Points each quoted `static/` and `vendor/` path at its folder in the built site."""
    text = re.sub(r"""(["}]|&quot;)static/""", rf"\1assets/{app.name}/", text)
    return text.replace('"vendor/', f'"assets/{vendor.name}/')


def assemble(app: Path, vendor: Path) -> str:
    """The page, but for `$policy` and `$address`, which depend on where it is put."""
    fallback, late = catalogue(FALLBACK), late_parts()
    page = re.sub(
        r'(data-t="([^"]+)"[^>]*>)(?=</)',
        lambda found: found[1] + html.escape(fallback.get(found[2], found[2])),
        re.sub(r"<!--.*?-->\n", "", (ROOT / "index.html").read_text("utf-8")),
    )
    page = Template(page).safe_substitute(
        templates=markup.templates(late),
        phrases=phrases.as_json(FALLBACK, late).replace("<", "\\u003c"),
        language=FALLBACK,
        other=USUAL_OTHER,
        languages=html.escape(json.dumps({code: each.tag for code, each in LANGUAGES.items()})),
        config=html.escape(json.dumps(tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8")))),
        start=html.escape(json.dumps(early_start.describe(app, vendor, read_games()))),
        pyscript=next(vendor.glob("core-*.js")).name,
        wheels=" ".join(sorted(wheel.name for wheel in vendor.glob("*.whl"))),
    )
    return link_assets(page, app, vendor)
