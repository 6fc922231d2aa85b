"""Python that is downloaded when it is first wanted.

A bundle is a zip of bytecode: one part of the site, with the standard library that it adds. When Python
has started from source instead, everything is there already and nothing here runs.
"""

import gc
import importlib
import os
import sys
import zipimport
from importlib.machinery import ModuleSpec
from types import ModuleType

from game.web.shell import garbage
from game.web.shell.dom import asset, html, vendor, window
from game.web.shell.downloads import DownloadError, fetch_bytes

FROM_BYTECODE = __file__.endswith(".pyc")
STOCK = "python_stdlib"

_archives: dict[str, str] = {}


def _keep(name: str, data: bytes) -> None:
    path = f"/lib/{name}.zip"
    with open(path, "wb") as archive:
        archive.write(data)
    try:
        zipimport.zipimporter(path)
    except zipimport.ZipImportError as error:  # a captive portal's page, say
        raise DownloadError(name) from error
    _archives[name] = path


def _fetch_stock_library() -> None:
    """The last resort, for a module that the build did not see coming. An import cannot wait."""
    request = window.XMLHttpRequest.new()
    request.open("GET", vendor(f"{STOCK}.zip"), False)
    request.overrideMimeType("text/plain; charset=x-user-defined")  # a character for each byte
    request.send()
    _keep(STOCK, request.responseText.encode("utf-16-le")[::2])


class _Finder:
    """Finds a module in any bundle, whichever bundle its package came from."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        folder = name.rpartition(".")[0].replace(".", "/")
        for archive in _archives.values():
            spec = zipimport.zipimporter(os.path.join(archive, folder)).find_spec(name)
            if spec and spec.loader:
                return spec
        if STOCK not in _archives and name in importlib.import_module("_stock").MODULES:
            window.console.warn(f"{name} is in no bundle, so the whole standard library is fetched")
            _fetch_stock_library()
            return _Finder.find_spec(name)
        return None


if FROM_BYTECODE:
    sys.meta_path.append(_Finder)


async def _load(name: str) -> None:
    if FROM_BYTECODE and name not in _archives:
        _keep(name, await fetch_bytes(asset(f"python/{name}.zip")))


def _import(name: str) -> ModuleType:
    if name not in sys.modules:
        importlib.import_module(name)
        garbage.spare_what_is_loaded()
    return sys.modules[name]


def _unload(package: str) -> None:
    """Gives a package's memory back, once nothing is using it."""
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]


async def load_part(part: str) -> ModuleType:
    """The module `game.web.<part>.screen`. Raises DownloadError."""
    await _load(part)
    return _import(f"game.web.{part}.screen")


async def install(package: str) -> ModuleType:
    """Has micropip install one of the site's own wheels, and imports it. Raises DownloadError."""
    if package not in sys.modules:
        wheels = {name.partition("-")[0]: name for name in html.dataset.wheels.split()}
        await _load("wheels")
        if "micropip" not in _archives:
            _keep("micropip", await fetch_bytes(vendor(wheels["micropip"])))
            sys.path.append(_archives["micropip"])
        try:
            await importlib.import_module("micropip").install(vendor(wheels[package]), deps=False)
        except Exception as error:  # micropip has no error type of its own for a failed download
            raise DownloadError(package) from error
        finally:
            _unload("micropip")
        gc.collect()  # or what micropip left behind would be spared too
    return _import(package)
