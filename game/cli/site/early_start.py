"""What the page's JavaScript needs to know of the site's Python before that has started."""

import json
import runpy
from pathlib import Path
from typing import Any

from game.cli.bytecode.bundling import LIBRARY
from game.cli.project import ROOT
from game.core.shell.relay_passwords import ADDRESS as RELAY_PASSWORDS

A_LINK = "#/room/"


def describe(app: Path, vendor: Path, games: list[Any]) -> dict[str, object]:
    """`downloads` has, by how the URL's fragment begins, the files that Python will ask for at once."""
    needs: dict[str, list[str]] = json.loads((app / "python/needs.json").read_bytes())

    def bundles(*parts: str) -> list[str]:
        names = dict.fromkeys(name for part in parts for name in needs.get(part, ()))
        return [f"assets/{app.name}/python/{name}.zip" for name in names]

    downloads = {f"#/{game.route}": bundles(*["room"] * game.in_rooms, game.part) for game in games}
    in_rooms = [game for game in games if game.in_rooms]
    downloads[A_LINK] = [
        *bundles("room"),
        *("config.json", RELAY_PASSWORDS),
        *(f"assets/{app.name}/bridge.js", f"assets/{vendor.name}/peerjs.min.js"),
        f"assets/{vendor.name}/ed25519.js",
    ]
    first = (vendor / "pyodide.asm.wasm", app / f"python/{LIBRARY}.zip")
    return {
        "bytes": sum(file.stat().st_size for file in first),
        "downloads": downloads,
        "games": [game.route for game in in_rooms],
        "likely": [game.route for game in in_rooms if game.comes_early],  # for a link that names none
        "avatars": list(runpy.run_path(str(ROOT / "game/web/room/widgets/avatars.py"))["AVATARS"].items()),
    }
