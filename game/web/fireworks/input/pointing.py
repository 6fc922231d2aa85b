"""Those who wait can point: a tap in the box shows everyone a marker with their avatar."""

from collections.abc import Callable

from game.core.fireworks.messages import Marker, PointAt
from game.core.fireworks.physics.body import HEIGHT, WIDTH
from game.core.room import Chatter
from game.web.room import Session, avatar, colour
from game.web.shell.dom import Js, find
from game.web.shell.language import clone
from game.web.shell.scope import Scope

SHOWN_SECONDS = 2.5
REACH = 20  # box units beyond the box in which a tap still means its edge


class Pointing:
    def __init__(self, scope: Scope, page: Js, session: Session, note: Callable[[str], object]) -> None:
        """`note` tells this player a phrase."""
        self._scope, self._session, self._note = scope, session, note
        self._frame = find(page, "frame")
        self._chatter = Chatter()
        self._shown: dict[int, Scope] = {}  # one marker for each seat at most
        self._suggested = False

    def suggest(self) -> None:
        """The first time that this player waits."""
        if not self._suggested and self._session.me not in self._muted:
            self._suggested = True
            self._note("fireworks.point.how")

    def point(self, x: float, y: float) -> None:
        session = self._session
        if not (-REACH <= x <= WIDTH + REACH and -REACH <= y <= HEIGHT + REACH and session.connected):
            return
        if session.me in self._muted:
            self._note("fireworks.point.muted")
        elif self._chatter.allows(session.me, session.clock()):
            session.send(PointAt(round(min(max(x, 0), WIDTH)), round(min(max(y, 0), HEIGHT))))
        else:
            self._note("fireworks.point.too-fast")

    def show(self, marker: Marker) -> None:
        seat = next((seat for seat in self._session.seats if seat.id == marker.seat), None)
        if seat is None:
            return
        self._hide(seat.id)
        element = clone("fireworks-marker")
        element.dataset.name, element.dataset.value = seat.name, f"{marker.x},{marker.y}"
        element.style.cssText = (
            f"left:{marker.x / WIDTH:.2%};top:{marker.y / HEIGHT:.2%};--seat:{colour(seat.id)}"
        )
        find(element, "face").textContent = avatar(seat)
        self._frame.append(element)
        self._shown[seat.id] = shown = self._scope.child()
        shown.defer(lambda: element.remove())
        shown.after(SHOWN_SECONDS, shown.close)

    def hide_muted(self) -> None:
        for seat in self._muted:
            self._hide(seat)

    @property
    def _muted(self) -> list[int]:
        return [seat.id for seat in self._session.seats if seat.muted]

    def _hide(self, seat: int) -> None:
        if shown := self._shown.pop(seat, None):
            shown.close()
