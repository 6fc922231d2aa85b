"""Who is in the room and who is ready, with a menu of what this person may do about each."""

from typing import NamedTuple

from game.core.room.match import Presence, Seat
from game.core.room.view import View
from game.web.room.entry import memory
from game.web.room.session import Session
from game.web.room.widgets.dialogs import confirm
from game.web.room.widgets.player_menu import PlayerMenu, controls, show_opener
from game.web.room.widgets.rows import Rows, offices, once_a_frame, show_seat
from game.web.shell import language
from game.web.shell.dom import Js, find, window
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope


class Member(NamedTuple):
    seat: Seat
    offices: tuple[bool, ...]
    state: str
    has_menu: bool
    votes: tuple[int, int] | None  # cast against this seat, and needed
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


class Members:
    def __init__(self, scope: Scope, container: Js, session: Session, test_id: str) -> None:
        self._scope, self._session, self._test_id = scope, session, test_id
        panel = clone("room-members")
        self._locked, self._not_me = find(panel, "locked"), find(panel, "not-me")
        self._rows = Rows(find(panel, "list"), "room-member", self._paint)
        self._footing: tuple[bool, str] | None = None
        container.append(panel)
        PlayerMenu(scope, find(panel, "list"), session)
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
        has_menu = bool(controls(seat, view))
        return Member(seat, offices(seat, view), _state(seat, view), has_menu, votes, language.current())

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
        show_opener(row, seat, member.has_menu)
