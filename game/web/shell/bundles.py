"""Python that is downloaded when it is first wanted.

A bundle is bytecode: one part of the site, with the standard library that it adds. The build
works out from the imports which bundles each one needs. When Python has started from source instead,
everything is there already and nothing is downloaded.
"""

import asyncio
import importlib
import sys
import time
from collections.abc import Iterator
from types import ModuleType
from zipimport import ZipImportError

from game.web.shell import archives, garbage, late_markup
from game.web.shell.dom import asset, html, vendor
from game.web.shell.downloads import DownloadError, fetch_bytes

SLICE = 0.015  # seconds of importing, after which the page has a turn
FOR_WHEELS = "wheels"  # the bundle of the standard library that micropip and the wheels import

_homes = archives.HOMES
archives.watch_imports(asset("python/"), vendor(""))


async def _download(names: list[str]) -> None:
    missing = [name for name in names if archives.FROM_BYTECODE and name not in archives.added]
    contents = await asyncio.gather(*(fetch_bytes(asset(f"python/{name}.zip")) for name in missing))
    for name, data in zip(missing, contents, strict=True):
        try:
            archives.add_bundle(name, data)
        except ZipImportError as error:
            raise DownloadError(name) from error


def _beneath(module: str) -> Iterator[str]:
    """What `module` will import and has not yet, each after what it imports itself."""
    for name in archives.importer.MODULES[module][4]:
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


async def load(module: str) -> ModuleType:
    """Downloads what `module` needs, and imports it. Raises DownloadError.

    Written as `bundles.load("game.…")`, a call also has the build give that module a bundle of its own.
    """
    if module in _homes:
        await _download(archives.NEEDS[_homes[module]])
        await _import_ahead(module)
    return _import(module)


async def load_part(part: str) -> ModuleType:
    """The module `game.web.<part>.screen`. Raises DownloadError."""
    await late_markup.load(part)
    return await load(f"game.web.{part}.screen")


async def install(package: str) -> ModuleType:
    """Imports one of the site's own wheels into the page, from its bundle or else by micropip.

    Compiling a wheel holds a slow phone for seconds, which `worker.call` spares it. Raises DownloadError.
    """
    if package in _homes:
        return await load(package)
    if package not in sys.modules:
        await _download([FOR_WHEELS])
        wheels = archives.wheels_for([package], html.dataset.wheels.split())
        try:
            await archives.install_wheels({wheel: await fetch_bytes(vendor(wheel)) for wheel in wheels})
        except ZipImportError as error:
            raise DownloadError(package) from error
    return _import(package)
