"""What the table adds to the game's screen: the cover, a peek at the word, and who called it out."""

from collections.abc import Callable

from game.core.paletteduck.commands import GotIt
from game.core.paletteduck.reading import turn_of
from game.core.paletteduck.state import Phase
from game.core.room import Seat, Solo
from game.web.paletteduck.play.scene import DuckSession, Scene
from game.web.room import Rows, avatar, colour, hand_over
from game.web.shell.dom import Js, find
from game.web.shell.language import clone
from game.web.shell.notice import announce
from game.web.shell.scope import Scope

PRESSING = (" ", "Enter")


class Table:
    def __init__(
        self, scope: Scope, root: Js, session: DuckSession, phone: Solo, refresh: Callable[[], object]
    ) -> None:
        self._scope, self._root, self._session, self._phone = scope, root, session, phone
        self._refresh = refresh
        self._turn = 0  # for which the phone was last handed over
        self._cover = scope.child()
        self._word = ""
        self.peeks = False
        root.toggleAttribute("data-one-phone", True)
        root.append(panel := clone("one-phone-table"))
        self._callers: Rows[Seat] = Rows(find(panel, "callers"), "one-phone-caller", _paint_caller)
        scope.listen(find(panel, "callers"), "click", self._on_caller)
        self._offer_peek(find(panel, "peek"))

    def follow_turn(self) -> None:
        """Call it before the scene is read, since the phone may change hands."""
        turn = turn_of(self._session.replica)
        if turn.phase is not Phase.DRAWING:
            self.peeks = False
        if not turn.has_secret or turn.id == self._turn:
            return
        self._turn, self._phone.paused = turn.id, True
        self._phone.pass_to(turn.drawer)
        hint = "one-phone.cover" if turn.phase is Phase.CHOOSING else "one-phone.cover.go-on"
        self._cover.close()
        self._cover = hand_over(
            self._scope, self._root.parentElement, self._session.seats[turn.drawer], hint, self._go_on
        )

    def show(self, scene: Scene) -> None:
        self._word = scene.word
        self._callers.show({seat.id: seat for seat in scene.seats if seat.id in scene.turn.guessers})

    def _go_on(self) -> None:
        self._phone.paused = False
        find(self._root, "choose").focus()

    def _on_caller(self, event: Js) -> None:
        if button := event.target.closest("button"):
            self._session.send(GotIt(self._turn, int(button.dataset.seat)))

    def _offer_peek(self, button: Js) -> None:
        scope = self._scope
        scope.listen(button, "pointerdown", lambda _: self._peek(True))
        scope.listen(button, "keydown", lambda event: self._peek(event.key in PRESSING))
        for end in ("pointerup", "pointercancel", "pointerleave", "keyup", "blur"):
            scope.listen(button, end, lambda _: self._peek(False))
        scope.listen(button, "contextmenu", lambda event: event.preventDefault())  # a long press

    def _peek(self, peeks: bool) -> None:
        if peeks != self.peeks:
            self.peeks = peeks
            self._refresh()
            if peeks:
                announce(self._word)


def _paint_caller(button: Js, seat: Seat) -> None:
    button.dataset.name = find(button, "who").textContent = seat.name
    button.style.setProperty("--seat", colour(seat.id))
    find(button, "face").dataset.face = avatar(seat)
