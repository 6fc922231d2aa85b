"""One screen's hold on the firework in hand: when it may be moved and dropped, and what to tell the host."""

from game.core.fireworks.hand import Hand
from game.core.fireworks.messages import Aim, Phase, Release, State
from game.core.fireworks.modes import RELAXED_GAP, TODAYS_DROPS, Mode
from game.core.fireworks.playback import Playback

CLEAR_OF_HAND = 0.3  # seconds until a firework that was let go has left room for the next


class Aiming:
    def __init__(self, playback: Playback, mode: Mode = Mode.TOGETHER) -> None:
        self.hand = Hand()
        self._playback, self._mode = playback, mode
        self._me: int | None = None
        self._turn: int | None = None  # in which the firework in hand will fall
        self._pressed: Release | None = None
        self._told: Aim | Release | None = None

    @property
    def mine(self) -> bool:
        """Whether the firework in hand is this screen's to move."""
        state = self._playback.state
        return bool(state and state.seat == self._me and self._turn is not None and not self._pressed)

    def follow(self, me: int) -> bool:
        """Call it when the playback has news. Says whether a new firework has come into the hand."""
        state, self._me = self._playback.state, me
        before, (self._turn, size) = self._turn, self._held(state)
        if self._turn != before:
            self._pressed = None
            if state and self._turn is not None:
                self.hand.take(size, state.x)
        if not self.mine:
            self.hand.hold(0)
        return self._turn not in (before, None)

    def restart(self) -> None:
        """For a new game, whose turn may have the number of the last one's."""
        self._turn = self._pressed = self._told = None

    def repeat_aim(self) -> None:
        """For a new host, which has not heard it."""
        if isinstance(self._told, Aim):
            self._told = None

    def in_view(self, clock: float) -> bool:
        state = self._playback.state
        if state is None or self._turn is None:
            return False
        return state.phase is Phase.AIMING or clock - state.since >= CLEAR_OF_HAND

    def may_drop(self, clock: float) -> bool:
        state, fall = self._playback.state, self._playback.fall
        if state is None or not self.mine:
            return False
        if self._mode.is_relaxed:
            return not (fall.above_line or (state.drop and clock - state.since < RELAXED_GAP))
        return not (state.drop and fall.warning)

    def drop(self, clock: float) -> Release | None:
        """DROP is pressed. Returns what to send at once; a drop that must wait comes from `due`."""
        if self._turn is None or not self.may_drop(clock):
            return None
        release = Release(self._turn, round(self.hand.x))
        if self._mode.is_relaxed:  # no clock would end the turn if the host refused, so it stays open
            return release
        self.hand.hold(0)
        self._pressed = release
        return release if self.due() else None

    def due(self) -> Aim | Release | None:
        """What the host has yet to be told of this turn."""
        state = self._playback.state
        if state is None or state.phase is not Phase.AIMING or state.seat != self._me:
            return None
        command = self._pressed or Aim(state.turn, round(self.hand.x))
        told, self._told = self._told, command
        return None if command == told else command

    def _held(self, state: State | None) -> tuple[int | None, int]:
        if state and state.phase is Phase.AIMING:
            return state.turn, state.hand
        if state and state.phase is Phase.FALLING and self._mode is not Mode.TOGETHER:
            is_last = self._mode is Mode.TODAY and state.turn >= TODAYS_DROPS
            return (None, 0) if is_last else (state.turn + 1, state.next)
        return None, 0
