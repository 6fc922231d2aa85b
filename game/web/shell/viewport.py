"""Keeps the game inside what an on-screen keyboard leaves of the window."""

from game.web.shell.dom import Js, window
from game.web.shell.scope import Scope


def fit_above_keyboard(scope: Scope, frame: Js) -> None:
    """Android shrinks the page for its keyboard. iOS lays the keyboard over it and slides the page up."""
    viewport = window.visualViewport

    def fit(_: Js = None) -> None:
        covered = viewport.scale < 1.01 and viewport.height < window.document.documentElement.clientHeight - 1
        frame.style.top = f"{viewport.offsetTop}px" if covered else ""
        frame.style.height = f"{viewport.height}px" if covered else ""
        frame.toggleAttribute("data-keyboard", covered)

    def mark_typing(event: Js) -> None:
        frame.toggleAttribute("data-typing", event.type == "focusin" and event.target.matches("[type=text]"))

    scope.listen(frame, "focusin", mark_typing)
    scope.listen(frame, "focusout", mark_typing)
    scope.listen(viewport, "resize", fit)
    scope.listen(viewport, "scroll", fit)
    scope.on_resize(frame.parentElement, fit)  # and not at once, which would lay out a screen half built
