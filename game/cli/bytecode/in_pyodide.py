"""Compiles the site's Python into bundles. Runs inside Pyodide, started by start.mjs.

Each bundle gets its own modules and the standard library that they import, less what the bundles that it
depends on have brought already. `sitecustomize.py` describes the format, and reads it.
"""

import hashlib
import importlib
import importlib.util
import json
import marshal
import os
import zipfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from game.cli.bytecode.bundling import LIBRARY, SHELL, Imports, ahead, module_name, plan, read_imports
from game.cli.bytecode.libraries import PRECOMPILED, Library, Sources, wheel_sources
from game.cli.bytecode.quick_dataclasses import compile_module, noting_methods
from game.cli.bytecode.screen_check import screen_fault

GAME, KEPT, OUT = (Path("/mnt", name) for name in ("game", "kept", "out"))
# Imported only when an error is reported or a warning shown, which no scan of imports reveals.
FOR_ERRORS = ("traceback", "linecache", "tokenize", "ast", "encodings.cp437")
# Python imports these before `sitecustomize`, so they are plain members of the library's zip.
FIRST = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")
MANY_WORDS = 200
LEVELS = {"draft": 1, "write": 19}  # of Zstandard
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + b"\x01\x00\x00\x00" + bytes(8)

T = TypeVar("T")


def site_sources() -> Sources:
    paths = [*GAME.glob("*.py"), *GAME.glob("core/**/*.py"), *GAME.glob("web/**/*.py")]
    # An editor's lock file may be a dead link named `.#screen.py`.
    paths = [path for path in paths if not path.name.startswith(".")]
    # CPython imports a folder that has no `__init__.py`, and a bundle would not.
    packages = {f"{path.parent.relative_to(GAME.parent)}/__init__.py": b"" for path in paths}
    return packages | {path.relative_to(GAME.parent).as_posix(): path.read_bytes() for path in paths}


class Results:
    """Results that depend only on their key, kept from one build to the next."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._old: dict[object, Any] = {}
        self._used: dict[object, Any] = {}
        with suppress(OSError, EOFError, ValueError):
            self._old = marshal.loads(file.read_bytes())

    def get(self, key: object, make: Callable[[], T]) -> T:
        if key not in self._used:
            self._used[key] = self._old[key] if key in self._old else make()
        return cast(T, self._used[key])

    async def wait_for(self, key: object, make: Callable[[], Any]) -> Any:
        if key not in self._old:
            self._old[key] = await make()
        return self.get(key, make)

    def save(self) -> None:
        """Forgets what this build had no use for."""
        self._old, self._used = self._used, {}
        draft = self._file.with_name(os.urandom(8).hex())  # another build may be running
        draft.write_bytes(marshal.dumps(self._old))
        draft.replace(self._file)


class Compiler:
    def __init__(self, at_start: list[str], pyscript: dict[str, str]) -> None:
        self._library, self._results = Library(at_start), Results(KEPT / "results")
        self._pyscript = {f"pyscript/{name}": text.encode() for name, text in pyscript.items()}
        self._sources: Sources = {}
        self._fault: str | None = None  # of those sources, once their screens have been imported
        self._methods: dict[str, set[str]] = {}
        self._ahead: dict[str, tuple[str, ...]] = {}
        self._level = LEVELS["write"]

    async def run(self, job: str) -> str:
        """What is wrong, in a sentence, or nothing."""
        if job == "check":
            fault = self._import_screens()
            self._results.save()
            return fault
        self._level, self._sources, self._fault, self._methods = LEVELS[job], site_sources(), None, {}
        try:
            if job == "write":
                self._import_screens()
            await self._write_bundles()
        except SyntaxError as error:
            return f"{error.filename} does not compile: {error.msg}, on line {error.lineno}."
        return ""

    def _import_screens(self) -> str:
        if self._fault is None:
            code = {path: marshal.loads(self._code(path, source)) for path, source in self._sources.items()}
            with noting_methods(self._methods):
                self._fault = screen_fault(code)
        return self._fault

    def _code(self, path: str, source: bytes) -> bytes:
        key = (path, hashlib.sha256(source).digest())
        return self._results.get(key, lambda: marshal.dumps(compile_module(path, source)))

    def _imports(self, path: str, source: bytes) -> Imports:
        key = ("imports", path, hashlib.sha256(source).digest())
        return Imports(*self._results.get(key, lambda: tuple(read_imports(path, source))))

    async def _write_bundles(self) -> None:
        library, sources = self._library, self._sources
        imports = {path: self._imports(path, source) for path, source in (sources | self._pyscript).items()}
        by_module = {module_name(path): imports[path] for path in sources}
        homes, needs = plan(by_module)
        self._ahead = ahead(by_module)
        bundles: dict[str, Sources] = {name: {} for name in needs}
        for path, source in sources.items():
            bundles[homes[module_name(path)]][path] = source
        bundles[SHELL] |= self._pyscript
        for name, bundle in bundles.items():
            unseen = (*FOR_ERRORS, "pathlib") if name == SHELL else ()
            bundle |= self._needed_by({*library.named_in(imports[path] for path in bundle), *unseen})
        for package in PRECOMPILED:
            bundles[package] = self._wheel_bundle(package)
            homes[package], needs[package] = package, [package]

        for earlier in list(OUT.glob("*.zip")):
            earlier.unlink()
        first = {path: library.sources[path] for path in FIRST}
        first["sitecustomize.py"] = (GAME / "cli/bytecode/sitecustomize.py").read_bytes()
        self._write(LIBRARY, {path: library.sources[path] for path in library.for_pyodide}, first, first)
        shell = bundles.pop(SHELL)
        away = {module: home for module, home in sorted(homes.items()) if home != SHELL}
        shell["_bundles.py"] = f"HOMES = {away}\nNEEDS = {dict(sorted(needs.items()))}".encode()
        (OUT / "needs.json").write_text(json.dumps(needs, sort_keys=True))
        shell["_stock.py"] = f"MODULES = {sorted(library.paths)}".encode()
        self._write(SHELL, shell, library.for_pyodide)
        started = [*library.for_pyodide, *shell]
        for name, bundle in bundles.items():
            # Two bundles that need each other cannot each leave a module to the other.
            beneath = (path for other in needs[name] if name not in needs[other] for path in bundles[other])
            self._write(name, bundle, [*started, *beneath])
        for_wheels = await self._results.wait_for("wheels", library.needed_by_wheels)
        self._write("wheels", {path: library.sources[path] for path in for_wheels}, started)
        method = zipfile.ZIP_STORED if self._level == LEVELS["draft"] else zipfile.ZIP_DEFLATED
        with zipfile.ZipFile(OUT / "source.zip", "w") as archive:
            for path in sorted(sources):
                archive.writestr(zipfile.ZipInfo(path), sources[path], method)

    def _wheel_bundle(self, package: str) -> Sources:
        files = self._results.get(("wheel", package), partial(wheel_sources, PRECOMPILED[package]))
        found = [self._imports(path, source) for path, source in files.items()]
        # A table may name every codec there is. The game that calls the package names those it wants.
        found = [each._replace(words=frozenset()) if len(each.words) > MANY_WORDS else each for each in found]
        return files | self._needed_by(set(self._library.named_in(found)))

    def _needed_by(self, names: set[str]) -> Sources:
        wanted = tuple(sorted(names))
        paths = self._results.get(("needs", wanted), lambda: self._library.needed_by(wanted))
        return {path: self._library.sources[path] for path in paths}

    def _module(self, path: str, source: bytes) -> bytes:
        """Its code, and that of its dataclasses' methods by their source."""
        code, written = self._code(path, source), tuple(sorted(self._methods.get(module_name(path), ())))

        def make() -> bytes:
            methods = {text: compile(text, "<string>", "exec", dont_inherit=True) for text in written}
            return marshal.dumps((marshal.loads(code), methods))

        return self._results.get(("module", hashlib.sha256(code).digest(), written), make)

    def _write(
        self, name: str, sources: Sources, without: Iterable[str], plain: Sources | None = None
    ) -> None:
        index, modules = {}, bytearray()
        for path in sorted(sources.keys() - set(without)):
            module, content = module_name(path), self._module(path, sources[path])
            index[module] = (len(modules), len(content), f"{path}c", self._ahead.get(module, ()))
            modules += content
        head = marshal.dumps(index, 2)  # a later version's bytes depend on reference counts
        whole = len(head).to_bytes(4) + head + modules
        compress = importlib.import_module("compression.zstd").compress
        key = ("zstd", self._level, hashlib.sha256(whole).digest())
        with zipfile.ZipFile(OUT / f"{name}.zip", "w") as bundle:
            packed = self._results.get(key, lambda: compress(whole, self._level))
            bundle.writestr(zipfile.ZipInfo("modules.zst"), packed)
            for path, source in (plain or {}).items():
                content = UNCHECKED_HEADER + self._code(path, source)
                bundle.writestr(zipfile.ZipInfo(f"{path}c"), content)
