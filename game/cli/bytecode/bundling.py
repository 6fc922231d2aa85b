"""Which bundle each of the site's modules goes into, and which bundles each one needs.

A part, the folders of one name in `game/core` and `game/web`, is a bundle. So is each module or package
that is named in a call of `bundles.load` or `worker.call`, with the modules of its part that only it imports.
"""

import ast
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import resolve_name
from typing import NamedTuple

SHELL = "shell"
LIBRARY = "python-library"  # what Pyodide itself imports; no part can have this name


class Imports(NamedTuple):
    at_once: frozenset[str]
    later: frozenset[str]  # inside a function, or only for the type checker
    on_demand: frozenset[str]  # named in `bundles.load` or `worker.call`
    words: frozenset[str]  # short strings, any of which may name a codec


class Plan(NamedTuple):
    homes: dict[str, str]  # each module's bundle
    needs: dict[str, list[str]]  # each bundle, then all that it depends on but the shell


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def read_imports(path: str, source: bytes) -> Imports:
    """A name imported from a module is listed too, since it may be a module itself."""
    at_once, later, on_demand, words = found = tuple(set[str]() for _ in Imports._fields)
    package = path.rpartition("/")[0].replace("/", ".")

    def visit(node: ast.AST, imported: set[str]) -> None:
        match node:
            case ast.Import(names=names):
                imported.update(alias.name for alias in names)
            case ast.ImportFrom(module=relative, names=names, level=level):
                module = resolve_name("." * min(level, package.count(".") + 1) + (relative or ""), package)
                imported.update([module, *(f"{module}.{alias.name}" for alias in names)])
            case ast.Call(ast.Attribute(ast.Name("bundles"), "load"), [ast.Constant(str(module))]):
                on_demand.add(module)
            case ast.Call(ast.Attribute(ast.Name("worker"), "call"), [ast.Constant(str(function)), *_]):
                on_demand.add(function.partition(":")[0])
            case ast.Constant(str(text)) if text.isascii() and len(text) < 16:
                words.add(text)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.If(ast.Name("TYPE_CHECKING")):
                imported = later
        for child in ast.iter_child_nodes(node):
            visit(child, imported)

    visit(ast.parse(source, path), at_once)
    return Imports(*map(frozenset, found))


def part_of(module: str) -> str:
    _, *rest = module.split(".")
    return rest[1] if len(rest) > 1 else SHELL


def _lineage(name: str) -> Iterator[str]:
    """The module, and the packages that importing it imports."""
    while name:
        yield name
        name = name.rpartition(".")[0]


def _reach(starts: Iterable[str], edges: Mapping[str, set[str]]) -> set[str]:
    reached, waiting = set(), list(starts)
    while waiting:
        if (name := waiting.pop()) not in reached:
            reached.add(name)
            waiting += edges[name]
    return reached


def ahead(imports: Mapping[str, Imports]) -> dict[str, tuple[str, ...]]:
    """For each module, those of its imports that can be imported before it, so that the work comes in slices.

    A cycle may work from one end only, so its modules are left out, and what they import stands for them.
    """
    edges = {name: set(found.at_once & imports.keys()) for name, found in imports.items()}
    in_cycles = {name for name in edges if name in _reach(edges[name], edges)}
    through = {name: edges[name] if name in in_cycles else set() for name in edges}
    return {name: tuple(sorted(_reach(imported, through) - in_cycles)) for name, imported in edges.items()}


def plan(imports: Mapping[str, Imports]) -> Plan:
    """`imports` is by module."""

    def modules(names: Iterable[str]) -> set[str]:
        return {each for name in names for each in _lineage(name)} & imports.keys()

    wanted = sorted(imports.keys() & {name for found in imports.values() for name in found.on_demand})
    inside = {entry: {name for name in imports if entry in _lineage(name)} for entry in wanted}
    edges = {}
    for name, found in imports.items():
        put_off = {each for members in inside.values() if name not in members for each in members}
        later = (each for each in found.later if put_off.isdisjoint(_lineage(each)))
        edges[name] = modules([name, *found.at_once, *later])

    homes = {name: part_of(name) for name in imports}
    for entry, members in inside.items():
        reached = _reach(members, edges)
        roots = {name for name in imports if name not in reached or name.endswith(".screen")} - members
        private = {name for name in reached - _reach(roots, edges) if part_of(name) == part_of(entry)}
        homes |= dict.fromkeys(members | private, entry.removeprefix("game."))

    direct: dict[str, set[str]] = {home: set() for home in homes.values()}
    for name, home in homes.items():
        if home != SHELL:
            direct[home] |= {homes[each] for each in edges[name]}
    return Plan(homes, {home: [home, *sorted(_reach([home], direct) - {home, SHELL})] for home in direct})
