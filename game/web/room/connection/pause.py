"""The card over a reopened game, which says who is still missing and offers to go on without them."""

from game.core.room.view import GoOn, Status
from game.web.room.session import Session
from game.web.room.widgets.avatars import avatar
from game.web.shell import notice
from game.web.shell.dom import document, find
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope


class Pause:
    def __init__(self, scope: Scope, session: Session) -> None:
        self._scope, self._session = scope, session
        self._showing: Scope | None = None
        session.on_view(scope, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if self._session.view.paused:
            self._showing = self._showing or self._open()
            self._fill()
        elif self._showing:
            self._showing.close()
            self._showing = None

    def _open(self) -> Scope:
        scope, card = self._scope.child(), clone("room-pause")
        self._card = card
        document.body.append(card)
        scope.defer(lambda: card.remove())
        scope.listen(find(card, "go-on"), "click", lambda _: self._session.ask(GoOn()))
        notice.announce(text("room.pause"))
        return scope

    def _fill(self) -> None:
        card, view = self._card, self._session.view
        rows = []
        for seat in (seat for seat in view.seats if seat.id in view.missing):
            rows.append(row := clone("room-pause-missing"))
            row.setAttribute("data-name", seat.name)
            find(row, "avatar").textContent, find(row, "name").textContent = avatar(seat), seat.name
        find(card, "missing").replaceChildren(*rows)
        find(card, "waiting").hidden = not rows
        may_go_on = not view.classroom or view.me == view.owner
        find(card, "teacher").hidden = may_go_on
        button = find(card, "go-on")
        button.hidden, button.disabled = not may_go_on, view.status is not Status.CONNECTED
        say(button, "room.pause.without" if rows else "room.pause.go-on")
