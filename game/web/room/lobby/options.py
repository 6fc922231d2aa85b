"""The room's own settings, for the seat in charge: the lock and the filter, with the rest folded away."""

from game.core.room.lobby_hint import is_cut_off
from game.core.room.match import Append, Flash, Seat, Update
from game.core.room.view import AllowVotes, Lock, Readmit
from game.web.room.lobby.house_rules import HouseRules
from game.web.room.session import Session
from game.web.room.widgets.rows import Rows
from game.web.shell.dom import Js, find
from game.web.shell.language import clone
from game.web.shell.scope import Scope


class RoomOptions:
    def __init__(self, scope: Scope, container: Js, session: Session) -> None:
        self._session, self._container = session, container
        self._rules = rules = HouseRules(session)
        self._panel = panel = clone("room-options")
        self._shown: dict[str, bool] = {}
        self._removed = Rows(find(panel, "removed"), "room-removed", _show_removed)
        container.append(panel)
        listen = scope.listen
        listen(find(panel, "lock"), "change", lambda event: session.ask(Lock(event.target.checked)))
        listen(find(panel, "votes"), "change", lambda event: session.ask(AllowVotes(event.target.checked)))
        listen(find(panel, "filter"), "change", lambda event: rules.use_filter(event.target.checked))
        listen(find(panel, "doodling"), "change", lambda event: rules.allow_doodles(event.target.checked))
        listen(find(panel, "removed"), "click", self._readmit)
        session.lobby.on_updates(scope, self._follow_rules)
        session.on_own_view(scope, self._refresh)
        self._refresh()

    def _readmit(self, event: Js) -> None:
        if button := event.target.closest("button"):
            self._session.ask(Readmit(int(button.parentElement.getAttribute("data-seat"))))

    def _follow_rules(self, updates: list[Update]) -> None:
        if not all(isinstance(update, Append | Flash) for update in updates):
            self._refresh()

    def _refresh(self) -> None:
        view, rules, cut_off = self._session.view, self._rules, is_cut_off(self._session.view)
        self._container.hidden, self._panel.disabled = not self._session.in_charge, cut_off
        held = {
            "lock": view.locked,
            "votes": view.voting,
            "filter": rules.filtered,
            "doodling": rules.doodling,
        }
        for name, is_on in held.items():
            # A switch that has just been pressed stays so while its request is on the way.
            if cut_off or is_on != self._shown.get(name):
                find(self._panel, name).checked = is_on
        self._shown = held
        find(self._panel, "lock").disabled = not view.may_unlock
        self._removed.show({seat.id: seat for seat in view.seats if seat.removed and view.me == view.owner})


def _show_removed(row: Js, seat: Seat) -> None:
    row.setAttribute("data-name", seat.name)
    find(row, "name").textContent = seat.name
