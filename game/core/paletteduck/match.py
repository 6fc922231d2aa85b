"""PaletteDuck as a room sees it: who may give which command."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import assert_never

from game.core.gallery import KEPT, Rate
from game.core.paletteduck import commands as c
from game.core.paletteduck.chat import Chat
from game.core.paletteduck.modes.flow import Flow
from game.core.paletteduck.modes.play import Play
from game.core.paletteduck.owner_controls import obey_owner
from game.core.paletteduck.reminders import Reminders, reminder
from game.core.paletteduck.results import result
from game.core.paletteduck.seats import ducks
from game.core.paletteduck.settings import MAX_PLAYERS, MIN_PLAYERS, Words
from game.core.paletteduck.state import PREVIEW, VALUES, WORDS, Phase, Value
from game.core.room import Effects, Game, HandInCommand, Replica, Seat, Table
from game.core.words import LoadedThings


class PaletteDuck:
    def __init__(
        self, replica: Replica, random: Random, things: LoadedThings | None = None, *, one_phone: bool = False
    ) -> None:
        self._play = play = Play(replica, random, things)
        play.one_phone = one_phone
        self._state, self._flow = play.state, Flow(play)
        self._chat, self._reminders = Chat(play.state, play.sketches), Reminders(play)
        self._is_new = True

    def start(self, table: Table) -> Effects[Value]:
        self._is_new = False
        self._flow.go(Phase.COUNTDOWN, table)
        return self._state.take_effects()

    def stop(self, table: Table) -> Effects[Value]:
        self._flow.go(Phase.LOBBY, table)
        return self._state.take_effects()

    def end_early(self, table: Table) -> Effects[Value]:
        self._reminders.believe()
        self._flow.go(self._flow.current.end_game(table), table)
        return self._state.take_effects()

    def advance(self, table: Table) -> Effects[Value]:
        state, flow, table = self._state, self._flow, self._in_game_time(table)
        self._play.absences.note(table)
        if table.playing:
            if self._is_new and (table.reopened or (state.turn.drawer in ducks(table) and not state.secret)):
                flow.go(flow.current.interrupt(table), table)
            if state.paused.since is None:
                flow.advance(table)
                flow.go(self._reminders.advance(table), table)
                self._chat.hear_held(table)
        self._play.sketches.hang_unshown(table)
        self._is_new = False
        return state.take_effects()

    def apply(self, seat: int, command: c.AnyCommand, table: Table) -> Effects[Value]:
        if sender := table.seat(seat):
            self._obey(sender, command, self._in_game_time(table), table.now)
            self._chat.hear_held(self._in_game_time(table))
        return self._state.take_effects()

    def _in_game_time(self, table: Table) -> Table:
        since = self._state.paused.since
        return table if since is None else replace(table, now=since)

    def _obey(self, seat: Seat, command: c.AnyCommand, table: Table, now: float) -> None:
        state, flow, turn = self._state, self._flow, self._state.turn
        if isinstance(command, c.OwnerCommand):
            if seat.id == table.in_charge:
                obey_owner(self._play, flow, command, table, now)
        elif isinstance(command, c.DrawerCommand):
            if (seat.id, command.turn) == (turn.drawer, turn.id):
                flow.go(flow.current.obey(seat, command, table), table)
        elif isinstance(command, HandInCommand):
            is_open = turn.phase in (Phase.SKETCHING, Phase.COLLECTING)
            self._play.sketches.hand_in.obey(seat.id, command, is_open=is_open)
        elif isinstance(command, c.Say | c.Think):
            is_heard = (
                table.playing and command.turn == turn.id and self._chat.take(seat, command, table, now)
            )
            if is_heard and turn.phase is Phase.DRAWING:
                flow.advance(table)
        elif isinstance(command, Rate):
            if command.opinion != "dislike" or state.settings.dislikes:
                state.wall.rate(seat.id, command)
        elif isinstance(command, c.Remind):
            self._reminders.take(seat.id, command.secret)
        elif isinstance(command, c.Speak):
            if state.spoken.languages.get(seat.id) != command.language:
                state.note_language(seat.id, command.language, table)
        elif isinstance(command, c.Repertoire):
            if seat.computer:
                self._play.dealer.repertoire = command
        else:
            assert_never(command)


def _vocabulary(replica: Replica) -> tuple[str, ...]:
    words = replica.state(WORDS, Words)
    return words.entries if words else ()


GAME: Game[c.AnyCommand, Value] = Game(
    name="paletteduck",
    min_players=MIN_PLAYERS,
    max_players=MAX_PLAYERS,
    late_join=True,
    commands=c.COMMANDS,
    values=VALUES,
    host=PaletteDuck,
    reminder=reminder,
    expendable=(KEPT, PREVIEW),
    vocabulary=_vocabulary,
    result=result,
)
ON_ONE_PHONE = replace(GAME, host=partial(PaletteDuck, one_phone=True))
