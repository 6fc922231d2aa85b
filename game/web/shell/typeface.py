"""The site's two font families, for text on a canvas."""

from collections.abc import Callable

from game.web.shell.dom import document, html, window
from game.web.shell.scope import Scope


def display() -> str:
    """For titles, numbers and phrases. It has no other letters, so it is not for names, words or guesses."""
    return str(window.getComputedStyle(html).getPropertyValue("--display"))


def body() -> str:
    return str(window.getComputedStyle(html).getPropertyValue("--font"))


def on_load(scope: Scope, action: Callable[[], object]) -> None:
    """A canvas keeps the fallback that it was painted with, so `action` paints it again."""
    scope.listen(document.fonts, "loadingdone", lambda _: action())
