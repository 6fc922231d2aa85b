"""Goes into the shell's bundle, where Python runs it before Pyodide imports anything."""

import sys
import zipimport
from importlib.util import find_spec, module_from_spec

# Pyodide's start imports these and uses nothing in them.
DEFERRED = ("_colorize", "bz2", "locale", "lzma", "signal")


def _filename(importer: zipimport.zipimporter, fullname: str) -> str:
    """The stock method inflates and unmarshals a module just to name its file, so each is read twice."""
    name = fullname.rpartition(".")[2] + ("/__init__" if importer.is_package(fullname) else "")
    stem = importer.prefix + name
    suffix = ".pyc" if f"{stem}.pyc" in importer._get_files() else ".py"  # type: ignore[attr-defined]
    return f"{importer.archive}/{stem}{suffix}"


def _defer(name: str) -> None:
    """Runs the module when something in it is first wanted. `LazyLoader` would run it on a second import."""
    spec = find_spec(name)
    if not (spec and (loader := spec.loader)):
        return
    module = sys.modules[name] = module_from_spec(spec)

    def run_for(attribute: str) -> object:
        del vars(module)["__getattr__"]
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = run_for


zipimport.zipimporter.get_filename = _filename  # type: ignore[assignment]
for _name in DEFERRED:
    _defer(_name)
