"""The lobby's one sheet that all draw on. It shows the room's log in order, so every screen agrees."""

from typing import assert_never

from game.core.drawing import PAPER, PEN_WIDTHS, Pen, Stroke
from game.core.drawing.gestures import Begin, End, Gesture, Move, Pinch, TakeBack
from game.core.drawing.pieces import Pieces
from game.core.room import Append, Drop, Reset, Updates
from game.core.room.lobby import DOODLES, MAX_DOODLES, Command, Doodle, Doodled, Value, WipeDoodles
from game.core.room.lobby_hint import is_cut_off
from game.web.drawing.pointers import Pointers
from game.web.drawing.strokes import Outlined, StrokeCanvas, outlined
from game.web.drawing.tools import COLOURS, swatch
from game.web.room.session import Session
from game.web.shell.dom import Js, document, find
from game.web.shell.language import say, translate
from game.web.shell.scope import Scope

CRAYONS = ("black", "red", "orange", "green", "blue")
SEND_GAP = 0.25  # The log holds a number of pieces, so longer ones let more be drawn.
UNANSWERED = 16.0  # By now the room has given up on a piece that no host took.


class Doodles:
    def __init__(self, scope: Scope, panel: Js, lobby: Session[Command, Value]) -> None:
        self._scope, self._panel, self._lobby = scope, panel, lobby
        canvas = find(panel, "doodles")
        self._sheet, self._ahead = StrokeCanvas(scope, canvas), StrokeCanvas(scope, find(panel, "ahead"))
        self._frames = scope.animation(self._paint)
        self._log: list[tuple[int, Outlined]] = []
        self._unpainted: list[tuple[int, Outlined]] = []
        self._stale = False
        self._hidden: frozenset[int] = frozenset()
        self._hindrance: str | None = None
        self._pointers = Pointers(scope, canvas, self._draw)
        self._pen: Pen | None = None
        self._pieces = Pieces()
        self._sent: list[Stroke] = []  # and not yet in the log
        self._give_up = scope.child()
        self._colour = PAPER
        self._offer_crayons()
        self._let_fingers_scroll()
        scope.listen(find(panel, "wipe"), "click", lambda _: lobby.send(WipeDoodles()))
        scope.listen(canvas, "contextrestored", lambda _: self._repaint())
        scope.every(SEND_GAP, self._send)
        lobby.on_updates(scope, self._take)
        lobby.on_own_view(scope, self._follow_seats)
        for doodled in lobby.replica.log(DOODLES, Doodled):
            self._append(doodled)
        self._follow_seats()
        panel.removeAttribute("aria-busy")

    def _offer_crayons(self) -> None:
        crayons = find(self._panel, "crayons")
        crayons.prepend(*map(swatch, CRAYONS))
        translate(crayons)

        def choose(chosen: Js) -> None:
            if chosen:
                self._colour = COLOURS[chosen.dataset.colour]
                for button in crayons.children:
                    button.setAttribute("aria-pressed", button == chosen)

        self._scope.listen(crayons, "click", lambda event: choose(event.target.closest("button")))
        choose(crayons.children[self._lobby.me % len(CRAYONS)])

    def _let_fingers_scroll(self) -> None:
        """On a touch screen a button covers the sheet, from a touch elsewhere until it is tapped."""

        def uncover(wanted: bool) -> None:
            self._panel.toggleAttribute("data-uncovered", wanted)

        def on_press(event: Js) -> None:
            if not self._panel.contains(event.target):
                uncover(False)

        listen = self._scope.listen
        listen(find(self._panel, "cover"), "click", lambda _: uncover(True))
        listen(find(self._panel, "done"), "click", lambda _: uncover(False))
        listen(document, "pointerdown", on_press)

    def _follow_seats(self) -> None:
        hidden = frozenset(seat.id for seat in self._lobby.seats if seat.muted or seat.removed)
        find(self._panel, "wipe").hidden = not self._lobby.in_charge or is_cut_off(self._lobby.view)
        if hidden != self._hidden:
            self._hidden = hidden
            self._repaint()
        self._show_hindrance()

    def _show_hindrance(self) -> None:
        """Why this person cannot draw, if they cannot."""
        hindrances = {
            "doodles.muted": self._lobby.me in self._hidden,
            "doodles.full": len(self._log) >= MAX_DOODLES,
            "room.cut-off": is_cut_off(self._lobby.view),
        }
        key = next((key for key, holds in hindrances.items() if holds), "")
        if key == self._hindrance:
            return
        self._hindrance = key
        self._pointers.enable(not key)
        self._panel.toggleAttribute("data-hindered", bool(key))
        if key:
            say(find(self._panel, "hindrance"), key)
            self._pieces, self._sent = Pieces(), []
            self._frames.wake()

    def _take(self, updates: Updates[Value]) -> None:
        for update in updates:
            if isinstance(update, Reset) or (isinstance(update, Drop) and update.key == DOODLES):
                self._log.clear()
                self._repaint()
            elif isinstance(update, Append) and isinstance(update.value, Doodled):
                self._append(update.value)
        self._show_hindrance()

    def _append(self, doodled: Doodled) -> None:
        self._log.append((doodled.seat, outlined(doodled.stroke)))
        if not self._stale:
            self._unpainted.append(self._log[-1])
        if doodled.seat == self._lobby.me and doodled.stroke in self._sent:
            del self._sent[: self._sent.index(doodled.stroke) + 1]
        self._frames.wake()

    def _repaint(self) -> None:
        self._stale, self._unpainted = True, []
        self._frames.wake()

    def _paint(self, _: float) -> bool:
        if self._stale:
            self._sheet.clear()
        pieces = self._log if self._stale else self._unpainted
        self._sheet.paint(piece for seat, piece in pieces if seat not in self._hidden)
        self._stale, self._unpainted = False, []
        self._ahead.clear()
        self._ahead.paint(map(outlined, self._sent + self._pieces.waiting))
        return False

    def _draw(self, gesture: Gesture, event: Js) -> None:
        match gesture:
            case Begin(place):
                self._pen = Pen(self._colour, PEN_WIDTHS[3 if self._colour == PAPER else 1])
                self._pieces.add(self._pen.move([self._pointers.on_sheet(place)]))
            case Move():
                if self._pen:
                    self._pieces.add(self._pen.move(self._pointers.trail(event)))
            case End():
                self._send()
            case TakeBack():
                self._pieces = Pieces()
            case Pinch():
                pass
            case _:
                assert_never(gesture)
        self._frames.wake()

    def _send(self) -> None:
        if pieces := self._pieces.take():
            self._sent += pieces
            self._give_up.close()
            self._give_up = self._scope.child()
            self._give_up.after(UNANSWERED, self._forget_sent)
            for piece in pieces:
                self._lobby.send(Doodle(piece))

    def _forget_sent(self) -> None:
        self._sent = []
        self._frames.wake()
