"""The Python in a bundle that is not the site's: the standard library, and wheels. Runs inside Pyodide."""

import encodings
import importlib
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from game.cli.bytecode.bundling import Imports, module_name

WHEELS = Path("/mnt/wheels")
# Bundles made from wheels, since micropip and compiling their source would stall a slow phone.
PRECOMPILED = {"qrcodegen": ("qrcodegen",)}
# A library imports some of what it needs only as it works, so the build has each one work.
REHEARSAL = """
import copy, numbers, xml.etree.ElementPath  # which modules in C import, the first time only
import io, chardet, openpyxl
book, file = openpyxl.Workbook(), io.BytesIO()
book.active.append(["word", 1.5])
book.save(file)
list(openpyxl.load_workbook(file, read_only=True).active.values)
chardet.detect("사과 바나나".encode("cp949"), include_encodings=["utf-8", "cp949", "cp1252"])
"""

Sources = dict[str, bytes]  # by path in the bundle


def wheel_sources(wheels: Iterable[str]) -> Sources:
    """Without their command-line tools."""
    sources: Sources = {}
    for name in wheels:
        with zipfile.ZipFile(next(WHEELS.glob(f"{name}-*"))) as wheel:
            paths = (path for path in wheel.namelist() if not re.search(r"/cli\b|__main__", path))
            sources |= {path: wheel.read(path) for path in paths if path.endswith(".py")}
    return sources


class Library:
    """The standard library, and which of it a set of imports brings in."""

    def __init__(self, at_start: list[str]) -> None:
        with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
            self.sources = {path: stock.read(path) for path in stock.namelist() if path.endswith(".py")}
        self.paths = {module_name(path): path for path in self.sources}
        self._at_start = set(at_start)
        self.for_pyodide = self._files(at_start)

    def named_in(self, imports: Iterable[Imports]) -> Iterator[str]:
        """Every module of the library that is named: by a statement, or as a codec."""
        for found in imports:
            codecs = (encodings.normalize_encoding(word.lower()) for word in found.words)
            names = {f"encodings.{encodings.aliases.aliases.get(codec, codec)}" for codec in codecs}
            yield from self.paths.keys() & (names | found.at_once | found.later)

    def _forget(self) -> None:
        """Returns to the modules of a Python that has just started."""
        for name in (sys.modules.keys() & self.paths.keys()) - self._at_start:
            del sys.modules[name]

    def _files(self, names: Iterable[str]) -> list[str]:
        """A frozen module is inside the wasm already."""
        specs = {name: sys.modules[name].__spec__ for name in self.paths.keys() & names}
        return sorted(self.paths[name] for name, spec in specs.items() if not spec or spec.origin != "frozen")

    def needed_by(self, names: Iterable[str]) -> list[str]:
        self._forget()
        for name in names:
            with suppress(ImportError):  # a module that Pyodide lacks; the game's import of it is checked
                importlib.import_module(name)
        return self._files(sys.modules)

    async def needed_by_wheels(self) -> list[str]:
        """Found by doing what the browser will do."""
        self._forget()
        sys.path.append(str(next(WHEELS.glob("micropip-*"))))
        micropip = importlib.import_module("micropip")
        wheels = {wheel.name.partition("-")[0]: wheel for wheel in WHEELS.glob("*.whl")}
        del wheels["micropip"]
        for wheel in wheels.values():
            await micropip.install(f"emfs:{wheel}", deps=False)
        for package in wheels:
            importlib.import_module(package)
        exec(REHEARSAL, {})
        return self._files(sys.modules)
