"""Imports a large package a module at a time, which `import` cannot do."""

import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any

from game.core.paletteduck.wordlist.slices import Slices


class _Wanted(BaseException):
    """Stops a module at its import of one that is not there yet."""


class _Interrupter:
    def __init__(self) -> None:
        self.tried: set[str] = set()

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name not in self.tried:
            raise _Wanted(name)


def import_in_slices(package: str) -> Slices[None]:
    """Must be run to its end, and by one caller at a time: until then the package is only partly there.

    A module is started again after each import that it had to wait for, so its imports must come first.
    """
    if package not in sys.modules:
        try:
            yield from _import(package, _Interrupter())
        except BaseException:
            for name in [name for name in sys.modules if name.partition(".")[0] == package]:
                del sys.modules[name]
            raise


def _import(name: str, interrupter: _Interrupter) -> Slices[None]:
    spec: Any = find_spec(name)
    if not spec:
        return  # `from package import name` also looks for a module of that name
    module = sys.modules[name] = module_from_spec(spec)
    while wanted := _run(spec.loader, module, interrupter):
        interrupter.tried.add(wanted)
        if wanted.partition(".")[0] == name.partition(".")[0]:
            yield from _import(wanted, interrupter)
        else:
            with suppress(ImportError):  # the module that wants it meets the same error
                import_module(wanted)
        yield
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)


def _run(loader: Any, module: ModuleType, interrupter: _Interrupter) -> str:
    sys.meta_path.insert(0, interrupter)
    try:
        loader.exec_module(module)
    except _Wanted as wanted:
        return str(wanted)
    finally:
        sys.meta_path.remove(interrupter)
    return ""
