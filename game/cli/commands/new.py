"""`madang new NAME`: adds a small working room game, from the templates in `new_game/`."""

import json
import keyword
import re
from pathlib import Path
from string import Template

from game.cli.project import Problem
from game.cli.site.page import GAMES_FILE, catalogue, read_games
from game.cli.site.page_check import SITE_ROUTES

TEMPLATES = Path(__file__).with_name("new_game")
LONGEST_NAME = 24
# Where each template goes.
FILES = {
    "match.py": "game/core/$part/match.py",
    "screen.py": "game/web/$part/screen.py",
    "test_match.py": "tests/$part/test_match.py",
    "page.html": "static/pages/$part.html",
    "style.css": "static/css/$part.css",
    "card.svg": "static/art/card-$route.svg",
    "en.json": "static/lang/en/$part.json",
    "ko.json": "static/lang/ko/$part.json",
}
PACKAGES = {
    "game/core/$part/__init__.py": '"""The rules of $title."""\n',
    "game/web/$part/__init__.py": '"""The screen of $title."""\n',
}


def _names(name: str) -> dict[str, str]:
    """`Lucky dice` is at `#/lucky-dice`, in the folders `luckydice`."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*([-_ ][A-Za-z0-9]+)*", name) or len(name) > LONGEST_NAME:
        raise Problem(
            f"{name!r} cannot name a game: use up to {LONGEST_NAME} English letters, digits and hyphens, "
            "starting with a letter, as in lucky-dice. Its title can be anything afterwards."
        )
    words = re.split("[-_ ]", name)
    part = "".join(words).lower()
    if keyword.iskeyword(part):
        raise Problem(f"{part!r} is a word of Python, which cannot name a folder of it; choose another name.")
    title = " ".join(word[0].upper() + word[1:] for word in words)
    return {"route": "-".join(words).lower(), "part": part, "title": title}


def _sort_imports(source: str) -> str:
    """Where the game's own import belongs among the others depends on its name."""
    return re.sub(
        r"(?m)(^from game\..*\n)+", lambda block: "".join(sorted(block[0].splitlines(True))), source
    )


def _with_line(games: str, names: dict[str, str]) -> str:
    line = f'    Game("{names["route"]}", "{names["part"]}", in_rooms=True),\n'
    if not (found := re.search(r"(?ms)^GAMES\b[^\n]*[(\[]\n.*?^(?=[)\]])", games)):
        raise Problem(f"{GAMES_FILE} does not list GAMES one to a line, so the game cannot be added to it.")
    return games[: found.end()] + line + games[found.end() :]


def _with_card(page: str, card: str) -> str:
    if not (cards := list(re.finditer(r'(?s)<a class="game-card[" ].*?</a>[ \t]*\n?', page))):
        raise Problem('index.html has no <a class="game-card"> to put the new card after.')
    return page[: cards[-1].end()] + card + page[cards[-1].end() :]


def _check_free(root: Path, names: dict[str, str], files: dict[str, str]) -> None:
    route, part = names["route"], names["part"]
    folders = [f"{parent}/{part}" for parent in ("game/core", "game/web", "tests")]
    # A folder that git has emptied may still hold Python's caches.
    taken = [path for path in folders if any((root / path).rglob("*.py"))]
    taken += [path for path in [*files, *(f"{folder}.py" for folder in folders)] if (root / path).exists()]
    if route in (*SITE_ROUTES, *(game.route for game in read_games(root))):
        taken.append(f"the page #/{route}")
    phrases = json.loads(files[f"static/lang/en/{part}.json"]).keys() & catalogue("en", root).keys()
    taken += [f'the phrase "{key}"' for key in sorted(phrases)]
    if taken:
        raise Problem(f"There is already {taken[0]}; choose another name.")


def add_game(root: Path, name: str) -> str:
    """Writes all of the game or, if it cannot, nothing. Returns what to tell the user."""
    names = _names(name)

    def filled(text: str) -> str:
        return Template(text).substitute(names)

    def template(file: str) -> str:
        return _sort_imports(filled((TEMPLATES / f"{file}.txt").read_text("utf-8")))

    files = {filled(path): template(file) for file, path in FILES.items()}
    files |= {filled(path): filled(text) for path, text in PACKAGES.items()}
    _check_free(root, names, files)
    files[GAMES_FILE] = _with_line((root / GAMES_FILE).read_text("utf-8"), names)
    files["index.html"] = _with_card((root / "index.html").read_text("utf-8"), template("card.html"))
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, "utf-8", newline="\n")
    listed = "".join(f"  {path}\n" for path in files)
    return filled(
        f"$title is in:\n{listed}Run `./madang serve --watch`, open #/$route, and edit the first two."
    )
