"""Compiles the site's Python into bundles. Runs inside Pyodide, started by bytecode.mjs.

Each bundle gets its own modules and the standard library that they import, less what the bundles that it
depends on have brought already.
"""

import encodings
import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.cli.bundling import SHELL, module_name, plan, read_imports
from game.moved import MOVED

GAME, WHEELS, OUT = Path("/mnt/game"), Path("/mnt/wheels"), Path("/mnt/out")
# Imported only when an error is reported or a warning shown, which no scan of imports reveals.
FOR_ERRORS = ("traceback", "linecache", "tokenize", "ast", "encodings.cp437")
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + b"\x01\x00\x00\x00" + bytes(8)

Sources = dict[str, bytes]  # by path in the bundle


def site_sources() -> Sources:
    paths = [*GAME.glob("*.py"), *GAME.glob("core/**/*.py"), *GAME.glob("web/**/*.py")]
    return {path.relative_to(GAME.parent).as_posix(): path.read_bytes() for path in paths}


def named_modules(sources: Sources) -> Iterator[str]:
    """Every module that the sources may import: by a statement, or by naming a codec."""
    for path, source in sources.items():
        found = read_imports(path, source)
        yield from found.at_once | found.later
        for word in found.words:
            codec = encodings.normalize_encoding(word.lower())
            yield f"encodings.{encodings.aliases.aliases.get(codec, codec)}"


class Library:
    """The standard library, and which of it a set of imports brings in."""

    def __init__(self, at_start: list[str]) -> None:
        with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
            self.sources = {path: stock.read(path) for path in stock.namelist() if path.endswith(".py")}
        self.paths = {module_name(path): path for path in self.sources}
        self._at_start = set(at_start)

    def forget(self) -> None:
        """Returns to the modules of a Python that has just started."""
        for name in (sys.modules.keys() & self.paths.keys()) - self._at_start:
            del sys.modules[name]

    def imported(self) -> Sources:
        # A frozen module is inside the wasm already.
        frozen = importlib.machinery.FrozenImporter.find_spec
        paths = (self.paths[name] for name in list(sys.modules) if name in self.paths and not frozen(name))
        return {path: self.sources[path] for path in paths}

    def needed_by(self, names: Iterable[str]) -> Sources:
        wanted = sorted(self.paths.keys() & set(names))
        self.forget()
        for name in wanted:
            importlib.import_module(name)
        return self.imported()


def write(name: str, sources: Sources, without: Iterable[str] = ()) -> None:
    with zipfile.ZipFile(OUT / f"{name}.zip", "w") as bundle:
        for path in sorted(sources.keys() - set(without)):
            code = compile(sources[path], path, "exec", dont_inherit=True, optimize=2)
            data = UNCHECKED_HEADER + marshal.dumps(code)
            bundle.writestr(zipfile.ZipInfo(path + "c"), data, zipfile.ZIP_DEFLATED, 9)


async def needed_by_wheels(library: Library) -> Sources:
    """Found by doing what the browser will do."""
    library.forget()
    sys.path.append(str(next(WHEELS.glob("micropip-*"))))
    micropip = importlib.import_module("micropip")
    for wheel in WHEELS.glob("*.whl"):
        if (package := wheel.name.partition("-")[0]) != "micropip":
            await micropip.install(f"emfs:{wheel}", deps=False)
            importlib.import_module(package)
    return library.imported()


async def write_bundles(at_start: list[str], pyscript: dict[str, str]) -> None:
    library = Library(at_start)
    sources = site_sources()
    homes, needs = plan({module_name(path): read_imports(path, sources[path]) for path in sources}, MOVED)
    bundles: dict[str, Sources] = {name: {} for name in needs}
    for path, source in sources.items():
        bundles[homes[module_name(path)]][path] = source
    bundles[SHELL] |= {f"pyscript/{name}": text.encode() for name, text in pyscript.items()}
    for name, bundle in bundles.items():
        unseen = (*FOR_ERRORS, "pathlib") if name == SHELL else ()
        bundle |= library.needed_by([*named_modules(bundle), *unseen])
    shell = bundles.pop(SHELL)
    away = {module: home for module, home in sorted(homes.items()) if home != SHELL}
    shell["_bundles.py"] = f"HOMES = {away}\nNEEDS = {dict(sorted(needs.items()))}".encode()
    shell["_stock.py"] = f"MODULES = {sorted(library.paths)}".encode()
    shell["sitecustomize.py"] = (GAME / "cli/sitecustomize.py").read_bytes()
    write(SHELL, shell)
    for name, bundle in bundles.items():
        # Two bundles that need each other cannot each leave a module to the other.
        beneath = (path for other in needs[name] if name not in needs[other] for path in bundles[other])
        write(name, bundle, [*shell, *beneath])
    write("wheels", await needed_by_wheels(library), shell)
