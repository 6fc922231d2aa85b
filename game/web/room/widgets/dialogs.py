"""Dialogs. The browser's own `confirm()` would stop the page, and the room would take it for gone."""

from collections.abc import Callable

from game.web.shell.dom import Js, document, find, window
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope


def open_dialog(owner: Scope, template: str) -> tuple[Scope, Js]:
    """Shows a modal dialog. It and the returned scope close together."""
    scope, dialog = owner.child(), clone(template)
    document.body.append(dialog)

    def close_if_outside(event: Js) -> None:
        if event.target == dialog:  # its content covers all of it but the backdrop
            scope.close()

    scope.defer(lambda: (dialog.close(), dialog.remove()))
    scope.listen(dialog, "close", lambda _: scope.close())
    scope.listen(dialog, "click", close_if_outside)
    scope.listen(find(dialog, "dismiss"), "click", lambda _: scope.close())
    dialog.showModal()
    return scope, dialog


def confirm(owner: Scope, key: str, action: Callable[[], object], **values: str) -> None:
    """Asks the phrase `key.confirm`, with `key` on the button that goes ahead."""
    scope, dialog = open_dialog(owner, "room-confirm")
    say(find(dialog, "question"), f"{key}.confirm", **values)
    find(dialog, "question").translate = not values  # which are names
    say(find(dialog, "confirm"), key)

    def go_ahead(_: Js) -> None:
        scope.close()
        action()

    scope.listen(find(dialog, "confirm"), "click", go_ahead)


def place_beside(popup: Js, button: Js) -> None:
    """Below the button that opened it, or else above, and always within the window."""
    at, width, height = button.getBoundingClientRect(), popup.offsetWidth, popup.offsetHeight
    left = max(4, min(at.left, window.innerWidth - width - 4))
    top = at.bottom + 4 if at.bottom + height + 8 < window.innerHeight else max(4, at.top - height - 4)
    popup.style.cssText = f"left: {left}px; top: {top}px"
