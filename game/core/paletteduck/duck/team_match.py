"""The match of the player and the duck: a room's, with its own dealing, scoring and picture answers."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from game.core.paletteduck import commands as c
from game.core.paletteduck.chat import Chat
from game.core.paletteduck.dealing.dealer import Dealer
from game.core.paletteduck.dealing.deck import deal
from game.core.paletteduck.duck import team_things
from game.core.paletteduck.duck.team import (
    ANSWERS,
    PICTURES,
    TEAM,
    Answer,
    Answers,
    Options,
    Team,
    TeamArithmetic,
    TeamAward,
    for_time,
)
from game.core.paletteduck.match import PaletteDuck
from game.core.paletteduck.modes.play import Play
from game.core.paletteduck.seats import ducks
from game.core.paletteduck.settings import Settings
from game.core.paletteduck.state import Phase, Secret, Value
from game.core.room import Codec, Effect, Effects, Game, Put, Replica, Seat, Table
from game.core.shell.daily import Start
from game.core.words import LoadedThings

StartNow = Callable[[], Start]


class TeamState:
    """What the team's game keeps besides the host's state, and publishes in the same way."""

    def __init__(self, play: Play, replica: Replica, options: Options) -> None:
        self._state = play.state
        self.team = replica.state(TEAM, Team) or Team(options)
        self.answers = replica.state(ANSWERS, Answers) or Answers()
        self._published: dict[str, Team | Answers] = {}

    @property
    def language(self) -> str:
        return self._state.words.language if self._state.words else ""

    def picture(self, table: Table) -> int:
        """Which of the six this turn is, from 0."""
        return 2 * (self._state.standings.round - 1) + (self._state.turn.drawer in ducks(table))

    def take_effects(self) -> list[Effect]:
        before, self._published = self._published, {TEAM: self.team, ANSWERS: self.answers}
        return [Put(key, value) for key, value in self._published.items() if value != before.get(key)]


class TeamDealer(Dealer):
    def __init__(self, play: Play, kept: TeamState, things: LoadedThings) -> None:
        super().__init__(play.state, play.random, things)
        self._kept, self._loaded_things = kept, things

    def offer(self, table: Table | None) -> Secret:
        assert table
        state, team, things, code = self._state, self._kept.team, self._loaded_things(), self._kept.language
        if code not in things.languages:  # a game that was saved in another language, and goes on offline
            code = things.languages[-1]
        if team.today:
            pool = [team_things.of_the_day(things, team.today.day)[self._kept.picture(table)]]
        else:
            known = team_things.known(things, duck_draws=state.turn.drawer in ducks(table))
            pool = team_things.at_level(known, team.options.level, code)
        entries = [thing.entry(code) for thing in pool]
        hand = deal(entries, state.offered, self.last_game, state.settings.choices, self._random)
        return self.worded(Secret(state.turn.id, hand))


class TeamChat(Chat):
    def __init__(self, play: Play, kept: TeamState) -> None:
        super().__init__(play.state, play.sketches)
        self._kept = kept

    def answer(self, seat: Seat, key: str, table: Table) -> None:
        turn, secret, answers = self._state.turn, self._state.secret, self._kept.answers
        if key != answers.right:
            self._kept.answers = replace(answers, wrong=answers.wrong | {key})
        elif secret:
            self._hear(seat, c.Say(turn.id, secret.word), table)

    def _hear(self, seat: Seat, message: c.Say | c.Think, table: Table) -> None:
        self._table = table
        super()._hear(seat, message, table)

    def _award(self, seat: int) -> None:
        kept, turn, table = self._kept, self._state.turn, self._table
        bonus = for_time(turn.deadline - table.now, turn.deadline - turn.began)
        wrong = len(kept.answers.wrong) if kept.answers.turn == turn.id else 0
        terms = TeamArithmetic(1, 1, turn.initials, turn.letters, bonus, wrong)
        self._state.award(TeamAward(seat, terms))
        points = list(kept.team.points)
        points[kept.picture(table)] = terms.guesser_points
        kept.team = replace(kept.team, points=tuple(points))


class TeamMatch(PaletteDuck):
    """With `start_now` it is today's game."""

    def __init__(
        self,
        replica: Replica,
        random: Random,
        things: LoadedThings,
        options: Options,
        start_now: StartNow | None,
    ) -> None:
        super().__init__(replica, random, things)
        self._things, self._start_now = things, start_now
        self._kept = TeamState(self._play, replica, options)
        self._play.dealer = TeamDealer(self._play, self._kept, things)
        self._chat = self._team_chat = TeamChat(self._play, self._kept)

    def start(self, table: Table) -> Effects[Value]:
        today = self._start_now() if self._start_now else None
        self._kept.team = Team(self._kept.team.options, today)
        self._state.settings = Settings(rounds=PICTURES // 2, dislikes=False, own_words=not today)
        self._state.standings = replace(self._state.standings, drawings={})  # so the player draws first
        return self._with_own(super().start(table), table)

    def advance(self, table: Table) -> Effects[Value]:
        return self._with_own(super().advance(table), table)

    def apply(self, seat: int, command: c.AnyCommand | Options | Answer, table: Table) -> Effects[Value]:
        if isinstance(command, Options):
            self._choose(command, table)
        elif isinstance(command, Answer):
            self._answer(seat, command, table)
        else:
            return self._with_own(super().apply(seat, command, table), table)
        return self.advance(table)

    def _choose(self, options: Options, table: Table) -> None:
        kept, state = self._kept, self._state
        if state.standings.pictures:  # a game's score is for one level
            options = replace(options, level=kept.team.options.level)
        before, kept.team = kept.team.options, replace(kept.team, options=options)
        if options.level != before.level and state.turn.phase is Phase.CHOOSING:
            self._flow.go(Phase.CHOOSING, table)  # which deals afresh

    def _answer(self, seat: int, answer: Answer, table: Table) -> None:
        turn, answers, sender = self._state.turn, self._kept.answers, table.seat(seat)
        is_open = turn.phase is Phase.DRAWING and answer.turn == answers.turn == turn.id
        if is_open and sender and answer.key in answers.keys and table.now < turn.deadline:
            self._team_chat.answer(sender, answer.key, table)

    def _with_own(self, effects: Effects[Value], table: Table) -> Effects[Value]:
        kept, turn, secret, things = self._kept, self._state.turn, self._state.secret, self._things()
        is_asked = turn.phase is Phase.DRAWING and turn.drawer in ducks(table)
        is_due = is_asked and kept.team.options.picture_answers and kept.answers.turn != turn.id
        if is_due and secret and (drawn := things.listed_as(secret.entry, kept.language)):
            keys = team_things.answers_for(drawn, things, self._play.random)
            kept.answers = Answers(turn.id, keys, drawn.key)
        return [*kept.take_effects(), *effects]


def team_game(
    game: Game[Any, Any], things: LoadedThings, options: Options, start_now: StartNow | None = None
) -> Game[Any, Any]:
    """`game` is the room's, with its duck."""
    return replace(
        game,
        values=Codec(game.values.kinds | Team | Answers | TeamAward),
        host=lambda replica, random: TeamMatch(replica, random, things, options, start_now),
    )
