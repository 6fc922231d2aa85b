"""What earlier releases offered, and a game that a fork wrote against the first of them."""

import shutil
from pathlib import Path

HERE = Path(__file__).parent
CARD = '<a class="game-card" href="#/coin-toss" data-testid="game-coin-toss">Coin Toss</a>'
LINE = 'Game("coin-toss", "cointoss", True),'
# Python for CPython and for the page alike. It leaves in `lost` what cannot be imported.
IMPORT_ALL = """
lost = []
for module, name in names:
    try:
        exec(f"from {module} import {name}" if name else f"import {module}", {})
    except ImportError:
        lost.append(f"{module} {name}")
"""


def names(package: str) -> list[tuple[str, str]]:
    """Each module under `package` with "", and with each of its public names."""
    lines = (line.split() for line in (HERE / "names.txt").read_text("utf-8").splitlines())
    return [(module, name) for module, *rest in lines if module.startswith(package) for name in ["", *rest]]


def add_forks_game(checkout: Path) -> None:
    """By the steps of that release's manual. The game has no picture, and lacks a phrase."""
    for file in (HERE / "fork").rglob("*.txt"):
        copy = checkout / file.relative_to(HERE / "fork").with_suffix("")
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    for path, before, addition in (
        ("game/web/shell/games.py", "GAMES = (", LINE),
        ("index.html", '<div class="game-cards">', CARD),
    ):
        text = (checkout / path).read_text("utf-8")
        assert before in text
        (checkout / path).write_text(text.replace(before, f"{before}\n    {addition}"), "utf-8")
