"""Today's game: a relaxed one of a fixed length, dealt from the date."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from game.core.fireworks.match import GAME, Fireworks, over
from game.core.fireworks.messages import Command, Release, State, Value
from game.core.fireworks.modes import TODAYS_DROPS, Mode
from game.core.fireworks.physics.fall import Loan
from game.core.room import Codec, Effect, Effects, Game, Put, Replica, Table
from game.core.shell.daily import Start

START = "start"


class TodaysFireworks(Fireworks):
    """Turns count from 1 in each game, so a turn's number is that of its drop."""

    def __init__(self, replica: Replica, random: Random, loan: Loan, start_now: Callable[[], Start]) -> None:
        super().__init__(replica, random, loan=loan, mode=Mode.TODAY)
        self._start_now = start_now
        self._start = replica.state(START, Start) or start_now()

    def start(self, table: Table) -> Effects[Value]:
        self._state = self._state and replace(self._state, turn=0)
        self._start = self._start_now()
        dated: Effect = Put(START, self._start)
        return [dated, *super().start(table)]

    def _luck(self, state: State) -> Random:
        """Each drop has its own, so that a reload changes nothing."""
        return Random(f"{self._start.day} {state.turn}")

    def _release_early(self, state: State, release: Release, table: Table) -> list[Effect]:
        return super()._release_early(state, release, table) if release.turn <= TODAYS_DROPS else []

    def _begin_turn(self, state: State, seat: int, table: Table) -> State:
        return super()._begin_turn(state, seat, table) if state.turn < TODAYS_DROPS else over(state, table)


def todays_game(loan: Loan, start_now: Callable[[], Start]) -> Game[Command, Value]:
    return replace(
        GAME,
        values=Codec(Value | Start),
        host=lambda replica, random: TodaysFireworks(replica, random, loan, start_now),
    )
