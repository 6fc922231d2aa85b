"""Who is in the room and who is ready, with a menu of what this person may do about each."""

from typing import NamedTuple

from game.core.room.lobby_hint import is_cut_off
from game.core.room.match import Presence, Seat
from game.core.room.view import Bench, GiveRoom, Mute, Remove, Request, SeatComputer, SetAvatar, View, VoteOut
from game.web.room.entry import memory
from game.web.room.entry.avatar_picker import pick_avatar
from game.web.room.lobby.renaming import ask_new_name
from game.web.room.session import Session
from game.web.room.widgets.dialogs import confirm, place_beside
from game.web.room.widgets.rows import Rows, offices, once_a_frame, show_seat
from game.web.shell import language
from game.web.shell.dom import Js, document, find, options, window
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope

CONTROLS = ("change-avatar", "bench", "rename", "mute", "make-owner", "remove", "vote")


class Member(NamedTuple):
    seat: Seat
    offices: tuple[bool, ...]
    state: str
    controls: frozenset[str]
    votes: tuple[int, int] | None  # cast against this seat, and needed
    voted: bool  # by this person
    language: str


def _state(seat: Seat, view: View) -> str:
    if not seat.here:
        return "away"
    if not seat.player:
        return "watching"
    if seat.computer:
        return "computer"
    if seat.id == view.in_charge:
        return "host" if seat.id == view.owner else "stand-in"
    if view.playing:
        return "playing"
    return "ready" if seat.ready else "waiting"


def _controls(seat: Seat, view: View) -> frozenset[str]:
    in_charge = view.me == view.in_charge
    if is_cut_off(view):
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


class Members:
    def __init__(self, scope: Scope, container: Js, session: Session, test_id: str) -> None:
        self._scope, self._session, self._test_id = scope, session, test_id
        panel = clone("room-members")
        self._locked, self._not_me = find(panel, "locked"), find(panel, "not-me")
        self._rows = Rows(find(panel, "list"), "room-member", self._paint)
        self._menu = scope.child()
        self._opened: int | None = None  # the seat whose menu is open
        self._footing: tuple[bool, str] | None = None
        container.append(panel)
        scope.listen(find(panel, "list"), "click", self._on_click)
        scope.listen(self._not_me, "click", self._pass_device_on)
        refresh = once_a_frame(scope, self._refresh)
        session.on_view(scope, refresh)
        language.on_change(scope, refresh)
        self._refresh()

    def _refresh(self) -> None:
        view = self._session.view
        seats = [seat for seat in view.seats if seat.presence is not Presence.GONE]
        seats.sort(key=lambda seat: not seat.player)
        self._rows.show({seat.id: self._describe(seat) for seat in seats})
        # A new seat would be a way out of being muted.
        may_pass_on = view.classroom and view.me != view.owner
        pupil = next(
            (seat.name for seat in seats if seat.id == view.me and may_pass_on and not seat.muted), ""
        )
        if (view.locked, pupil) != self._footing:
            self._footing = view.locked, pupil
            self._locked.hidden, self._not_me.hidden = not view.locked, not pupil
            say(self._not_me, "room.not-me", name=pupil)

    def _pass_device_on(self, _: Js) -> None:
        def leave() -> None:
            memory.pass_on(self._session.view.code)
            window.dispatchEvent(window.Event.new("hashchange"))  # which opens the room's link anew

        confirm(self._scope, "room.pass-on", leave, name=self._session.name(self._session.me))

    def _describe(self, seat: Seat) -> Member:
        view = self._session.view
        cast = sum(target == seat.id for _, target in view.votes)
        votes = (cast, view.votes_needed) if cast else None
        state, controls, voted = _state(seat, view), _controls(seat, view), (view.me, seat.id) in view.votes
        return Member(seat, offices(seat, view), state, controls, votes, voted, language.current())

    def _paint(self, row: Js, member: Member) -> None:
        seat = member.seat
        show_seat(row, seat, self._session.view)
        row.setAttribute("data-testid", self._test_id)
        row.setAttribute("data-points", 0)
        row.setAttribute("data-state", member.state)
        row.toggleAttribute("data-ready", seat.ready)
        say(find(row, "state"), f"room.tag.{member.state}")
        find(row, "votes").hidden = member.votes is None
        if member.votes:
            say(find(row, "votes"), "room.tag.votes", cast=member.votes[0], needed=member.votes[1])
        opener = find(row, "menu-button")
        opener.hidden = not member.controls
        opener.setAttribute("aria-label", text("room.member.menu", name=seat.name))
        if seat.id == self._opened:
            self._fill_menu(row, member)

    def _fill_menu(self, row: Js, member: Member) -> None:
        """Only an open menu is filled, so that an arrival costs little."""
        for name in CONTROLS:
            undoes = {"mute": member.seat.muted, "vote": member.voted}.get(name, False)
            button = find(row, name)
            button.hidden = name not in member.controls
            button.lastElementChild.textContent = text(
                f"room.{'un' * undoes}{name}.label", name=member.seat.name
            )
        if not member.controls:
            self._menu.close()

    def _open_menu(self, row: Js, seat: Seat) -> None:
        self._menu = scope = self._scope.child()
        opener, menu = find(row, "menu-button"), find(row, "menu")

        def show(shown: bool) -> None:
            self._opened, menu.hidden = seat.id if shown else None, not shown
            opener.setAttribute("aria-expanded", "true" if shown else "false")

        def close_if_outside(event: Js) -> None:
            if not row.contains(event.target):
                scope.close()

        def on_key(event: Js) -> None:
            if event.key == "Escape":
                event.preventDefault()  # or a dialog round the list would close too
                opener.focus()
                scope.close()

        show(True)
        scope.defer(lambda: show(False))
        self._fill_menu(row, self._describe(seat))
        place_beside(menu, opener)
        scope.listen(document, "pointerdown", close_if_outside, capture=True)
        scope.listen(document, "focusin", close_if_outside)
        scope.listen(document, "keydown", on_key)
        for change in ("scroll", "resize"):
            scope.listen(window, change, lambda _: place_beside(menu, opener), capture=True)

    def _on_click(self, event: Js) -> None:
        if not (button := event.target.closest("button")):
            return
        row, control = button.closest("[data-seat]"), button.getAttribute("data-ref")
        seat_id, was_open = int(row.getAttribute("data-seat")), self._opened
        find(row, "menu-button").focus(options(preventScroll=True))
        self._menu.close()
        if not (seat := next((seat for seat in self._session.seats if seat.id == seat_id), None)):
            return
        if control != "menu-button":
            self._act(control, seat)
        elif was_open != seat_id:
            self._open_menu(row, seat)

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
