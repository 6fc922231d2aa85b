"""Python that is downloaded when it is first wanted.

A bundle is bytecode: one part of the site, with the standard library that it adds. The build
works out from the imports which bundles each one needs. When Python has started from source instead,
everything is there already and nothing is downloaded.
"""

import asyncio
import gc
import importlib
import importlib.util
import os
import sys
import time
import zipimport
from collections.abc import Iterator
from importlib.machinery import ModuleSpec
from types import ModuleType

from game.web.shell import garbage
from game.web.shell.dom import asset, html, vendor, window
from game.web.shell.downloads import DownloadError, fetch_bytes

FROM_BYTECODE = __file__.endswith(".pyc")
STOCK = "python_stdlib"
NEEDED_WHEELS = {"openpyxl": ("et_xmlfile",)}
SLICE = 0.015  # seconds of importing, after which the page has a turn

_added: set[str] = set()  # bundles
_archives: dict[str, str] = {}  # plain zips of source: a wheel, or the stock library
_homes: dict[str, str] = {}  # the bundle of each module that is not in the shell's
_needs: dict[str, list[str]] = {}


def _save(name: str, data: bytes) -> str:
    path = f"/lib/{name}.zip"
    with open(path, "wb") as archive:
        archive.write(data)
    try:
        zipimport.zipimporter(path)
    except zipimport.ZipImportError as error:  # a captive portal's page, say
        raise DownloadError(name) from error
    return path


def _add(name: str, data: bytes) -> None:
    if name not in _added:  # else another task has fetched it meanwhile
        _importer.add(path := _save(name, data))
        os.remove(path)
        _added.add(name)


def _fetch_now(url: str) -> bytes:
    """The last resort, for a module that the build did not see coming. An import cannot wait."""
    request = window.XMLHttpRequest.new()
    request.open("GET", url, False)
    request.overrideMimeType("text/plain; charset=x-user-defined")  # a character for each byte
    request.send()
    return bytes(request.responseText.encode("utf-16-le")[::2])


class _Finder:
    """Finds a module that no bundle loaded so far has."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        folder = name.rpartition(".")[0].replace(".", "/")
        for archive in _archives.values():
            spec = zipimport.zipimporter(os.path.join(archive, folder)).find_spec(name)
            if spec and spec.loader:
                return spec
        if name in _homes and (bundle := _homes[name]) not in _added:
            window.console.warn(f"{name} is in no bundle that has been loaded, so the page waits for its own")
            for missing in [each for each in _needs[bundle] if each not in _added]:
                _add(missing, _fetch_now(asset(f"python/{missing}.zip")))
            return importlib.util.find_spec(name)
        if STOCK not in _archives and name in importlib.import_module("_stock").MODULES:
            window.console.warn(f"{name} is in no bundle, so the whole standard library is fetched")
            _archives[STOCK] = _save(STOCK, _fetch_now(vendor(f"{STOCK}.zip")))
            return _Finder.find_spec(name)
        return None


if FROM_BYTECODE:
    _importer, _table = map(importlib.import_module, ("sitecustomize", "_bundles"))
    _homes, _needs = _table.HOMES, _table.NEEDS
    sys.meta_path.append(_Finder)


async def _download(names: list[str]) -> None:
    missing = [name for name in names if FROM_BYTECODE and name not in _added]
    contents = await asyncio.gather(*(fetch_bytes(asset(f"python/{name}.zip")) for name in missing))
    for name, data in zip(missing, contents, strict=True):
        _add(name, data)


def _beneath(module: str) -> Iterator[str]:
    """What `module` will import and has not yet, each after what it imports itself."""
    for name in _importer.MODULES[module][4]:
        if name not in sys.modules:
            yield from _beneath(name)
            yield name


async def _import_ahead(module: str) -> None:
    """In slices, so that a slow host goes on answering its room."""
    due = time.monotonic() + SLICE
    for name in _beneath(module):
        importlib.import_module(name)
        if time.monotonic() > due:
            await asyncio.sleep(0)
            due = time.monotonic() + SLICE


def _import(name: str) -> ModuleType:
    if name not in sys.modules:
        importlib.import_module(name)
        garbage.spare_what_is_loaded()
    return sys.modules[name]


def _unload(package: str) -> None:
    """Gives a package's memory back, once nothing is using it."""
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]


async def load(module: str) -> ModuleType:
    """Downloads what `module` needs, and imports it. Raises DownloadError.

    Written as `bundles.load("game.…")`, a call also has the build give that module a bundle of its own.
    """
    if module in _homes:
        await _download(_needs[_homes[module]])
        await _import_ahead(module)
    return _import(module)


async def load_part(part: str) -> ModuleType:
    """The module `game.web.<part>.screen`. Raises DownloadError."""
    return await load(f"game.web.{part}.screen")


async def download(package: str) -> None:
    """Fetches the bundle that the build has made of a wheel, to import at leisure. Raises DownloadError."""
    if package in _homes:
        await _download(_needs[package])
    else:  # Python has started from source
        for wheel in (*NEEDED_WHEELS.get(package, ()), package):
            await install(wheel)


async def install(package: str) -> ModuleType:
    """Imports one of the site's own wheels, from its bundle or else by micropip. Raises DownloadError."""
    if package in _homes:
        return await load(package)
    if package not in sys.modules:
        wheels = {name.partition("-")[0]: name for name in html.dataset.wheels.split()}
        await _download(["wheels"])
        if "micropip" not in _archives:
            _archives["micropip"] = _save("micropip", await fetch_bytes(vendor(wheels["micropip"])))
            sys.path.append(_archives["micropip"])
        # Into the browser's cache first: micropip would wait on a stalled download for ever.
        await fetch_bytes(vendor(wheels[package]))
        try:
            await importlib.import_module("micropip").install(vendor(wheels[package]), deps=False)
        except Exception as error:  # micropip has no error type of its own for a failed download
            raise DownloadError(package) from error
        finally:
            _unload("micropip")
        gc.collect()  # or what micropip left behind would be spared too
    return _import(package)
