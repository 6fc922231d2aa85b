"""Makes downloaded Python importable, in the page and in the worker: bundles of bytecode, and wheels."""

import gc
import importlib
import importlib.util
import os
import sys
import zipimport
from collections.abc import Iterable, Mapping
from importlib.machinery import ModuleSpec
from typing import Any

import js

FROM_BYTECODE = __file__.endswith(".pyc")
STOCK = "python_stdlib"
INSTALLER = "micropip"
NEEDED_WHEELS = {"openpyxl": ("et_xmlfile",)}

HOMES: dict[str, str] = {}  # the bundle of each module that is not in the shell's
NEEDS: dict[str, list[str]] = {}  # each bundle, then those that it depends on
added: set[str] = set()  # bundles and wheels
_sources: dict[str, str] = {}  # plain zips of source: micropip, and the stock library

if FROM_BYTECODE:
    importer, _table = map(importlib.import_module, ("sitecustomize", "_bundles"))
    HOMES, NEEDS = _table.HOMES, _table.NEEDS


def package_of(wheel: str) -> str:
    return wheel.partition("-")[0]


def wheels_for(packages: Iterable[str], wheels: Iterable[str]) -> list[str]:
    """The files that installing `packages` takes, out of the site's `wheels`."""
    files = {package_of(wheel): wheel for wheel in wheels}
    names = [name for package in packages for name in (INSTALLER, *NEEDED_WHEELS.get(package, ()), package)]
    return [files[name] for name in dict.fromkeys(names)]


def _save(name: str, data: bytes) -> str:
    """Raises ZipImportError for what is no zip, such as a captive portal's page."""
    with open(path := f"/lib/{name}", "wb") as archive:
        archive.write(data)
    zipimport.zipimporter(path)
    return path


def add_bundle(name: str, data: bytes) -> None:
    if name not in added:  # else another task has fetched it meanwhile
        importer.add(path := _save(f"{name}.zip", data))
        os.remove(path)
        added.add(name)


async def install_wheels(wheels: Mapping[str, bytes]) -> None:
    """By file name, with micropip's own among the first that are given."""
    paths = {name: _save(name, data) for name, data in wheels.items() if name not in added}
    for name, path in paths.items():
        if package_of(name) == INSTALLER:
            _sources[INSTALLER] = path
            sys.path.append(path)
        else:
            await importlib.import_module(INSTALLER).install(f"emfs:{path}", deps=False)
        added.add(name)
    for name in [name for name in sys.modules if name.partition(".")[0] == INSTALLER]:
        del sys.modules[name]  # to give its memory back
    gc.collect()


def watch_imports(bundles_url: str, vendor_url: str) -> None:
    """From now on, a module that the build did not see coming is fetched when it is imported."""
    if FROM_BYTECODE:
        sys.meta_path.append(_LastResort(bundles_url, vendor_url))


class _LastResort:
    def __init__(self, bundles_url: str, vendor_url: str) -> None:
        self._bundles_url, self._vendor_url = bundles_url, vendor_url

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        folder = name.rpartition(".")[0].replace(".", "/")
        for archive in _sources.values():
            spec = zipimport.zipimporter(os.path.join(archive, folder)).find_spec(name)
            if spec and spec.loader:
                return spec
        if name in HOMES and (bundle := HOMES[name]) not in added:
            js.console.warn(f"{name} is in no bundle that has been loaded, so the page waits for its own")
            for missing in [each for each in NEEDS[bundle] if each not in added]:
                add_bundle(missing, _fetch_now(f"{self._bundles_url}{missing}.zip"))
            return importlib.util.find_spec(name)
        if STOCK not in _sources and name in importlib.import_module("_stock").MODULES:
            js.console.warn(f"{name} is in no bundle, so the whole standard library is fetched")
            _sources[STOCK] = _save(f"{STOCK}.zip", _fetch_now(f"{self._vendor_url}{STOCK}.zip"))
            return self.find_spec(name)
        return None


def _fetch_now(url: str) -> bytes:
    """An import cannot wait for a promise."""
    request: Any = js.XMLHttpRequest.new()
    request.open("GET", url, False)
    request.overrideMimeType("text/plain; charset=x-user-defined")  # a character for each byte
    request.send()
    return bytes(request.responseText.encode("utf-16-le")[::2])
