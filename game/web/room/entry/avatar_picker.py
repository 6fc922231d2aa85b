"""Choosing an avatar."""

from collections.abc import Callable

from game.web.room.entry import memory
from game.web.room.widgets.avatars import AVATARS
from game.web.room.widgets.dialogs import open_dialog
from game.web.shell.dom import find
from game.web.shell.language import clone, text
from game.web.shell.scope import Scope


def pick_avatar(owner: Scope, then: Callable[[int], object]) -> None:
    """Remembers the choice, and hands it to `then`."""
    scope, dialog = open_dialog(owner, "room-avatars")
    current = memory.avatar()

    def choose(number: int) -> None:
        scope.close()
        memory.set_avatar(number)
        then(number)

    def offer(number: int, name: str, face: str) -> None:
        choice = clone("room-avatar-choice")
        choice.textContent = face
        choice.setAttribute("aria-label", text(f"room.avatar.{name}"))
        choice.setAttribute("aria-pressed", "true" if number == current else "false")
        scope.listen(choice, "click", lambda _: choose(number))
        find(dialog, "choices").append(choice)

    for number, (name, face) in enumerate(AVATARS.items()):
        offer(number, name, face)
