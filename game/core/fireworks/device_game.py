"""A game on one device: who holds it, what is saved of it, and what it counts for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from game.core.fireworks.match import GAME, Fireworks
from game.core.fireworks.messages import PILE, STATE, Phase, State
from game.core.fireworks.modes import Mode
from game.core.fireworks.physics.fall import Loan
from game.core.fireworks.physics.snapshot import Snapshot
from game.core.fireworks.scoring import final_score
from game.core.fireworks.today import START, todays_game
from game.core.room import EndGame, Malformed, Solo
from game.core.shell.best_scores import Score
from game.core.shell.daily import Start


class DeviceGame:
    def __init__(
        self,
        mode: Mode,
        names: Sequence[str],
        random: Random,
        now: float,
        began: float,
        saved: str | None = None,
        start_now: Callable[[], Start] | None = None,
    ) -> None:
        """`start_now` dates each game of today's."""
        self.mode, self.began, self.loan = mode, began, Loan()
        game = replace(GAME, host=partial(Fireworks, loan=self.loan, mode=mode))
        if mode is Mode.TODAY:
            game = todays_game(self.loan, start_now or partial(Start, began, 0))
        self.solo = Solo(game, names[0], random, now, others=names[1:], saved=saved)

    @classmethod
    def resumed(
        cls,
        mode: Mode,
        saved: str,
        random: Random,
        now: float,
        began: float,
        start_now: Callable[[], Start] | None = None,
    ) -> "DeviceGame":
        """Raises `Malformed` unless `saved` holds a game that can go on."""
        game = cls(mode, [""], random, now, began, saved, start_now)
        state, seats = game.state, [seat.id for seat in game.solo.view.seats]
        if game.over or [player.seat for player in state.players] != seats:
            raise Malformed("nobody has a turn in it")
        if game.solo.replica.state(PILE, Snapshot) is None or (len(seats) > 1) != (mode is Mode.TOGETHER):
            raise Malformed("not a game of this kind")
        return game

    @property
    def state(self) -> State:
        state = self.solo.replica.state(STATE, State)
        if state is None:
            raise Malformed("no game has begun")
        return state

    @property
    def today(self) -> Start | None:
        """When it began, if it is today's game."""
        return self.solo.replica.state(START, Start)

    @property
    def over(self) -> bool:
        return self.state.phase is Phase.OVER

    @property
    def untouched(self) -> bool:
        """Before the first drop, there is nothing to lose."""
        pile = self.solo.replica.state(PILE, Snapshot)
        return not (self.state.drop or self.score.points or (pile and pile.shells))

    @property
    def score(self) -> Score:
        """Its detail is the largest size made."""
        state = self.state
        return Score(final_score([player.points for player in state.players]), self.began, state.largest)

    def give_up(self, now: float) -> None:
        self.solo.ask(EndGame(), now)
