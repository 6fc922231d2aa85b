"""The lobby's offer of a computer player, the duck, and the choice of its strength."""

from game.core.room.lobby_hint import is_cut_off
from game.core.room.match import Presence
from game.core.room.view import SeatComputer
from game.web.room.session import Session
from game.web.room.widgets.rows import once_a_frame
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope

USUAL_STRENGTH = 2


def offer_computer(scope: Scope, container: Js, session: Session, places: int) -> None:
    panel = clone("room-computer")
    add, strengths = find(panel, "add-duck"), find(panel, "strengths")
    container.append(panel)
    shown: object = None

    def refresh() -> None:
        nonlocal shown
        seated = (seat for seat in session.seats if seat.presence is not Presence.GONE)
        strength = max((seat.computer for seat in seated), default=0)
        full = sum(seat.player for seat in session.seats) >= places
        before, shown = shown, (strength, full, session.in_charge, is_cut_off(session.view))
        if shown == before:
            return
        panel.hidden = not session.in_charge or (full and not strength)
        add.hidden, strengths.hidden = strength > 0, strength == 0
        panel.disabled = is_cut_off(session.view)
        for choice in strengths.querySelectorAll("input"):
            choice.checked = int(choice.value) == strength
        if strength:
            say(find(panel, "about"), f"room.duck.{strength}.about")

    def seat(strength: int) -> None:
        session.ask(SeatComputer(strength, text("room.duck.name")))

    scope.listen(add, "click", lambda _: seat(USUAL_STRENGTH))
    scope.listen(strengths, "change", lambda event: seat(int(event.target.value)))
    session.on_view(scope, once_a_frame(scope, refresh))
    refresh()
