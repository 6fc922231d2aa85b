"""The two folders under `assets/`, each named by its content so that it can be cached for ever."""

import json
import re
import shutil
from pathlib import Path

from game.cli import packages
from game.cli.bytecode import compiler
from game.cli.content import duck_pictures, swear_list, typeface, word_files
from game.cli.project import ROOT, cached, digest, files_in
from game.cli.site import markup, page, phrases

STATIC, GAME = ROOT / "static", ROOT / "game"
FROM_NPM = {
    "pyodide": ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"),
    "@pyscript/core/dist": ("core.js", "core-*.js", "error-*.js"),
    "peerjs/dist": ("peerjs.min.js",),
    "@noble/ed25519": ("index.js",),
    "gifenc/dist": ("gifenc.esm.js",),
    "idb-keyval/dist": ("index.js",),
}
# These go into the page or the top of the site instead.
NOT_ASSETS = ("css", "lang", "pages", "licences", "sw.js", "manifest.webmanifest")


def _seal(folder: Path) -> Path:
    return folder.rename(folder.with_name(f"{folder.name}.{digest(files_in(folder), folder)}"))


def write_vendor(assets: Path) -> Path:
    folder = assets / "vendor"
    folder.mkdir(parents=True)
    modules = packages.node_modules()
    files = [
        file for place, names in FROM_NPM.items() for name in names for file in (modules / place).glob(name)
    ]
    for file in files + packages.wheels():
        content = file.read_bytes()
        if file.suffix == ".js":  # the source maps are not shipped; Pyodide's files stay byte for byte
            content = re.sub(rb"\n//# sourceMappingURL=\S+", b"", content)
        package = file.parents[file.parent.name == "dist"].name
        (folder / (f"{package}.js" if file.name == "index.js" else file.name)).write_bytes(content)
    return _seal(folder)


def _left_out(place: str, names: list[str]) -> list[str]:
    """Hidden files are an editor's or a desktop's, and some hosts would not serve them."""
    return [name for name in names if name.startswith(".") or (Path(place) == STATIC and name in NOT_ASSETS)]


def write_app(assets: Path, vendor: Path, bundles: Path) -> Path:
    folder = assets / "app"
    shutil.copytree(STATIC, folder, ignore=_left_out)
    word_files.write(folder / "words")
    shutil.copy(duck_pictures.pictures_file(), folder / "duck")
    shutil.copy(swear_list.list_file(), folder)
    typeface.write(folder / "fonts")
    late = page.late_parts()
    phrases.write(folder / "lang", late)
    markup.write_late(folder / "markup", late)
    shutil.copytree(bundles, folder / "python")
    style = f"{markup.styles(late)}\n{typeface.styles()}"
    (folder / "site.css").write_text(re.sub(r"""(url\(["']?)\.\./""", r"\1", style), "utf-8")
    for name in ("python.js", "worker.js"):
        starter = (STATIC / name).read_text("utf-8").replace('"vendor/', f'"../{vendor.name}/')
        (folder / name).write_text(starter.replace("PYODIDE_LOCK", _empty_lock()), "utf-8")
    return _seal(folder)


def _empty_lock() -> str:
    """Pyodide's lock file without its list of packages, none of which the site has."""
    lock = json.loads((packages.node_modules() / "pyodide/pyodide-lock.json").read_bytes())
    return json.dumps({"info": lock["info"], "packages": {}})


def python() -> Path:
    """The bundles, of a site whose every screen has been seen to import."""
    sources = [*sorted(GAME.glob("*.py")), *files_in(GAME / "core", "*.py"), *files_in(GAME / "web", "*.py")]

    def write(folder: Path) -> None:
        with compiler.running_compiler() as running:
            running.write(folder)
            running.check()

    return cached("python", digest([*sources, *compiler.INPUTS], ROOT), write)
