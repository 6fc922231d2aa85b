"""What the page tells the player: the one error banner, and lines for screen readers."""

from collections.abc import Callable

from game.web.shell.dom import document, find, html
from game.web.shell.language import say
from game.web.shell.scope import Scope

_banner = find(document, "error")
_retry = find(_banner, "retry")
_announcer = find(document, "announcer")
_shown = Scope()
HEARD_LINES = 5
BRIEFLY = 8.0  # seconds


def show_error(
    kind: str, key: str, /, retry: Callable[[], object] | None = None, **values: str | float
) -> None:
    """Shows the phrase `key` until it is closed, replaced, or the screen is left."""
    global _shown
    clear_error()
    _shown = Scope()
    say(find(_banner, "error-text"), key, **values)
    _banner.setAttribute("data-value", kind)
    _banner.hidden = False
    html.setAttribute("data-error", "")
    _retry.hidden = retry is None
    _shown.listen(find(_banner, "error-close"), "click", lambda _: clear_error())

    def try_again(_: object) -> None:
        clear_error()
        if retry:
            retry()

    _shown.listen(_retry, "click", try_again)


def show_briefly(kind: str, key: str) -> None:
    """For news that needs no answer, over a game that goes on."""
    show_error(kind, key)
    _shown.after(BRIEFLY, clear_error)


def clear_error() -> None:
    _shown.close()
    _banner.hidden = True
    html.removeAttribute("data-error")
    _banner.removeAttribute("data-value")


def announce(line: str) -> None:
    """Has a screen reader speak `line`."""
    paragraph = document.createElement("p")
    paragraph.textContent = line
    _announcer.append(paragraph)
    if _announcer.childElementCount > HEARD_LINES:
        _announcer.firstElementChild.remove()
