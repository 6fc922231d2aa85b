"""Imports modules from bundles. Python runs this from the library's zip, before Pyodide imports anything.

A bundle is a zip with one member, `modules.zst`: the size of an index, the index, and each module's
bytecode, compressed as a whole. That is a quarter smaller than a zip of modules, and quicker to import from.
"""

import marshal
import os
import sys
import zipimport
from _frozen_importlib import ModuleSpec

from _zstd import ZstdDecompressor  # type: ignore[import-not-found]

TYPE_CHECKING = False  # only the modules inside the wasm can be imported yet
if TYPE_CHECKING:
    from types import CodeType, ModuleType

# Each module's file, start and size there, path, and the site's modules that can be imported ahead of it.
MODULES: dict[str, tuple[int, int, int, str, tuple[str, ...]]] = {}

# For each module being imported, the source that `dataclass` will write, and that source compiled.
_methods: "dict[object, dict[str, CodeType]]" = {}


def add(archive: str) -> None:
    """Makes the modules of the bundle in the file `archive` importable."""
    packed = zipimport.zipimporter(archive).get_data("modules.zst")
    content = memoryview(ZstdDecompressor().decompress(packed))
    end = 4 + int.from_bytes(content[:4])
    file = os.open(f"{archive}.modules", os.O_RDWR | os.O_CREAT)  # a file's bytes are outside the wasm heap
    os.write(file, content[end:])
    for name, (start, size, path, ahead) in marshal.loads(content[4:end]).items():
        MODULES[name] = (file, start, size, path, ahead)


def _read(name: str) -> "tuple[CodeType, dict[str, CodeType]]":
    file, start, size, *_ = MODULES[name]
    code, methods = marshal.loads(os.pread(file, size, start))
    return code, methods


def _exec_methods(source: str, module: dict[str, object], names: dict[str, object]) -> None:
    exec(_methods.get(module.get("__name__"), {}).get(source, source), module, names)


class _Importer:
    @classmethod
    def find_spec(cls, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in MODULES:
            return None
        origin = MODULES[name][3]
        spec = ModuleSpec(name, cls, origin=origin, is_package=origin.endswith("/__init__.pyc"))  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    @staticmethod
    def create_module(spec: ModuleSpec) -> None:
        return None

    @staticmethod
    def get_code(name: str) -> "CodeType":
        return _read(name)[0]

    @staticmethod
    def exec_module(module: "ModuleType") -> None:
        name = module.__name__
        code, _methods[name] = _read(name)
        if name == "dataclasses":
            vars(module)["exec"] = _exec_methods
        exec(code, vars(module))
        _methods.pop(name, None)


add(__loader__.archive)  # type: ignore[name-defined]
sys.meta_path.insert(-1, _Importer)  # after the modules inside the wasm, and before any search of folders
