"""The list of players and their points, which a game puts on its own screen."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.room.match import Presence, Seat
from game.core.room.view import View
from game.web.room.session import Session
from game.web.room.widgets.player_menu import PlayerMenu, controls, show_opener
from game.web.room.widgets.rows import Rows, colour, offices, once_a_frame, show_seat
from game.web.shell import language
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, number
from game.web.shell.scope import Scope

__all__ = ["PlayerList", "colour"]


class Chip(NamedTuple):
    seat: Seat
    offices: tuple[bool, ...]
    has_menu: bool
    language: str
    score: tuple[int, bool, str] = 0, False, ""  # the points, whether it is their turn, and the note


class PlayerList:
    """For the seat in charge, a tap on a player opens the menu of what may be done about them."""

    def __init__(self, scope: Scope, container: Js, session: Session) -> None:
        self._session = session
        panel = clone("room-players")
        self._list = find(panel, "list")
        if session.solo:
            find(panel, "react").remove()
        self._rows = Rows(self._list, "room-player", self._paint)
        self._chips: dict[int, Chip] = {}
        self._built_for: tuple[View, str] | None = None
        self._centred: int | None = None
        self._refresh = once_a_frame(scope, self._show_rows)
        container.append(panel)
        PlayerMenu(scope, self._list, session)
        session.on_view(scope, self._refresh)
        language.on_change(scope, self._refresh)
        self._points: Mapping[int, int] = {}
        self._notes: Mapping[int, str] = {}
        self._active: int | None = None
        self._ranked = False
        scope.after(0, self._refresh)  # by when most games have said what to show

    def show(
        self,
        points: Mapping[int, int],
        active: int | None = None,
        notes: Mapping[int, str] | None = None,
        ranked: bool = False,
    ) -> None:
        """`active` is the seat whose turn it is. `ranked` orders by points instead of by joining."""
        self._points, self._active, self._notes, self._ranked = points, active, notes or {}, ranked
        self._refresh()

    def _show_rows(self) -> None:
        points, notes, view = self._points, self._notes, self._session.view
        if (built_for := (view, language.current())) != self._built_for:
            self._built_for = built_for
            self._chips = {seat.id: self._chip(seat) for seat in view.seats if not seat.removed}
        shown: list[tuple[bool, int, int, int]] = []  # what orders a row, and last its seat
        for seat_id, chip in self._chips.items():
            score = points.get(seat_id, 0), seat_id == self._active, notes.get(seat_id, "")
            if score != chip.score:
                self._chips[seat_id] = chip._replace(score=score)
            if score[0] or chip.seat.presence is not Presence.GONE:
                shown.append(
                    (not (chip.seat.player or score[0]), -score[0] * self._ranked, len(shown), seat_id)
                )
        self._rows.show({seat_id: self._chips[seat_id] for *_, seat_id in sorted(shown)})
        if self._active != self._centred and (row := self._list.querySelector("[data-active]")):
            self._centre(row)
        self._centred = self._active

    def _chip(self, seat: Seat) -> Chip:
        session, view = self._session, self._session.view
        has_menu = session.in_charge and not session.solo and seat.id != view.me and controls(seat, view)
        return Chip(seat, offices(seat, view), bool(has_menu), language.current())

    def _paint(self, row: Js, chip: Chip) -> None:
        points, active, note = chip.score
        show_seat(row, chip.seat, self._session.view)
        show_opener(row, chip.seat, chip.has_menu)
        row.setAttribute("data-points", points)
        row.toggleAttribute("data-active", active)
        find(row, "points").textContent = number(points)
        find(row, "note").textContent = note

    def _centre(self, row: Js) -> None:
        """Scrolls the list alone, where `scrollIntoView` would move the page too."""
        self._list.scrollLeft = row.offsetLeft - (self._list.clientWidth - row.offsetWidth) / 2
        self._list.scrollTop = row.offsetTop - (self._list.clientHeight - row.offsetHeight) / 2
