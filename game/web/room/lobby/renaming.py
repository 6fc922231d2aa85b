"""The dialog in which the owner gives someone another name."""

from game.core.room.match import Seat
from game.core.room.text.names import BadName, clean_name
from game.core.room.view import Rename
from game.web.room.session import Session
from game.web.room.widgets.dialogs import open_dialog
from game.web.shell.dom import Js, find
from game.web.shell.language import say
from game.web.shell.scope import Scope


def ask_new_name(owner: Scope, session: Session, seat: Seat) -> None:
    scope, dialog = open_dialog(owner, "room-rename")
    field, fault = find(dialog, "new-name"), find(dialog, "fault")
    say(find(dialog, "question"), "room.rename.label", name=seat.name)
    field.value = seat.name
    field.select()

    def rename(event: Js) -> None:
        event.preventDefault()
        try:
            name = clean_name(field.value)
        except BadName as bad:
            fault.hidden = False
            say(fault, f"room.rename.{bad.reason}")
        else:
            scope.close()
            session.ask(Rename(seat.id, name))

    scope.listen(find(dialog, "form"), "submit", rename)
