"""Opens the screen that the URL's fragment names, and closes the one before it."""

import asyncio
from typing import NamedTuple

from game.web.shell import bundles, language, notice, updates
from game.web.shell.dom import document, find, html, window
from game.web.shell.downloads import DownloadError
from game.web.shell.games import GAMES, Game
from game.web.shell.scope import Scope

PAGES = ("check", "history", "teacher")  # parts that are opened by their own name


class Route(NamedTuple):
    part: str | None = None  # whose `open_screen(scope, root, route)` is called; None is home
    game: Game | None = None
    code: str | None = None  # as it stands in `#/room/CODE`, unchecked and still percent-encoded
    rest: str = ""  # what follows, after a slash, likewise: a shared list, a past game, or a room's game


def parse(fragment: str) -> Route:
    name, _, rest = fragment.removeprefix("#").strip("/").partition("/")
    if name == "room" and rest:
        code, _, hint = rest.partition("/")
        return Route("room", code=code, rest=hint)
    if name in PAGES:
        return Route(name, rest=rest)
    for game in GAMES:
        if name == game.route:
            return Route("room" if game.in_rooms else game.part, game, rest=rest)
    return Route()


def go(fragment: str) -> None:
    window.location.hash = fragment


def rename(fragment: str) -> None:
    """Changes the URL of the open screen, without opening it again or adding to Back."""
    window.history.replaceState(None, "", fragment)


def set_theme(name: str) -> None:
    """Sets `<html data-theme>`, which style sheets choose the page's colours by."""
    html.dataset.theme = name


class Router:
    def __init__(self, scope: Scope) -> None:
        self._screen = Scope()
        self._home, self._root = find(document, "home"), find(document, "screen")
        scope.listen(window, "hashchange", lambda _: self.open())
        html.setAttribute("data-started", "")  # until now way-in.js has followed the fragment

    def open(self) -> None:
        self._screen.close()
        self._screen = Scope()
        notice.clear_error()
        early = self._root.querySelector("[data-early]")  # the room's screen takes it over
        if not early or early.dataset.early != window.location.hash:
            self._root.replaceChildren()
        self._root.classList.remove("one-layer-screen")
        route = parse(window.location.hash)
        set_theme(route.game.route if route.game else route.part or "home")
        title = (
            f"games.{route.game.route}"
            if route.game
            else f"{route.part}.title"
            if route.part in PAGES
            else "site.name"
        )
        language.say(document.querySelector("title"), title)
        self._home.hidden, self._root.hidden = route.part is not None, route.part is None
        if route.part:
            self._screen.spawn(self._enter(route.part, route))
        else:
            self._arrive(route)
            updates.take_while_open(self._screen)

    async def _enter(self, part: str, route: Route) -> None:
        self._root.setAttribute("aria-busy", "true")
        try:
            # Named here, the history's pages are a bundle apart from what every game needs of that part.
            loading = (
                bundles.load("game.web.history.screen") if part == "history" else bundles.load_part(part)
            )
            screen = await loading
            screen.open_screen(self._screen, self._root, route)
            while self._root.querySelector("[data-early]"):  # until the screen has taken it over
                await asyncio.sleep(0.02)
        except DownloadError:
            notice.show_error("download-failed", "error.download-failed", retry=self.open)
        except Exception:
            notice.show_error("start-failed", "error.start-failed", retry=lambda: window.location.reload())
            self._arrive(route)
            raise
        self._root.classList.toggle("one-layer-screen", bool(self._root.querySelector(".one-layer")))
        self._arrive(route)

    def _arrive(self, route: Route) -> None:
        self._root.removeAttribute("aria-busy")
        if not html.hasAttribute("data-ready"):
            html.setAttribute("data-ready", "")
        if route.code is None:  # a guest's line is kept clear until they are in
            updates.keep_offline_copy()
