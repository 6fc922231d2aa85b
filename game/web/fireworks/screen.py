"""Ties the game's screen together: input becomes commands, and the playback's events sight and sound."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from game.core.fireworks import match
from game.core.fireworks.fall import Loan
from game.core.fireworks.hand import Hand
from game.core.fireworks.messages import TURN_SECONDS, Aim, Phase, Release, State
from game.core.fireworks.pace import QUICK_AGAIN, Pace
from game.core.fireworks.pile import Merged
from game.core.fireworks.playback import Began, Dropped, Ended, Event, Playback, TurnBegan
from game.core.room import Flash, Update
from game.web.fireworks.box import Box
from game.web.fireworks.controls import Controls
from game.web.fireworks.hud import HURRY, Hud
from game.web.fireworks.reveal import Reveal
from game.web.fireworks.sky import Sky
from game.web.fireworks.sounds import Sounds
from game.web.room import Session
from game.web.shell import clock
from game.web.shell.canvas import keep_buffers
from game.web.shell.dom import Js, find, reduced_motion, vibrate
from game.web.shell.language import clone, text
from game.web.shell.notice import announce
from game.web.shell.scope import Scope

__all__ = ["GAME", "open_game"]

TICK = 0.08

PACE = Pace()  # of the device, so it outlasts a game
LOAN = Loan()
GAME = replace(match.GAME, host=partial(match.Fireworks, loan=LOAN))


def open_game(scope: Scope, root: Js, session: Session) -> None:
    page = clone("fireworks-game")
    page.toggleAttribute("data-solo", session.solo)
    root.append(page)
    Screen(scope, page, session)


class Screen:
    def __init__(self, scope: Scope, page: Js, session: Session) -> None:
        self._scope, self._page, self._session = scope, page, session
        self._playback, self._hand = Playback(LOAN), Hand()
        self._box_busy = False
        self._box = Box(find(page, "box"), reduced_motion())
        self._sky = Sky(find(page, "sky"), reduced_motion(), PACE)
        self._hud = Hud(scope, page, session)
        self._sounds = Sounds(scope)
        self._controls = Controls(scope, page, self._hold, self._point, self._drop)
        self._reveal = scope.child()
        self._sent: Aim | Release | None = None
        self._last_frame: float | None = None
        self._frames = scope.animation(self._paint)
        scope.defer(self._box.close)
        scope.on_resize(find(page, "holder"), self._fit)
        scope.on_resize(page, self._fit)
        scope.every(TICK, self._tick)
        session.on_updates(scope, self._take)
        session.on_view(scope, self._on_view)

    @property
    def _my_turn(self) -> State | None:
        """The state, while the firework in hand is this player's to move."""
        state, sent = self._playback.state, self._sent
        if state is None or state.phase is not Phase.AIMING or state.seat != self._session.me:
            return None
        return None if isinstance(sent, Release) and sent.turn == state.turn else state

    def _hold(self, direction: int) -> None:
        if self._my_turn:
            self._hand.hold(direction)
            self._wake_box()

    def _point(self, client_x: float) -> None:
        if self._my_turn:
            self._hand.point(self._box.column(client_x))
            self._wake_box()

    def _drop(self) -> None:
        if (state := self._my_turn) and self._session.connected:
            self._hand.hold(0)
            self._sent = Release(state.turn, round(self._hand.x))
            self._session.send(self._sent)
            self._refresh()

    def _tick(self) -> None:
        # Here and not in the frame of a merge, which has enough to do.
        self._hud.show(self._playback, bool(self._my_turn) and self._session.connected)
        state = self._playback.state
        if not self._box_busy and not self._sky.lit:
            self._box.prepare(clock.now() + QUICK_AGAIN)
        if state is None or state.phase is not Phase.AIMING:
            self._hud.show_seconds(None)
            return
        seconds = ceil(min(max(state.deadline - self._session.clock(), 0), TURN_SECONDS))
        if self._hud.show_seconds(seconds):
            self._each_second(seconds)
        if self._my_turn and (aim := Aim(state.turn, round(self._hand.x))) != self._sent:
            self._sent = aim
            self._session.send(aim, passing=True)

    def _each_second(self, seconds: int) -> None:
        if self._my_turn and 0 < seconds <= HURRY:
            self._sounds.hurry()
        for name in ("sky", "box"):  # the new number takes a frame anyway
            keep_buffers(find(self._page, name))

    def _on_view(self) -> None:
        if isinstance(self._sent, Aim):  # a new host has not heard it
            self._sent = None
        self._refresh()

    def _take(self, updates: list[Update]) -> None:
        self._react(self._playback.follow(self._session.replica, self._session.clock()))
        state = self._playback.state
        for update in updates:
            aim = update.value if isinstance(update, Flash) else None
            if isinstance(aim, Aim) and state and aim.turn == state.turn and state.seat != self._session.me:
                self._hand.follow(aim.x)
        if not self._my_turn:
            self._hand.hold(0)
        self._refresh()

    def _refresh(self) -> None:
        self._wake_box()
        self._tick()

    def _react(self, events: Sequence[Event]) -> None:
        state = self._playback.state
        if state is None:
            return
        for event in events:
            match event:
                case Began():
                    self._reveal.close()
                    self._sent = None
                    self._sounds.music(True)
                case TurnBegan():
                    self._begin_turn(state)
                case Dropped():
                    self._sounds.drop()
                case Merged():
                    self._celebrate(event)
                case Ended():
                    self._sounds.game_over()
                    announce(text("fireworks.status.over"))
                    self._reveal = self._scope.child()
                    Reveal(self._reveal, self._page, self._session, state.players, self._cue)

    def _begin_turn(self, state: State) -> None:
        self._hand.take(state.hand, state.x)
        self._hold(self._controls.direction)
        score = sum(player.points for player in state.players)
        if state.seat != self._session.me:
            announce(text("fireworks.status.their-turn", name=self._session.name(state.seat)))
            return
        announce(text("fireworks.heard.my-turn", size=state.hand, score=score))
        # Alone, every turn is one's own, so the call is a quiet one.
        self._sounds.my_turn(0.04 if self._session.solo else 0.2)
        vibrate(10 if self._session.solo else 60)

    def _celebrate(self, merge: Merged) -> None:
        now = clock.now()
        self._sounds.merge(merge.size)
        self._box.marks.add(merge, now)
        if merge.child:
            self._sky.launch(merge.child.size, self._box.in_window(merge.x, merge.y), now)
        else:
            self._sky.fill(22, 3.0, now)
        self._frames.wake()

    def _cue(self, step: int) -> None:
        self._sounds.reveal(step)
        if step == 4:
            self._sky.fill(12, 3.5, clock.now())
            self._frames.wake()

    def _fit(self) -> None:
        holder = find(self._page, "holder")
        self._box.fit(holder.clientWidth, holder.clientHeight)
        self._sky.fit()
        self._wake_box()

    def _wake_box(self) -> None:
        self._box_busy = True
        self._frames.wake()

    def _paint(self, now: float) -> bool:
        if self._box_busy:
            self._box_busy = self._paint_box(now)
            PACE.note(clock.now() - now)
        if self._sky.lit:
            self._sky.paint(now)
        return self._box_busy or self._sky.lit

    def _paint_box(self, now: float) -> bool:
        playback, hand = self._playback, self._hand
        # The frame's own time steps evenly, where the moment that this code runs does not.
        room_time = self._session.clock() - (clock.now() - now)
        self._react(playback.advance(room_time))
        hand.advance(min(now - (self._last_frame or now), 0.1))
        aiming = playback.state is not None and playback.state.phase is Phase.AIMING
        lag, held = playback.lag(room_time), hand if aiming else None
        unfinished = self._box.paint(playback.fall, lag, held, now, now + QUICK_AGAIN)
        busy = unfinished or playback.moving or (aiming and hand.moving)
        self._last_frame = now if busy else None
        return busy
