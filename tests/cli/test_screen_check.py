import pytest

from game.cli.bytecode.screen_check import screen_fault

GAMES = """
from types import SimpleNamespace as Game
GAMES = [Game(route="dice", part="dice", in_rooms=True), Game(route="maze", part="maze", in_rooms=False)]
"""
GAME = "class GAME: name, min_players = 'dice', 1\n"
OPEN = "def open_game(scope, root, session): pass\n"
SITE = {
    **{
        f"game/{folder}__init__.py": ""
        for folder in ("", "web/", "web/shell/", "web/room/", "web/dice/", "web/maze/")
    },
    "game/web/shell/games.py": GAMES,
    "game/web/shell/main.py": "import js\nlanguage = js.document.lang\ndef text(key): return {}[language]",
    "game/web/room/screen.py": "",
    "game/web/dice/screen.py": GAME + OPEN,
    "game/web/maze/screen.py": "def open_screen(scope, root, route): pass",
}


def fault(part, screen):
    sources = SITE | {f"game/web/{part}/screen.py": screen}
    return screen_fault(
        {path: compile(text, path, "exec") for path, text in sources.items() if text is not None}
    )


@pytest.mark.parametrize(
    ("part", "screen", "said"),
    [
        ("dice", None, "there is no game/web/dice/screen.py"),
        ("dice", OPEN, "has no GAME"),
        ("dice", GAME, "has no `def open_game(scope, root, session)`"),
        ("dice", GAME + "def open_game(scope, root): pass", "has no `def open_game"),
        ("dice", GAME + "async " + OPEN, "not an async one"),
        ("dice", GAME + OPEN + "def open_settings(): pass", "has no `def open_settings"),
        ("dice", GAME.replace("dice", "Dice") + OPEN, "named 'Dice'"),
        (
            "dice",
            "import js\njs.window\nimport left_pad",
            "line 3 of game/web/dice/screen.py fails with Module",
        ),
        ("dice", "from game.web.shell.main import txt", "cannot import name 'txt'"),
        ("dice", "SIDES = int('six')", "line 1 of game/web/dice/screen.py fails with ValueError"),
        ("maze", OPEN, "has no `def open_screen(scope, root, route)`"),
    ],
)
def test_what_would_leave_a_page_blank_is_named(part, screen, said):
    assert (found := fault(part, screen)).startswith(f"The game {part} would be a blank page: ")
    assert said in found


@pytest.mark.parametrize(
    "start",
    [
        "",
        "import js\nWIDTH = js.innerWidth / 2\n",
        "from game.web.shell.main import text\nROLL = text('roll')\n",
    ],
)
def test_what_only_a_browser_could_tell_is_let_through(start):
    assert fault("dice", start + GAME + OPEN) == ""
