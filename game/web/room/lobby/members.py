"""Who is in the room and who is ready, with what this person may do about each."""

from typing import NamedTuple

from game.core.room.match import Append, Flash, Presence, Seat, Update
from game.core.room.view import (
    AllowVotes,
    Bench,
    GiveRoom,
    Lock,
    Mute,
    Remove,
    Request,
    SeatComputer,
    SetAvatar,
    View,
    VoteOut,
)
from game.web.room.entry.avatar_picker import pick_avatar
from game.web.room.lobby.house_rules import HouseRules
from game.web.room.lobby.renaming import ask_new_name
from game.web.room.session import Session
from game.web.room.widgets.dialogs import confirm
from game.web.room.widgets.rows import Rows, offices, show_seat
from game.web.shell import language
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope

CONTROLS = ("change-avatar", "bench", "rename", "mute", "make-owner", "remove", "vote")
SMALLEST_CROWD = 3  # one short of a vote, so that the switch is there before it is needed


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
        self._panel = panel = clone("room-members")
        self._lock, self._voting = find(panel, "lock"), find(panel, "allow-votes")
        self._rows = Rows(find(panel, "list"), "room-member", self._paint)
        container.append(panel)
        scope.listen(find(panel, "list"), "click", self._on_click)
        scope.listen(self._lock, "change", lambda _: session.ask(Lock(self._lock.checked)))
        scope.listen(self._voting, "change", lambda _: session.ask(AllowVotes(self._voting.checked)))
        self._rules = rules = HouseRules(session)
        self._filter, self._doodles = find(panel, "filter"), find(panel, "allow-doodles")
        scope.listen(self._filter, "change", lambda _: rules.use_filter(self._filter.checked))
        scope.listen(self._doodles, "change", lambda _: rules.allow_doodles(self._doodles.checked))
        self._shown_rules: tuple[bool, bool] | None = None
        session.lobby.on_updates(scope, self._follow_rules)
        session.on_view(scope, self._refresh)
        language.on_change(scope, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        view, in_charge = self._session.view, self._session.in_charge
        seats = [seat for seat in view.seats if seat.presence is not Presence.GONE]
        seats.sort(key=lambda seat: not seat.player)
        self._rows.show({seat.id: self._describe(seat) for seat in seats})
        self._panel.toggleAttribute("data-in-charge", in_charge)
        self._lock.checked, self._voting.checked = view.locked, view.voting
        self._lock.parentElement.hidden = not in_charge
        self._voting.parentElement.hidden = not in_charge or (view.voting and len(seats) < SMALLEST_CROWD)
        find(self._panel, "locked").hidden = not view.locked
        self._show_rules()

    def _follow_rules(self, updates: list[Update]) -> None:
        if not all(isinstance(update, Append | Flash) for update in updates):
            self._show_rules()

    def _show_rules(self) -> None:
        rules, session = self._rules, self._session
        # A switch that has just been pressed stays so, while its list is downloaded.
        if (shown := (rules.filtered, rules.doodling)) != self._shown_rules:
            self._filter.checked, self._doodles.checked = self._shown_rules = shown
        self._filter.parentElement.hidden = not session.in_charge
        self._doodles.parentElement.hidden = not session.in_charge or (
            rules.doodling and not session.view.classroom
        )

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
        for name in CONTROLS:
            undoes = {"mute": seat.muted, "vote": member.voted}.get(name, False)
            phrase = f"un{name}" if undoes else name
            button, label = find(row, name), text(f"room.{phrase}.label", name=seat.name)
            button.hidden, button.title = name not in member.controls, label
            button.setAttribute("aria-label", label)
            button.toggleAttribute("data-on", undoes)

    def _on_click(self, event: Js) -> None:
        if not (button := event.target.closest("button")):
            return
        session, seat_id = self._session, int(button.closest("[data-seat]").getAttribute("data-seat"))
        seat = next(seat for seat in session.seats if seat.id == seat_id)

        def ask_first(key: str, request: Request) -> None:
            confirm(self._scope, key, lambda: session.ask(request), name=seat.name)

        match button.getAttribute("data-ref"):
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
