"""Compiles the site's Python into bundles. Runs inside Pyodide, started by bytecode.mjs.

Each part of the site gets its own modules and the standard library that they import, less what the
shell's bundle has brought already.
"""

import ast
import encodings
import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

GAME, WHEELS, OUT = Path("/mnt/game"), Path("/mnt/wheels"), Path("/mnt/out")
# Imported only when an error is reported or a warning shown, which no scan of imports reveals.
FOR_ERRORS = ("traceback", "linecache", "tokenize", "ast", "encodings.cp437")
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + b"\x01\x00\x00\x00" + bytes(8)

Sources = dict[str, bytes]  # by path in the bundle


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def own_sources(part: str) -> Sources:
    paths = [path for layer in ("core", "web") for path in (GAME / layer / part).rglob("*.py")]
    if part == "shell":
        paths += [GAME / folder / "__init__.py" for folder in ("", "core", "web")] + [GAME / "moved.py"]
    if part == "paletteduck":
        return own_sources("drawing") | {
            path.relative_to(GAME.parent).as_posix(): path.read_bytes() for path in paths
        }
    return {path.relative_to(GAME.parent).as_posix(): path.read_bytes() for path in paths}


def named_modules(sources: Iterable[bytes]) -> Iterator[str]:
    """Every module that the sources may import: by a statement, or by naming a codec."""
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Import(names=names):
                    yield from (alias.name for alias in names)
                case ast.ImportFrom(module=str(module), names=names):
                    yield module
                    yield from (f"{module}.{alias.name}" for alias in names)
                case ast.Constant(value=str(text)) if text.isascii() and len(text) < 16:
                    codec = encodings.normalize_encoding(text.lower())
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
    shell = own_sources("shell") | {f"pyscript/{name}": text.encode() for name, text in pyscript.items()}
    shell |= library.needed_by([*named_modules(shell.values()), *FOR_ERRORS, "pathlib"])
    shell["_stock.py"] = f"MODULES = {sorted(library.paths)}".encode()
    shell["sitecustomize.py"] = (GAME / "cli/sitecustomize.py").read_bytes()
    write("shell", shell)
    for screen in sorted(GAME.glob("web/*/screen.py")):
        sources = own_sources(screen.parent.name)
        write(screen.parent.name, sources | library.needed_by(named_modules(sources.values())), shell)
    write("wheels", await needed_by_wheels(library), shell)
