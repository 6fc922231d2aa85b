"""The page's one error banner, shown inside a card where it covers nothing."""

from collections.abc import Callable

from game.web.shell import notice
from game.web.shell.dom import Js, document, find
from game.web.shell.scope import Scope


def show_failure(scope: Scope, place: Js, kind: str, retry: Callable[[], object] | None = None) -> None:
    """Shows the advice for `kind` in `place`, until `scope` closes."""
    banner = find(document, "error")
    scope.defer(lambda: document.body.append(banner))
    scope.defer(notice.clear_error)
    place.append(banner)
    notice.show_error(kind, f"room.failure.{kind}.advice", retry=retry)
