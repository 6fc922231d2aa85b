"""A list with one row for each seat, which touches only the rows that change."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from game.core.room.match import Seat
from game.core.room.view import View
from game.web.room.widgets.avatars import avatar
from game.web.shell.dom import Js, document, find
from game.web.shell.language import clone
from game.web.shell.scope import Scope

__all__ = ["Rows", "avatar", "colour", "offices", "once_a_frame", "show_seat"]

T = TypeVar("T")

# Each is dark enough for a name on white, or white on it.
COLOURS = (
    "#c8321f", "#1765c1", "#1f7d3b", "#8a3fc0", "#b0540a", "#0b7580",
    "#c02672", "#55660f", "#4b4fc9", "#7c4a2d", "#99267f", "#3d6478",
)  # fmt: skip


def colour(seat_id: int) -> str:
    return COLOURS[seat_id % len(COLOURS)]


def offices(seat: Seat, view: View) -> tuple[bool, bool, bool]:
    """All that `show_seat` takes from the view, for a row's look to depend on."""
    return seat.id == view.host, seat.id == view.owner, seat.id == view.in_charge


def show_seat(row: Js, seat: Seat, view: View) -> None:
    """The parts that every kind of row has."""
    row.setAttribute("data-name", seat.name)
    row.toggleAttribute("data-host", seat.id == view.host)
    row.toggleAttribute("data-owner", seat.id == view.owner)
    row.toggleAttribute("data-stand-in", seat.id == view.in_charge != view.owner)
    row.toggleAttribute("data-muted", seat.muted)
    row.toggleAttribute("data-me", seat.id == view.me)
    row.toggleAttribute("data-away", not seat.here)
    row.toggleAttribute("data-watching", not seat.player)
    find(row, "name").textContent = seat.name
    face = find(row, "avatar")
    face.setAttribute("data-face", avatar(seat))
    face.style.setProperty("--seat", colour(seat.id))


def once_a_frame(scope: Scope, paint: Callable[[], object]) -> Callable[[], None]:
    """Paints at once, and then gathers further calls into the next frame. A hidden tab has no frames."""
    resting = due = False

    def step(_: float) -> bool:
        nonlocal resting, due
        resting, due = due, False
        if resting:
            paint()
        return resting

    def ask() -> None:
        nonlocal resting, due
        due = resting and not document.hidden
        if not due:
            resting = True
            frames.wake()
            paint()

    frames = scope.animation(step)
    return ask


class Rows(Generic[T]):
    def __init__(self, parent: Js, template: str, paint: Callable[[Js, T], object]) -> None:
        self._parent, self._template, self._paint = parent, template, paint
        self._rows: dict[int, Js] = {}
        self._shown: dict[int, T] = {}

    def show(self, wanted: Mapping[int, T]) -> None:
        """`wanted` holds, by seat and in order, all that each row's look depends on."""
        for seat_id in self._rows.keys() - wanted.keys():
            self._rows.pop(seat_id).remove()
        order = [seat_id for seat_id in self._shown if seat_id in wanted]
        for seat_id, look in wanted.items():
            if seat_id not in self._rows:
                self._rows[seat_id] = clone(self._template)
                self._rows[seat_id].setAttribute("data-seat", seat_id)
                self._parent.append(self._rows[seat_id])
                order.append(seat_id)
            if self._shown.get(seat_id) != look:
                self._paint(self._rows[seat_id], look)
        for place, seat_id in enumerate(wanted):
            if order[place] != seat_id:
                self._rows[order[place]].before(self._rows[seat_id])
                order.remove(seat_id)
                order.insert(place, seat_id)
        self._shown = dict(wanted)
