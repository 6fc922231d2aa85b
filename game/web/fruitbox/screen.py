"""The Fruit Box screen: gestures and time go to the round, and its events become paint and sound."""

from math import dist
from random import Random
from typing import assert_never

from game.core.fruitbox.board import Board, Cell, Point
from game.core.fruitbox.combo import pitches
from game.core.fruitbox.layout import Layout
from game.core.fruitbox.round import SECONDS, Cleared, Ended, Event, HintShown, Round
from game.core.fruitbox.stars import Stars
from game.core.fruitbox.sum_place import sum_place
from game.web.fruitbox.board_painter import BoardPainter
from game.web.fruitbox.hud import Hud
from game.web.fruitbox.star_painter import StarPainter
from game.web.shell import audio, clock, typeface
from game.web.shell.dom import Js, document, find, reduced_motion, show_value, window
from game.web.shell.language import clone, say, text
from game.web.shell.notice import announce
from game.web.shell.pointer import follow_drags
from game.web.shell.router import Route
from game.web.shell.scope import Scope

NOTE_GAP = 0.07
SLIP = 12  # pixels that a click may move; more is a drag


def open_screen(scope: Scope, root: Js, route: Route) -> None:
    root.append(clone("fruit-box"))
    FruitBox(scope, root.firstElementChild)


class FruitBox:
    def __init__(self, scope: Scope, root: Js) -> None:
        self._scope, self._root, self._hud = scope, root, Hud(root)
        self._random = Random()
        self._board = Board.fresh(self._random)
        self._round: Round | None = None
        self._stars = Stars(self._random)
        self._picked: list[Point] = []  # the apples whose stars the next frame throws
        self._finger: Point = (0, 0)
        self._pressed: Point = (0, 0)
        self._timer = scope.child()
        self._board_frame = scope.animation(self._paint_board)
        self._star_frames = scope.animation(self._paint_stars)
        self._space: tuple[float, ...] = ()
        self._hud.show_score(0)
        self._hud.show_time(SECONDS)
        self._fit()
        scope.on_resize(root, self._fit)
        typeface.on_load(scope, self._show_board)
        scope.listen(find(root, "start"), "click", self._start)
        scope.listen(find(root, "again"), "click", self._again)
        scope.listen(document, "visibilitychange", lambda _: self._tick())
        follow_drags(scope, root, self._press, self._move, self._release, self._cancel)
        find(root, "start").focus()

    def _fit(self) -> None:
        """Lays the board out for the window as it now is."""
        field = find(self._root, "field")
        space = (
            field.clientWidth,
            field.clientHeight,
            window.innerWidth,
            window.innerHeight,
            window.devicePixelRatio,
        )
        if space == self._space:
            return
        self._space, self._window = space, space[2:4]
        self._layout = Layout.fitting(space[0], space[1], turned=space[3] > space[2])
        self._star_painter = StarPainter(find(self._root, "stars"), *self._window)
        self._show_board()

    def _show_board(self) -> None:
        canvas, playing = find(self._root, "board"), self._round is not None
        self._painter = BoardPainter(canvas, self._layout, self._board, digits=playing)
        self._painter.paint(self._round)
        self._hud.list_digits(self._layout, self._board if playing else None)
        box = canvas.getBoundingClientRect()
        self._origin: Point = box.left, box.top
        field = find(self._root, "field").getBoundingClientRect()
        self._field = field.left, field.top, field.width, field.height

    def _again(self, event: Js) -> None:
        """A mouse's drag that begins and ends on the button is a click too, but was meant for the apples."""
        if event.detail == 0 or dist(self._pressed, self._finger) <= SLIP:
            self._start(event)

    def _start(self, _: Js) -> None:
        self._board = Board.fresh(self._random)
        self._round = Round(self._board, clock.moment())
        find(self._root, "intro").hidden = find(self._root, "result").hidden = True
        self._hud.show_score(0)
        self._show_board()
        self._tick()

    def _tick(self) -> None:
        if self._round:
            self._follow(self._round, self._round.advance(clock.moment()))
            # A gesture only ever puts the next change off, so it need not set the timer again.
            self._timer.close()
            if not self._round.over:
                self._timer = self._scope.child()
                self._timer.after(self._round.until_next_change() + 0.002, self._tick)

    def _on_board(self, x: float, y: float) -> Point:
        self._finger = x, y
        self._board_frame.wake()
        return self._layout.to_board(x - self._origin[0], y - self._origin[1])

    def _press(self, x: float, y: float) -> None:
        self._pressed = x, y
        if self._round:
            self._follow(self._round, self._round.press(self._on_board(x, y), clock.moment()))

    def _move(self, x: float, y: float) -> None:
        if self._round:
            self._round.move(self._on_board(x, y))
            self._show_sum(self._round)

    def _release(self, x: float, y: float) -> None:
        if self._round:
            self._follow(self._round, self._round.release(self._on_board(x, y), clock.moment()))

    def _cancel(self) -> None:
        if self._round:
            self._follow(self._round, self._round.cancel(clock.moment()))
            self._board_frame.wake()

    def _follow(self, round_: Round, events: list[Event]) -> None:
        for event in events:
            self._board_frame.wake()
            match event:
                case Cleared(apples, combo):
                    self._clear(apples, combo)
                    self._hud.show_score(round_.score)
                case HintShown(hint):
                    x, y, *_ = (int(at / self._layout.cell) + 1 for at in self._layout.box(*hint.region))
                    # As text, since a page's first formatted number holds a slow phone up for six frames.
                    announce(text("fruitbox.hint", row=str(y), column=str(x)))
                case Ended():
                    self._show_result(event)
                case _:
                    assert_never(event)
        self._show_sum(round_)
        self._hud.show_time(round_.clock.left)

    def _show_sum(self, round_: Round) -> None:
        self._hud.show_sum(round_.drag.total if round_.drag else None)

    def _clear(self, apples: tuple[Cell, ...], combo: int) -> None:
        corners = [self._layout.corner(apple) for apple in apples]
        self._painter.remove(corners)
        self._hud.remove_digits(self._layout, corners)
        for order, hertz in enumerate(pitches(combo)):
            audio.tone(hertz, delay=order * NOTE_GAP)
        if not reduced_motion():
            left, top = (edge + self._layout.cell / 2 for edge in self._origin)
            self._picked += [(left + x, top + y) for x, y in corners]
            self._star_frames.wake()

    def _show_result(self, ending: Ended) -> None:
        say(find(self._root, "verdict"), "fruitbox.cleared" if ending.board_cleared else "fruitbox.time-up")
        show_value(find(self._root, "final-score"), ending.score)
        find(self._root, "result").hidden = False
        find(self._root, "again").focus()
        announce(text("fruitbox.result", score=ending.score))

    def _paint_board(self, _: float) -> bool:
        self._painter.paint(self._round)
        if self._round and (drag := self._round.drag):
            x, y, width, height = self._layout.box(*drag.start, *drag.end)
            chosen = self._origin[0] + x, self._origin[1] + y, width, height
            self._hud.place_sum(*sum_place(self._finger, chosen, self._field))
        return False

    def _paint_stars(self, now: float) -> bool:
        if self._picked:
            self._stars.throw(self._picked, now)
            self._picked = []
        return self._star_painter.paint(self._stars, now)
