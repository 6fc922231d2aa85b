"""What a game on one device has besides the game's screen: the pause, and the best scores."""

from collections.abc import Callable

from game.core.fireworks.device_game import DeviceGame
from game.core.fireworks.match import GAME
from game.core.fireworks.messages import UNTOUCHED, Touch
from game.core.room import Put, Update
from game.web.fireworks.device.score_board import best_scores, count_score, open_score_board
from game.web.fireworks.game_screen import GameScreen
from game.web.fireworks.input.controls import on_tap
from game.web.room import SaveSlot, Session, confirm, open_dialog, play_on_device
from game.web.shell import clock, daily
from game.web.shell.dom import Js, find, window
from game.web.shell.language import number, say
from game.web.shell.scope import Scope

PAUSE_KEY = "KeyP"


class DeviceScreen:
    def __init__(
        self, scope: Scope, root: Js, game: DeviceGame, done: Callable[[], object], slot: SaveSlot
    ) -> None:
        self._scope, self._game, self._slot = scope, game, slot
        self._scores = best_scores(game.mode)
        self._number = game.state.game
        self._best_before = self._scores.best()
        self._place: int | None = None
        self._noted: object = None
        play_on_device(
            scope, root, game.solo, self._open, done, slot, lambda: not (game.over or game.untouched)
        )

    def _open(self, scope: Scope, root: Js, session: Session) -> None:
        self._session = session
        session.on_updates(scope, self._take)  # before the screen's, whose result shows the place
        self._screen = GameScreen(scope, root, session, self._game.mode, self._game.loan, self._add_ranking)
        self._screen.hud.best = self._best_before
        self._pause_button = find(self._screen.page, "pause")
        on_tap(scope, self._pause_button, self._pause)
        scope.listen(window, "keydown", lambda event: self._pause() if event.code == PAUSE_KEY else None)
        for touch in ("pointerdown", "keydown"):
            scope.listen(window, touch, self._start_turn, capture=True)

    def _start_turn(self, _: Js) -> None:
        if (state := self._game.state).deadline == UNTOUCHED and not self._game.solo.paused:
            self._session.send(Touch(state.turn))

    def _take(self, updates: list[Update]) -> None:
        game = self._game
        if not any(isinstance(update, Put) for update in updates):
            return
        if game.state.game != self._number:
            self._number, game.began = game.state.game, max(clock.moment().wall, game.began + 1)
            self._slot.began = game.began
            self._screen.hud.best = self._best_before = self._scores.best()
        game.solo.pass_to(game.state.seat)
        self._pause_button.hidden = game.over
        if game.today and not game.untouched and (reached := (game.score, game.over)) != self._noted:
            self._noted = reached
            daily.note(GAME.name, game.today, game.score.points, done=game.over)
        if game.over:
            self._place = count_score(game)

    def _pause(self) -> None:
        game = self._game
        if game.over or game.solo.paused:
            return
        scope, dialog = open_dialog(self._scope, "fireworks-pause")
        self._stop_clock(True)
        scope.defer(lambda: None if self._scope.closed else self._stop_clock(False))
        find(dialog, "saved").hidden = game.untouched
        say(find(dialog, "saved"), "fireworks.save.kept" if self._slot.kept else "saved.failed")

        def give_up() -> None:
            scope.close()
            self._session.end_game()

        scope.listen(find(dialog, "scores"), "click", lambda _: open_score_board(scope, game.mode))
        scope.listen(find(dialog, "give-up"), "click", lambda _: confirm(scope, "fireworks.give-up", give_up))
        scope.listen(find(dialog, "leave"), "click", lambda _: self._session.back_to_lobby())

    def _stop_clock(self, paused: bool) -> None:
        solo = self._game.solo
        solo.tick(clock.now())
        solo.paused = paused
        self._session.deliver()
        self._screen.pause(paused)
        if not paused:
            self._pause_button.blur()  # or Space would pause again

    def _add_ranking(self, scope: Scope, card: Js) -> None:
        game, ranking, button = self._game, find(card, "ranking"), find(card, "scores")
        if self._place == 1:
            say(ranking, "fireworks.new-best")
        elif self._place:
            say(ranking, "fireworks.place", place=self._place, score=number(self._best_before))
        elif self._best_before and daily.counts(GAME.name, game.today):
            say(ranking, "fireworks.best", score=number(self._best_before))
        if game.today and not game.untouched:
            find(card, "choices").before(daily.summary(scope, GAME.name, game.today))
        button.hidden = False
        scope.listen(button, "click", lambda _: open_score_board(scope, game.mode, game.score))
