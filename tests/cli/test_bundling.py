from game.cli.bytecode.bundling import ahead, module_name, plan, read_imports

PACKAGES = ["", "core", "web", "core/room", "core/drawing", "web/drawing", "web/room", "web/dice"]


def planned(files):
    sources = {f"game/{folder}/__init__.py".replace("//", "/"): "" for folder in PACKAGES}
    sources |= {f"game/{path}": source for path, source in files.items()}
    imports = {module_name(path): read_imports(path, source.encode()) for path, source in sources.items()}
    return plan(imports)


def test_a_bundle_needs_what_it_imports_and_what_that_imports():
    files = {"web/dice/screen.py": "from game.core import room", "core/room/a.py": "import game.core.drawing"}
    needs = planned(files).needs
    assert needs["dice"] == ["dice", "drawing", "room"]
    assert needs["drawing"] == ["drawing"]


def test_relative_imports_and_those_in_functions_count():
    screen = "from ..room import Session\ndef show():\n    import game.core.drawing"
    assert planned({"web/dice/screen.py": screen}).needs["dice"] == ["dice", "drawing", "room"]


LAZY = """
import game.web.dice.shared
async def show():
    await bundles.load("game.web.dice.cup")
    from game.web.dice.cup import Cup
"""


def test_what_is_loaded_on_demand_takes_along_what_only_it_imports():
    cup = "from game.web.dice import lid, shared\nimport game.core.drawing"
    files = {"screen": LAZY, "cup": cup, "lid": "", "shared": ""}
    homes, needs = planned({f"web/dice/{name}.py": source for name, source in files.items()})
    assert [homes[f"game.web.dice.{name}"] for name in files] == ["dice", *["web.dice.cup"] * 2, "dice"]
    assert needs["dice"] == ["dice"]
    assert needs["web.dice.cup"] == ["web.dice.cup", "dice", "drawing"]


def test_a_package_that_one_part_loads_on_demand_comes_at_once_for_a_part_that_imports_it():
    homes, needs = planned(
        {
            "web/room/screen.py": 'import game.core.drawing\nbundles.load("game.web.drawing")',
            "web/drawing/sheet.py": "",
            "web/dice/screen.py": "from game.web.drawing import Sheet",
        }
    )
    assert homes["game.web.drawing.sheet"] == "web.drawing"
    assert needs["room"] == ["room", "drawing"]
    assert needs["dice"] == ["dice", "web.drawing"]


def test_what_is_imported_ahead_passes_over_cycles_and_imports_inside_functions():
    sources = {
        "screen": "import a, json\ndef later():\n    import late",
        "a": "import b",
        "b": "import a, leaf",
        "leaf": "",
        "late": "",
    }
    found = ahead({name: read_imports(f"{name}.py", source.encode()) for name, source in sources.items()})
    assert found == {"screen": ("leaf",), "a": ("leaf",), "b": ("leaf",), "leaf": (), "late": ()}
