"""The list of players and their points, which a game puts on its own screen."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.room.match import Presence, Seat
from game.web.room.session import Session
from game.web.room.widgets.rows import Rows, colour, offices, once_a_frame, show_seat
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, number
from game.web.shell.scope import Scope

__all__ = ["PlayerList", "colour"]


class Chip(NamedTuple):
    seat: Seat
    offices: tuple[bool, ...]
    points: int
    active: bool
    note: str


class PlayerList:
    def __init__(self, scope: Scope, container: Js, session: Session) -> None:
        self._session = session
        panel = clone("room-players")
        self._list = find(panel, "list")
        if session.solo:
            find(panel, "react").remove()
        self._rows = Rows(self._list, "room-player", self._paint)
        self._centred: int | None = None
        self._refresh = once_a_frame(scope, self._show_rows)
        container.append(panel)
        session.on_view(scope, self._refresh)
        self.show({})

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
        points, view = self._points, self._session.view
        chips = [
            Chip(seat, offices(seat, view), points.get(seat.id, 0), seat.id == self._active, self._note(seat))
            for seat in self._session.seats
            if not seat.removed and (seat.presence is not Presence.GONE or points.get(seat.id))
        ]
        chips.sort(key=lambda chip: (not (chip.seat.player or chip.points), -chip.points * self._ranked))
        self._rows.show({chip.seat.id: chip for chip in chips})
        if self._active != self._centred and (row := self._list.querySelector("[data-active]")):
            self._centre(row)
        self._centred = self._active

    def _note(self, seat: Seat) -> str:
        return self._notes.get(seat.id, "")

    def _paint(self, row: Js, chip: Chip) -> None:
        show_seat(row, chip.seat, self._session.view)
        row.setAttribute("data-points", chip.points)
        row.toggleAttribute("data-active", chip.active)
        find(row, "points").textContent = number(chip.points)
        find(row, "note").textContent = chip.note

    def _centre(self, row: Js) -> None:
        """Scrolls the list alone, where `scrollIntoView` would move the page too."""
        self._list.scrollLeft = row.offsetLeft - (self._list.clientWidth - row.offsetWidth) / 2
        self._list.scrollTop = row.offsetTop - (self._list.clientHeight - row.offsetHeight) / 2
