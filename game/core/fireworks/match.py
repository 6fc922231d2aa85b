"""The host's side of a game: whose turn it is, when a firework falls, and who gets the points."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.core.fireworks.aim_throttle import AimThrottle
from game.core.fireworks.body import LINE, WIDTH
from game.core.fireworks.dealing import deal
from game.core.fireworks.fall import Fall, Loan
from game.core.fireworks.messages import (
    COMMANDS,
    MOST_PLAYERS,
    PILE,
    STATE,
    TURN_SECONDS,
    VALUES,
    Aim,
    Phase,
    Player,
    Release,
    State,
)
from game.core.fireworks.snapshot import Snapshot, save
from game.core.room import Effect, Finish, Flash, Game, Presence, Put, Replica, Table

RESULT_SECONDS = 90.0


class Fireworks:
    """A lower `line` or shorter turns make a shorter game."""

    def __init__(
        self,
        replica: Replica,
        random: Random,
        line: float = LINE,
        turn_seconds: float = TURN_SECONDS,
        loan: Loan | None = None,
    ) -> None:
        self._random = random
        self._line = line
        self._loan = loan or Loan()
        self._turn_seconds = turn_seconds
        self._state = state = replica.state(STATE, State)
        self._pile = replica.state(PILE, Snapshot) or Snapshot()
        self._fall = Fall(self._pile, state.drop if state else None, line)
        self._aim = AimThrottle(state.x if state else 0)

    def start(self, table: Table) -> Sequence[Effect]:
        seats = [seat.id for seat in table.seats if seat.player][:MOST_PLAYERS]
        last = self._state
        first = _in_order(seats, last.first + 1 if last else 0)[0]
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

    def stop(self, table: Table) -> Sequence[Effect]:
        return ()

    def apply(self, seat: int, command: Aim | Release, table: Table) -> Sequence[Effect]:
        state = self._state
        if not (table.playing and state and state.phase is Phase.AIMING):
            return ()
        if seat != state.seat or command.turn != state.turn:
            return ()
        self._aim.x = command.x
        return self._release(state, table) if isinstance(command, Release) else self._pass_aim(state, table)

    def advance(self, table: Table) -> Sequence[Effect]:
        state = self._state
        if not (table.playing and state):
            return ()
        if state.phase is Phase.OVER:
            # Someone alone keeps nobody waiting, and may look at the result for as long as they like.
            return [Finish()] if table.now >= state.deadline and len(table.seats) > 1 else ()
        self._fall.run(table.now - state.since)
        if self._fall.done and self._fall.steps:
            return self._settle(state, table)
        if state.phase is Phase.FALLING:
            return ()
        if state.phase is Phase.WAITING or state.seat not in _present(state, table):
            return self._publish(self._begin_turn(state, state.seat, table))
        if table.now >= state.deadline:
            return self._release(state, table)
        return self._pass_aim(state, table)

    def _pass_aim(self, state: State, table: Table) -> list[Effect]:
        return [Flash(Aim(state.turn, self._aim.x))] if self._aim.due(table.now) else []

    def _release(self, state: State, table: Table) -> list[Effect]:
        # The pile may still be moving, if the wait for rest ran out.
        self._fall.run(table.now - state.since)
        if self._fall.overflowed:
            return self._settle(state, table)
        state = replace(self._banked(state, table), phase=Phase.FALLING, dropper=state.seat, x=self._aim.x)
        return self._publish(state, save(self._fall.pile))

    def _settle(self, state: State, table: Table) -> list[Effect]:
        state = self._banked(state, table)
        if self._fall.overflowed:
            state = _over(state, table)
        elif state.phase is Phase.FALLING:
            state = replace(state, hand=state.next, next=deal(state.largest, self._random))
            state = self._begin_turn(state, state.seat + 1, table)
        return self._publish(state, save(self._fall.pile))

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
        present = _in_order(_present(state, table), seat)
        if present:
            self._aim = AimThrottle(state.x)
            deadline = _rounded(table.now + self._turn_seconds)
            return replace(state, phase=Phase.AIMING, turn=state.turn + 1, seat=present[0], deadline=deadline)
        party = [player.seat for player in state.players]
        if all(other.presence is Presence.GONE for other in table.seats if other.id in party):
            return _over(state, table)
        return replace(state, phase=Phase.WAITING, seat=_in_order(party, seat)[0])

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


def _present(state: State, table: Table) -> list[int]:
    party = {player.seat for player in state.players}
    return [seat.id for seat in table.seats if seat.id in party and seat.player and seat.here]


def _in_order(seats: list[int], start: int) -> list[int]:
    """The seats from `start` on, and round again."""
    return sorted(seats, key=lambda seat: (seat < start, seat))


def _over(state: State, table: Table) -> State:
    return replace(state, phase=Phase.OVER, deadline=_rounded(table.now + RESULT_SECONDS))


def _rounded(seconds: float) -> float:
    """Milliseconds are enough, and are shorter to send."""
    return round(seconds, 3)


GAME = Game(
    name="fireworks",
    min_players=1,
    max_players=MOST_PLAYERS,
    late_join=False,
    commands=COMMANDS,
    values=VALUES,
    host=Fireworks,
)
