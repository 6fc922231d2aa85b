"""Does at build time what `dataclass` would do on every visit, which is most of the time of an import."""

import ast
import importlib
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType
from typing import Any


def compile_module(path: str, source: bytes) -> CodeType:
    tree: ast.Module | bytes = source
    if path.startswith("game/") and b"@dataclass" in source:
        tree = ast.parse(source, path)
        # Docstrings are left out, and `dataclass` would write one from the class's signature.
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef) and "dataclass" in "".join(
                map(ast.unparse, node.decorator_list)
            ):
                named = ast.parse(f"__doc__ = {node.name!r}").body[0]
                node.body.append(ast.increment_lineno(named, node.lineno - 1))
    return compile(tree, path, "exec", dont_inherit=True, optimize=2)


@contextmanager
def noting_methods(written: dict[str, set[str]]) -> Iterator[None]:
    """Notes the source of the methods that `dataclass` writes, by module."""

    def note(source: str, module: dict[str, Any], names: dict[str, Any]) -> None:
        written.setdefault(module.get("__name__", ""), set()).add(source)
        exec(source, module, names)

    dataclasses = importlib.import_module("dataclasses")  # anew, if the library has forgotten it
    vars(dataclasses)["exec"] = note
    try:
        yield
    finally:
        del vars(dataclasses)["exec"]
