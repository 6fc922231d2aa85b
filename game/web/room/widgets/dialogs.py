"""Dialogs. The browser's own `confirm()` would stop the page, and the room would take it for gone."""

from collections.abc import Callable

from game.web.shell.dom import Js, document, find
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
