"""Reads the games' templates, phrases and cards before a build. What would blank a page raises `Problem`."""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from game.cli.project import Problem, files_in
from game.cli.site.page import GAMES_FILE, catalogue, read_games
from game.core.shell.languages import FALLBACK, USUAL_OTHER

SITE_ROUTES = ("room", "check", "history", "teacher")
EVERY_PHRASE_IN = (FALLBACK, USUAL_OTHER)  # the other languages fall back on English
# Left open, one of these swallows the rest of the page, and the script that starts it.
MUST_CLOSE = ("template", "script", "style", "textarea", "title", "noscript")
# Python that has any of these words may make elements, so what it finds need not be in a template.
MAKES_ELEMENTS = re.compile(r"data-ref|dataset\.ref|HTML")


class Markup(HTMLParser):
    def __init__(self, name: str, text: str) -> None:
        super().__init__()
        self.name = name
        self.templates: list[str] = []
        self.values: list[tuple[str, str]] = []  # of every attribute
        self._open: Counter[str] = Counter()
        self.feed(text)
        if left := next((tag for tag in MUST_CLOSE if self._open[tag] > 0), None):
            raise Problem(f"{name} opens a <{left}> and does not close it, so the site would not start.")
        if text.rfind("<!--") > text.rfind("-->"):
            raise Problem(f"{name} opens a comment and does not close it, so the site would not start.")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open[tag] += 1
        self.values += [(name, value) for name, value in attrs if value]
        self.templates += [value for name, value in attrs if value and (tag, name) == ("template", "id")]

    def handle_endtag(self, tag: str) -> None:
        self._open[tag] -= 1

    def of(self, attribute: str) -> set[str]:
        return {value for name, value in self.values if re.fullmatch(attribute, name)}


class Use(NamedTuple):
    function: str
    name: str  # of a template, an element, a phrase or a file
    line: int


@lru_cache(maxsize=512)
def _uses(source: str) -> list[Use]:
    """The calls of the shell's helpers whose name argument is written out."""
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):  # the compiler reports it, unless it is only newer than this Python
        return []
    places = {"clone": 0, "find": 1, "text": 0, "say": 1, "asset": 0}
    imports = (node for node in nodes if isinstance(node, ast.ImportFrom) and "shell" in (node.module or ""))
    imported = {alias.name for node in imports for alias in node.names if not alias.asname}
    uses = []
    for node in nodes:
        match node:
            case ast.Call(ast.Name(function as first) | ast.Attribute(ast.Name(first), function), arguments):
                if first in imported and function in places:
                    match arguments[places[function] :]:
                        case [ast.Constant(str(name)), *_]:
                            uses.append(Use(function, name, node.lineno))
    return uses


def _python_uses(root: Path, pages: list[Markup]) -> list[tuple[str, Use]]:
    """Each use with its file, once sure that the templates and elements that they name exist."""
    ids = {name for page in pages for name in page.of("id")}
    elements = {name for page in pages for name in page.of("data-ref")}
    files = files_in(root / "game/web", "*.py")
    sources = {path.relative_to(root).as_posix(): path.read_text("utf-8", "replace") for path in files}
    makers = {path.split("/")[2] for path, source in sources.items() if MAKES_ELEMENTS.search(source)}
    uses = [(path, use) for path, source in sources.items() for use in _uses(source)]
    for path, (function, name, line) in uses:
        if function == "clone" and name not in ids:
            missing = f'<template id="{name}">'
        elif function == "find" and name not in elements and path.split("/")[2] not in makers:
            missing = f'element with data-ref="{name}"'
        else:
            continue
        raise Problem(f"Line {line} of {path} would leave its page blank: static/pages has no {missing}.")
    return uses


def _phrase_warnings(root: Path, wanted: Iterable[tuple[str, str]]) -> Iterator[str]:
    catalogues = {language: catalogue(language, root) for language in EVERY_PHRASE_IN}
    for key, user in dict(wanted).items():
        if lacking := [language for language, phrases in catalogues.items() if key not in phrases]:
            folders = " or ".join(f"static/lang/{language}" for language in lacking)
            yield f'{user} needs the phrase "{key}", which is not in {folders}.'


def review(root: Path) -> list[str]:
    """The warnings: what is amiss, though every page would still play."""
    games = read_games(root)
    files = [root / "index.html", *files_in(root / "static/pages", "*.html")]
    pages = [Markup(file.relative_to(root).as_posix(), file.read_text("utf-8")) for file in files]
    uses = _python_uses(root, pages)

    warnings = []
    for name, count in Counter(name for page in pages for name in page.templates).items():
        if count > 1:
            warnings.append(f'Two templates in static/pages have the id "{name}"; only the first is used.')
    for game in games:
        if f"#/{game.route}" not in pages[0].of("href"):
            warnings.append(f"The game {game.route} has no card in index.html.")
    for screen in sorted(root.glob("game/web/*/screen.py")):
        if screen.parent.name not in {*SITE_ROUTES, *(game.part for game in games)}:
            warnings.append(f"game/web/{screen.parent.name} has no line in {GAMES_FILE}, so it never opens.")

    pictures = [(src, page.name) for page in pages for src in page.of("src") if src.startswith("static/")]
    pictures += [(f"static/{use.name}", user) for user, use in uses if use.function == "asset"]
    pictures += [(f"static/art/card-{game.route}.svg", "The lobby") for game in games if game.in_rooms]
    for path, user in sorted(dict(reversed(pictures)).items()):
        if path.startswith("static/art/") and not (root / re.split("[#?]", path)[0]).exists():
            warnings.append(f"{user} shows {path}, which is not there.")

    phrases = [(f"games.{game.route}", f"The game {game.route}") for game in games]
    phrases += [(key, page.name) for page in pages for key in sorted(page.of(r"data-t(-(?!values)\w+)?"))]
    phrases += [(use.name, user) for user, use in uses if use.function in ("text", "say")]
    return [*warnings, *_phrase_warnings(root, phrases)]
