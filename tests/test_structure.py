"""The rules of docs/architecture.md that a reader cannot hold by eye."""

import ast
import json
import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from game.cli.site.page import catalogue

ROOT = Path(__file__).parents[1]
SOURCES = sorted([*ROOT.glob("game/core/*/**/*.py"), *ROOT.glob("game/web/*/**/*.py")])
SHARED = ("shell", "drawing", "words", "room", "gallery", "history")  # each may import those before it
BUILT_ON = {"teacher": ("paletteduck",)}  # the desk is that game's, in a bundle of its own
PACKAGES = [f"game.{layer}.{part}" for part in SHARED[1:] for layer in ("core", "web")]
INTERFACE = tuple(package for package in PACKAGES if (ROOT / package.replace(".", "/")).is_dir())
OUR_GAMES = ("fruitbox", "fireworks", "paletteduck", "telephone")
BROWSER = {"js", "pyodide", "pyodide_js", "pyscript"}
IMPURE = {
    "time",
    "datetime",
    "os",
    "sys",
    "socket",
    "asyncio",
    "secrets",
    "pathlib",
    "subprocess",
    "threading",
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def allowed(layer, part, name):
    top, *rest = name.split(".")
    if top == "game":
        shared = SHARED[: SHARED.index(part)] if part in SHARED else SHARED
        return rest[0] in {"core", layer} and rest[1] in {part, *shared, *BUILT_ON.get(part, ())}
    if layer == "core" and top == "random":
        return rest == ["Random"]
    return layer == "web" or top not in BROWSER | IMPURE


def test_imports_point_one_way():
    found = [(path.relative_to(ROOT), name) for path in SOURCES for name in imports(path)]
    assert found
    assert [(str(path), name) for path, name in found if not allowed(*path.parts[1:3], name)] == []


@pytest.mark.parametrize(
    "case",
    [
        ("core", "fruitbox", "game.web.shell.dom"),
        ("core", "room", "game.core.fireworks.match"),
        ("web", "fireworks", "game.web.paletteduck.screen"),
        ("web", "shell", "game.cli.site.build"),
        ("core", "fruitbox", "js"),
        ("core", "fruitbox", "random.choice"),
    ],
)
def test_the_import_rule_refuses(case):
    assert not allowed(*case)


def declared(package):
    """A package's `__all__`, read without importing it, since the web layer needs a browser."""
    tree = ast.parse((ROOT / package.replace(".", "/") / "__init__.py").read_bytes())
    (names,) = [node.value for node in tree.body if ast.unparse(node).startswith("__all__ =")]
    return ast.literal_eval(names)


def test_games_import_only_the_declared_interface():
    offered = {f"{package}.{name}" for package in INTERFACE for name in declared(package)}
    games = [path for path in SOURCES if path.relative_to(ROOT).parts[2] in OUR_GAMES]
    used = {name for path in games for name in imports(path) if name.startswith(INTERFACE)}
    assert used
    assert used - offered == set()


@pytest.mark.parametrize("package", INTERFACE)
def test_the_manual_lists_the_whole_interface(package):
    manual = (ROOT / "docs/interface.md").read_text("utf-8")
    section = manual.partition(f"## `{package}`")[2].partition("\n## ")[0]
    assert [name for name in declared(package) if not re.search(rf"`{name}\b", section)] == []


def test_tests_and_benchmarks_share_only_the_harness():
    folders = {"harness", "tests", "e2e", "bench", "scripts"}
    crossing = [
        (path.relative_to(ROOT).as_posix(), name)
        for folder in folders | {"game"}
        for path in (ROOT / folder).rglob("*.py")
        for name in imports(path)
        if name.partition(".")[0] in folders - {folder} - ({"harness"} if folder != "game" else set())
    ]
    assert crossing == []


def test_no_two_parts_define_one_phrase():
    keys = [key for file in ROOT.glob("static/lang/en/*.json") for key in json.loads(file.read_bytes())]
    assert len(keys) == len(set(keys))


def test_every_phrase_that_a_page_names_exists():
    pages = [ROOT / "index.html", *ROOT.glob("static/pages/*.html")]
    named = {
        key for page in pages for key in re.findall(r'data-t(?:-\w+)?="([^"]+)"', page.read_text("utf-8"))
    }
    assert named
    assert named - catalogue("en").keys() == set()


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def circle_in(imported):
    """`imported` has each module's imported names, whose last part may be a module or a name in one."""
    edges = {
        module: {name if name in imported else name.rpartition(".")[0] for name in names} - {module}
        for module, names in imported.items()
    }
    try:
        TopologicalSorter(edges).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_no_files_import_each_other_in_a_circle():
    """Imports inside functions and those for the type checker count too."""
    files = [
        path for folder in ("game", "harness", "bench", "scripts") for path in (ROOT / folder).rglob("*.py")
    ]
    assert circle_in({module_of(path): set(imports(path)) for path in files}) is None
    assert circle_in({"a": {"a.b.name"}, "a.b": {"a.name"}})
