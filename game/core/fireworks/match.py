"""The host's side of a game: whose turn it is, when a firework falls, and who gets the points."""

from dataclasses import replace
from random import Random
from typing import assert_never

from game.core.fireworks import turns
from game.core.fireworks.aim_throttle import AimThrottle
from game.core.fireworks.dealing import deal
from game.core.fireworks.messages import (
    COMMANDS,
    MOST_PLAYERS,
    PILE,
    STATE,
    TURN_SECONDS,
    UNTOUCHED,
    VALUES,
    Aim,
    Command,
    Marker,
    Phase,
    Player,
    PointAt,
    Release,
    State,
    Touch,
    Value,
)
from game.core.fireworks.modes import RELAXED_GAP, Mode
from game.core.fireworks.physics.body import LINE, WIDTH
from game.core.fireworks.physics.fall import Fall, Loan
from game.core.fireworks.physics.snapshot import Snapshot, save
from game.core.fireworks.result import result
from game.core.room import Chatter, Effect, Effects, Finish, Flash, Game, Put, Replica, Table

RESULT_SECONDS = 90.0


class Fireworks:
    """A lower `line` or shorter turns make a shorter game. `mode` is for a game on one device."""

    def __init__(
        self,
        replica: Replica,
        random: Random,
        line: float = LINE,
        turn_seconds: float = TURN_SECONDS,
        loan: Loan | None = None,
        mode: Mode | None = None,
    ) -> None:
        self._random = random
        self._line = line
        self._loan = loan or Loan()
        self._mode, self._on_device = mode or Mode.TOGETHER, mode is not None
        self._pointing = Chatter.on_host()
        self._turn_seconds = turn_seconds
        self._state = state = replica.state(STATE, State)
        self._pile = replica.state(PILE, Snapshot) or Snapshot()
        self._fall = Fall(self._pile, state.drop if state else None, line)
        self._aim = AimThrottle(state.x if state else 0)

    def start(self, table: Table) -> Effects[Value]:
        seats = turns.starters(table)
        last = self._state
        first = turns.first_after(last, seats)
        state = State(
            players=tuple(Player(seat) for seat in seats),
            first=first,
            game=last.game + 1 if last else 1,
            turn=last.turn if last else 0,
            phase=Phase.WAITING,
            seat=first,
            dropper=first,
            hand=deal(1, self._random),
            next=deal(1, self._random),
            largest=1,
            x=int(WIDTH / 2),
            since=_rounded(table.now),
            deadline=0.0,
        )
        state = self._begin_turn(state, first, table)
        self._pile = Snapshot()
        return [Put(PILE, self._pile), *self._publish(state, self._pile)]

    def stop(self, table: Table) -> Effects[Value]:
        return ()

    def end_early(self, table: Table) -> Effects[Value]:
        """A firework that is on its way still scores."""
        state = self._state
        if state is None or state.phase is Phase.OVER:
            return ()
        self._fall.run()
        return self._publish(over(self._banked(state, table), table), save(self._fall.pile))

    def apply(self, seat: int, command: Command, table: Table) -> Effects[Value]:
        state = self._state
        if not (table.playing and state) or state.phase is Phase.OVER:
            return ()
        aiming = state.phase is Phase.AIMING and seat == state.seat
        match command:
            case PointAt():
                return () if aiming else self._point(seat, command, table)
            case Touch(turn):
                deadline = min(state.deadline, _rounded(table.now + self._turn_seconds))
                return (
                    self._publish(replace(state, deadline=deadline)) if aiming and turn == state.turn else ()
                )
            case Release() if self._mode.is_relaxed:
                return self._release_early(state, command, table)
            case Aim() | Release():
                if not aiming or command.turn != state.turn:
                    return ()
                self._aim.x = command.x
                return (self._release if isinstance(command, Release) else self._pass_aim)(state, table)
            case _:
                assert_never(command)

    def advance(self, table: Table) -> Effects[Value]:
        if not (table.playing and self._state):
            return ()
        state = self._state
        if table.reopened:  # whoever has just come back gets the whole of the time
            seconds = RESULT_SECONDS if state.phase is Phase.OVER else self._turn_seconds
            state = replace(state, deadline=_rounded(table.now + seconds))
        if state.phase is not Phase.OVER:
            return self._play(turns.with_latecomers(state, table), table)
        # Players at one device keep nobody waiting, and may look at the result for as long as they like.
        if table.now >= state.deadline and len(table.seats) > 1 and not self._on_device:
            return [Finish()]
        return self._publish(state)

    def _play(self, state: State, table: Table) -> list[Effect]:
        self._fall.run(table.now - state.since)
        if self._fall.done and self._fall.steps and not self._too_soon(state, table):
            return self._settle(state, table)
        if state.phase is Phase.FALLING:
            return self._publish(state)
        if state.phase is Phase.WAITING or not turns.can_play(state.seat, table):
            return self._publish(self._begin_turn(state, state.seat, table))
        if table.now >= state.deadline and not self._mode.is_relaxed:
            return self._release(state, table)
        return self._publish(state) + self._pass_aim(state, table)

    def _point(self, seat_id: int, at: PointAt, table: Table) -> list[Effect]:
        seat = table.seat(seat_id)
        if seat is None or seat.muted or not self._pointing.allows(seat_id, table.now):
            return []
        return [Flash(Marker(seat_id, at.x, at.y))]

    def _pass_aim(self, state: State, table: Table) -> list[Effect]:
        return [Flash(Aim(state.turn, self._aim.x))] if self._aim.due(table.now) else []

    def _too_soon(self, state: State, table: Table) -> bool:
        return self._mode.is_relaxed and bool(state.drop) and table.now - state.since < RELAXED_GAP

    def _release_early(self, state: State, release: Release, table: Table) -> list[Effect]:
        """A relaxed drop, which may cut the last one's fall short."""
        self._fall.run(table.now - state.since)
        if release.turn != state.turn + bool(state.drop):
            return []
        if self._too_soon(state, table) or self._fall.above_line:
            return []
        self._aim.x = release.x
        return self._release(replace(self._dealt(state), turn=release.turn) if state.drop else state, table)

    def _release(self, state: State, table: Table) -> list[Effect]:
        # The pile may still be moving, if the wait for rest ran out.
        self._fall.run(table.now - state.since)
        if self._fall.overflowed:
            return self._settle(state, table)
        state = replace(self._banked(state, table), phase=Phase.FALLING, dropper=state.seat, x=self._aim.x)
        if self._mode is not Mode.TOGETHER:
            state = replace(state, upcoming=deal(state.largest, self._luck(state)))
        return self._publish(state, save(self._fall.pile))

    def _luck(self, state: State) -> Random:
        return self._random

    def _settle(self, state: State, table: Table) -> list[Effect]:
        state = self._banked(state, table)
        if self._fall.overflowed:
            state = over(state, table)
        elif state.phase is Phase.FALLING:
            state = self._begin_turn(self._dealt(state), turns.seat_after(state), table)
        return self._publish(state, save(self._fall.pile))

    def _dealt(self, state: State) -> State:
        coming = state.upcoming or deal(state.largest, self._random)
        return replace(state, hand=state.next, next=coming, upcoming=None)

    def _banked(self, state: State, table: Table) -> State:
        """The state with all that has happened since the snapshot counted in."""
        return replace(
            state,
            players=state.awarded(self._fall.points),
            largest=max(state.largest, self._fall.largest_made),
            since=_rounded(table.now),
        )

    def _begin_turn(self, state: State, seat: int, table: Table) -> State:
        """Give the turn to `seat`, or else to the next player who is here."""
        player = next(
            (other for other in turns.order_from(state, seat) if turns.can_play(other, table)), None
        )
        if player is not None:
            self._aim = AimThrottle(state.x)
            is_handed_over = self._on_device and self._mode is Mode.TOGETHER
            deadline = UNTOUCHED if is_handed_over else _rounded(table.now + self._turn_seconds)
            return replace(state, phase=Phase.AIMING, turn=state.turn + 1, seat=player, deadline=deadline)
        if turns.all_gone(state, table):
            return over(state, table)
        return replace(state, phase=Phase.WAITING, seat=seat)

    def _publish(self, state: State, pile: Snapshot | None = None) -> list[Effect]:
        effects: list[Effect] = []
        if pile is not None:
            # The host too goes on from the rounded snapshot, or its bits would part from the guests'.
            self._fall = Fall(pile, state.drop, self._line)
            self._loan.offer(pile, state.drop, self._fall)
            if pile != self._pile:
                self._pile = pile
                effects.append(Put(PILE, pile))
        if state != self._state:
            self._state = state
            effects.append(Put(STATE, state))
        return effects


def over(state: State, table: Table) -> State:
    return replace(state, phase=Phase.OVER, deadline=_rounded(table.now + RESULT_SECONDS))


def _rounded(seconds: float) -> float:
    """Milliseconds are enough, and are shorter to send."""
    return round(seconds, 3)


GAME: Game[Command, Value] = Game(
    name="fireworks",
    min_players=1,
    max_players=MOST_PLAYERS,
    late_join=True,
    commands=COMMANDS,
    values=VALUES,
    host=Fireworks,
    result=result,
)
