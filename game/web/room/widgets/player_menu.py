"""What this person may do about another, as a labelled menu that opens from their row in any list."""

from game.core.room.lobby_hint import is_cut_off
from game.core.room.match import Presence, Seat
from game.core.room.view import Bench, GiveRoom, Mute, Remove, Request, SeatComputer, SetAvatar, View, VoteOut
from game.web.room.entry.avatar_picker import pick_avatar
from game.web.room.lobby.renaming import ask_new_name
from game.web.room.session import Session
from game.web.room.widgets.dialogs import confirm, place_beside
from game.web.shell.dom import Js, document, find, options, window
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope


def controls(seat: Seat, view: View) -> frozenset[str]:
    in_charge = view.me == view.in_charge
    if is_cut_off(view) or seat.presence is Presence.GONE:
        return frozenset()
    if seat.id == view.me:
        return frozenset({"change-avatar"})
    if seat.computer:
        return frozenset({"remove"} if in_charge else ())
    if seat.id == view.owner:
        return frozenset()
    offered = {
        "bench": in_charge and seat.player and not seat.ready and not view.playing,
        "rename": in_charge and view.classroom,
        "mute": in_charge,
        "make-owner": view.me == view.owner and seat.here,
        "remove": in_charge,
        "vote": not in_charge and view.can_vote,
    }
    return frozenset(name for name, holds in offered.items() if holds)


def show_opener(row: Js, seat: Seat, has_menu: bool) -> None:
    opener = find(row, "menu-button")
    opener.hidden = not has_menu
    row.toggleAttribute("data-menu", has_menu)
    if has_menu:
        opener.setAttribute("aria-label", text("room.member.menu", name=seat.name))


class PlayerMenu:
    """A menu is built only when it opens, so that an arrival costs little."""

    def __init__(self, scope: Scope, rows: Js, session: Session) -> None:
        self._scope, self._session = scope, session
        self._menu = scope.child()
        scope.listen(rows, "click", self._on_click)

    def _seat(self, row: Js) -> Seat | None:
        seat_id = int(row.getAttribute("data-seat"))
        return next((seat for seat in self._session.seats if seat.id == seat_id), None)

    def _open(self, row: Js, opener: Js) -> None:
        self._menu = scope = self._scope.child()
        menu = clone("room-player-menu")

        def fill() -> None:
            view, seat = self._session.view, self._seat(row)
            if not seat or not (offered := controls(seat, view)):
                scope.close()
                return
            undoes = {"mute": seat.muted, "vote": (view.me, seat.id) in view.votes}
            for button in menu.children:
                name = button.dataset.ref
                button.hidden, prefix = name not in offered, "un" * undoes.get(name, False)
                say(button.lastElementChild, f"room.{prefix}{name}.label", name=seat.name)
            place_beside(menu, opener)

        def close_if_outside(event: Js) -> None:
            if not row.contains(event.target):
                scope.close()

        def on_key(event: Js) -> None:
            if event.key == "Escape":
                event.preventDefault()  # or a dialog round the list would close too
                opener.focus()
                scope.close()

        row.append(menu)
        if hasattr(menu, "showPopover"):  # which lifts it over the bar
            menu.popover = "manual"
            menu.showPopover()
        opener.setAttribute("aria-expanded", "true")
        scope.defer(lambda: (menu.remove(), opener.setAttribute("aria-expanded", "false")))
        scope.listen(document, "pointerdown", close_if_outside, capture=True)
        scope.listen(document, "focusin", close_if_outside)
        scope.listen(document, "keydown", on_key)
        for change in ("scroll", "resize"):
            scope.listen(window, change, lambda _: place_beside(menu, opener), capture=True)
        self._session.on_view(scope, fill)
        fill()

    def _on_click(self, event: Js) -> None:
        if not (button := event.target.closest("button")):
            return
        row = button.closest("[data-seat]")
        opener = find(row, "menu-button")
        was_open = opener.getAttribute("aria-expanded") == "true"
        opener.focus(options(preventScroll=True))
        self._menu.close()
        if button != opener and (seat := self._seat(row)):
            self._act(button.dataset.ref, seat)
        elif not was_open:
            self._open(row, opener)

    def _act(self, control: str, seat: Seat) -> None:
        session, seat_id = self._session, seat.id

        def ask_first(key: str, request: Request) -> None:
            confirm(self._scope, key, lambda: session.ask(request), name=seat.name)

        match control:
            case "change-avatar":
                pick_avatar(self._scope, lambda number: session.ask(SetAvatar(number)))
            case "bench":
                session.ask(Bench(seat_id))
            case "rename":
                ask_new_name(self._scope, session, seat)
            case "mute":
                session.ask(Mute(seat_id, not seat.muted))
            case "make-owner":
                ask_first("room.make-owner", GiveRoom(seat_id))
            case "remove" if seat.computer:
                session.ask(SeatComputer(0, seat.name))
            case "remove":
                ask_first("room.remove", Remove(seat_id))
            case "vote" if (session.me, seat_id) in session.view.votes:
                session.ask(VoteOut(seat_id, wanted=False))
            case "vote":
                ask_first("room.vote", VoteOut(seat_id))
