"""Ties a game's screen together: input becomes commands, and the playback's events sight and sound."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import assert_never

from game.core.fireworks.aiming import Aiming
from game.core.fireworks.messages import TURN_SECONDS, Aim, Command, Marker, Phase, State, Value
from game.core.fireworks.modes import Mode
from game.core.fireworks.physics.fall import Loan
from game.core.fireworks.physics.pile import Merged
from game.core.fireworks.playback import Began, Dropped, Ended, Event, Playback, TurnBegan
from game.core.room import Flash, Updates
from game.web.fireworks.hud import HURRY, Hud
from game.web.fireworks.input.controls import Controls
from game.web.fireworks.input.pointing import Pointing
from game.web.fireworks.paint.scene import Scene
from game.web.fireworks.result.reveal import Reveal
from game.web.fireworks.sounds import Sounds
from game.web.room import Session
from game.web.shell.dom import Js, vibrate
from game.web.shell.language import clone, text
from game.web.shell.notice import announce
from game.web.shell.scope import Scope

TICK = 0.08


class GameScreen:
    def __init__(
        self,
        scope: Scope,
        root: Js,
        session: Session[Command, Value],
        mode: Mode = Mode.TOGETHER,
        loan: Loan | None = None,
        add_ranking: Callable[[Scope, Js], object] | None = None,
    ) -> None:
        """`mode` and `add_ranking`, which is given the result's card, are for a game on one device."""
        self.page = page = clone("fireworks-game")
        page.dataset.mode = mode.value
        page.toggleAttribute("data-solo", session.solo)
        root.append(page)
        self._scope, self._session, self._mode, self._add_ranking = scope, session, mode, add_ranking
        self._playback = Playback(loan)
        self._aiming = Aiming(self._playback, mode)
        self._scene = Scene(scope, page, self._playback, self._aiming, session.clock, self._react)
        self.hud = Hud(scope, page, session, mode)
        self._pointing = Pointing(scope, page, session, self.hud.note)
        self._sounds = Sounds(scope)
        lift = self._drop if mode.is_relaxed else lambda: None
        self._controls = Controls(scope, page, self._hold, self._aim, self._drop, self._touch, lift)
        self._reveal = scope.child()
        scope.every(TICK, self._tick)
        session.on_updates(scope, self._take)
        session.on_view(scope, self._on_view)

    def catch_up(self) -> None:
        """For a screen that was opened after the session's first batch of updates."""
        self._take([])

    def pause(self, paused: bool) -> None:
        """Whoever calls it has stopped the clock."""
        self._scene.paused = paused
        self._sounds.music(not paused and self._playing)
        self._scene.wake()

    @property
    def _playing(self) -> bool:
        return self._playback.state is not None and self._playback.state.phase is not Phase.OVER

    def _hold(self, direction: int) -> None:
        if self._aiming.mine:
            self._aiming.hand.hold(direction)
            self._scene.wake()

    def _aim(self, client_x: float) -> None:
        if self._aiming.mine:
            self._aiming.hand.point(self._scene.box.in_box(client_x, 0)[0])
            self._scene.wake()

    def _touch(self, client_x: float, client_y: float) -> None:
        if self._playing and not (self._aiming.mine or self._session.solo):
            self._pointing.point(*self._scene.box.in_box(client_x, client_y))

    def _drop(self) -> None:
        if self._session.connected and not self._scene.paused:
            if release := self._aiming.drop(self._session.clock()):
                self._session.send(release)
            self._refresh()

    def _tick(self) -> None:
        session, aiming, state = self._session, self._aiming, self._playback.state
        # Here and not in the frame of a merge, which has enough to do.
        self.hud.show(self._playback, session.connected and aiming.may_drop(session.clock()))
        if state is None or state.phase is not Phase.AIMING or self._mode.is_relaxed:
            self.hud.show_seconds(None)
            return
        seconds = ceil(min(max(state.deadline - session.clock(), 0), TURN_SECONDS))
        if self.hud.show_seconds(seconds):
            self._scene.keep_buffers()  # the new number takes a frame anyway
            if aiming.mine and 0 < seconds <= HURRY:
                self._sounds.hurry()
        if command := aiming.due():
            session.send(command, passing=isinstance(command, Aim))

    def _on_view(self) -> None:
        self._aiming.repeat_aim()
        self._pointing.hide_muted()
        self._refresh()

    def _take(self, updates: Updates[Value]) -> None:
        self._react(self._playback.follow(self._session.replica, self._session.clock()))
        self._refresh()
        state = self._playback.state
        for value in (update.value for update in updates if isinstance(update, Flash)):
            if isinstance(value, Marker):
                self._pointing.show(value)
            elif (
                isinstance(value, Aim)
                and state
                and value.turn == state.turn
                and state.seat != self._session.me
            ):
                self._aiming.hand.follow(value.x)

    def _refresh(self) -> None:
        state = self._playback.state
        # A shared device's player is the one whose turn it is.
        if self._aiming.follow(state.seat if state and self._session.solo else self._session.me):
            self._hold(self._controls.direction)
        self._scene.wake()
        self._tick()

    def _react(self, events: Sequence[Event]) -> None:
        state = self._playback.state
        if state is None:
            return
        for event in events:
            match event:
                case Began():
                    self._reveal.close()
                    self._aiming.restart()
                    self._sounds.music(True)
                case TurnBegan():
                    self._call_turn(state)
                case Dropped():
                    self._sounds.drop()
                case Merged():
                    self._sounds.merge(event.size)
                    self._scene.celebrate(event)
                case Ended():
                    self._end(state)
                case _:
                    assert_never(event)

    def _call_turn(self, state: State) -> None:
        session, together = self._session, self._mode is Mode.TOGETHER
        if together and (session.solo or state.seat != session.me):
            announce(text("fireworks.status.their-turn", name=session.name(state.seat)))
        else:
            score = sum(player.points for player in state.players)
            announce(text("fireworks.heard.my-turn", size=state.hand, score=score))
        if not session.solo and state.seat != session.me:
            self._pointing.suggest()
        elif not self._mode.is_relaxed:
            # Alone, every turn is one's own, so the call is a quiet one.
            self._sounds.my_turn(0.2 if together else 0.04)
            vibrate(60 if together else 10)

    def _end(self, state: State) -> None:
        self._sounds.game_over()
        announce(text("fireworks.status.over"))
        self._reveal = self._scope.child()
        reveal = Reveal(self._reveal, self.page, self._session, state, self._cue)
        if self._add_ranking:
            self._add_ranking(self._reveal, reveal.card)

    def _cue(self, step: int) -> None:
        self._sounds.reveal(step)
        if step == 4:
            self._scene.finale(12, 3.5)
