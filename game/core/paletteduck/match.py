"""PaletteDuck as a room sees it: who may give which command, and when."""

from dataclasses import replace
from random import Random
from typing import assert_never

from game.core.drawing import continuation
from game.core.paletteduck import commands as c
from game.core.paletteduck.chat import hear, hear_thought
from game.core.paletteduck.gallery import rate
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.modes.phases import REMINDER_PATIENCE as REMINDER_PATIENCE
from game.core.paletteduck.modes.phases import Phases
from game.core.paletteduck.modes.sketches import Sketches, restoring
from game.core.paletteduck.offers import hinted, may_choose_own
from game.core.paletteduck.seats import spared
from game.core.paletteduck.settings import MAX_PLAYERS, MIN_PLAYERS, Words
from game.core.paletteduck.state import (
    KEPT,
    PREVIEW,
    SECRET,
    VALUES,
    WORDS,
    Ending,
    Line,
    Muted,
    Phase,
    Secret,
    Spoken,
    Value,
)
from game.core.paletteduck.teacher_controls import keep_order
from game.core.paletteduck.wordlist import are_sound, fault_of, tidy_entry
from game.core.room import Chatter, Effects, Game, Replica, Seat, Table
from game.core.words import LoadedThings

MAX_HELD_PER_SEAT = 10  # messages, while a new host waits for the word or the game is paused


class PaletteDuck:
    def __init__(self, replica: Replica, random: Random, things: LoadedThings | None = None) -> None:
        self._state = HostState(replica)
        self._phases = Phases(self._state, random, Sketches(self._state, replica), things)
        self._random = random
        self._chatter = Chatter.on_host()
        self._is_new = True
        self._held: list[tuple[Seat, c.Say | c.Think]] = []
        self._hearsay: tuple[int, Secret] | None = None  # the word, from a guesser, for when the turn is over
        self._wordless_since: float | None = None

    def start(self, table: Table) -> Effects[Value]:
        self._is_new = False
        self._phases.start(table)
        return self._state.take_effects()

    def stop(self, table: Table) -> Effects[Value]:
        self._phases.stop(table)
        return self._state.take_effects()

    def end_early(self, table: Table) -> Effects[Value]:
        self._end_game(table)
        return self._state.take_effects()

    def advance(self, table: Table) -> Effects[Value]:
        if table.playing:
            if self._is_new:
                self._phases.resume(self._in_game_time(table))
            if not self._is_paused:
                self._phases.advance(table)
                self._await_reminder(table)
        self._is_new = False
        return self._state.take_effects()

    def apply(self, seat: int, command: c.AnyCommand, table: Table) -> Effects[Value]:
        sender, now, table = table.seat(seat), table.now, self._in_game_time(table)
        if isinstance(command, c.OwnerCommand):
            if seat == table.in_charge:
                self._obey_owner(command, table, now)
        elif isinstance(command, c.Speak):
            self._note_language(seat, command.language, table)
        elif isinstance(command, c.SketchCommand):
            self._phases.sketches.obey(seat, command)
        elif isinstance(command, c.DuckCommand):
            if sender and sender.computer:
                self._obey_duck(sender, command, table)
        elif sender and (table.playing or isinstance(command, c.Rate)):
            self._obey(sender, command, table, now)
        return self._state.take_effects()

    @property
    def _is_paused(self) -> bool:
        return self._state.paused.since is not None

    def _in_game_time(self, table: Table) -> Table:
        since = self._state.paused.since
        return table if since is None else replace(table, now=since)

    def _note_language(self, seat: int, language: str, table: Table) -> None:
        spoken = self._state.spoken.languages
        if table.seat(seat) and spoken.get(seat) != language:
            seated = {each.id: spoken[each.id] for each in table.seats if each.id in spoken}
            self._state.spoken = Spoken(seated | {seat: language})

    def _obey(
        self,
        seat: Seat,
        command: c.DrawerCommand | c.Say | c.Rate | c.Recall | c.Remind,
        table: Table,
        now: float,
    ) -> None:
        state = self._state
        turn = state.turn
        match command:
            case c.Draw(turn.id, turn.sheet, operations, start) if seat.id == turn.drawer:
                if turn.phase is Phase.DRAWING and not turn.replayed:
                    held = len(state.picture)
                    state.draw(operations if start is None else continuation(held, start, operations))
            case c.Choose(turn.id) | c.ChooseOwn(turn.id) if seat.id == turn.drawer:
                self._choose(seat, command, table)
            case c.GiveHint(turn.id, kind, given) if seat.id == turn.drawer:
                if (known := state.secret) and given == turn.initials + turn.letters and not turn.replayed:
                    state.turn = hinted(kind, turn, known.word, self._random, known.wording)
            case c.Say(turn.id, typed) if turn.phase is not Phase.SKETCHING:
                if (text := " ".join(typed.split())) and self._chatter.allows(seat.id, now):
                    self._say(seat, c.Say(turn.id, text), table)
            case c.Rate():
                rate(state, seat.id, command)
            case c.Recall(picture) if turn.phase is Phase.PODIUM:
                self._phases.archive.recall(state, seat.id, picture)
            case c.Remind(secret) if not state.secret and not turn.word:
                self._remind(seat.id, secret, table)
            case c.Draw() | c.Choose() | c.ChooseOwn() | c.GiveHint() | c.Say() | c.Recall() | c.Remind():
                pass  # late, or not this seat's to give
            case _:
                assert_never(command)

    def _obey_duck(self, seat: Seat, command: c.DuckCommand, table: Table) -> None:
        match command:
            case c.Think(turn):
                if table.playing and turn == self._state.turn.id:
                    self._say(seat, command, table)
            case c.Repertoire():
                self._phases.dealer.repertoire = command
            case _:
                assert_never(command)

    def _obey_owner(self, command: c.OwnerCommand, table: Table, now: float) -> None:
        state = self._state
        turn = state.turn
        owner = spared(table)
        if isinstance(command, c.ClassCommand):
            keep_order(state, self._phases, command, table, now)
            self._hear_held(self._in_game_time(replace(table, now=now)))
            return
        match command:
            case c.Configure(settings):
                state.settings = settings
            case c.UseWords(words) if not turn.has_secret and not state.sketching.drawers:
                if are_sound(words.entries):
                    state.words = replace(words, entries=tuple(dict.fromkeys(words.entries)))
                    self._phases.dealer.repertoire = None
            case c.Mute(seat, muted) if table.seat(seat) and seat != owner:
                state.muted = Muted(state.muted.seats | {seat} if muted else state.muted.seats - {seat})
            case c.Skip(turn.id) if turn.has_secret and turn.drawer != owner:
                self._phases.end_turn(Ending.SKIPPED, table)
            case c.Skip(turn.id) if turn.phase is Phase.SKETCHING:
                self._phases.end_sketching(table)
            case c.Wipe(turn.id) if turn.phase in (Phase.DRAWING, Phase.RESULT) and turn.drawer != owner:
                state.new_sheet()
                state.turn = replace(turn, sheet=turn.sheet + 1)
            case c.EndGame(turn.id):
                self._end_game(table)
            case c.UseWords() | c.Mute() | c.Skip() | c.Wipe() | c.EndGame():
                pass  # late, or aimed at the owner
            case _:
                assert_never(command)

    def _end_game(self, table: Table) -> None:
        state = self._state
        if self._hearsay and not state.secret and self._hearsay[1].belongs_to(state.turn):
            state.secret = self._hearsay[1]
        self._phases.end_game(table)

    def _choose(self, seat: Seat, command: c.Choose | c.ChooseOwn, table: Table) -> None:
        state = self._state
        secret, standings = state.secret, state.standings
        if state.turn.phase is not Phase.CHOOSING or not secret:
            return
        if isinstance(command, c.Choose):
            if 0 <= command.index < len(secret.choices):
                self._phases.begin_drawing(replace(secret, entry=secret.choices[command.index]), table)
            return
        entry = tidy_entry(command.text)
        may = may_choose_own(seat.id, state.settings, standings, state.muted) and not seat.muted
        if may and table.refuses(entry, state.spoken.languages.get(seat.id, "")):
            state.post(Line("rude", seat.id, turn=state.turn.id), frozenset({seat.id}))
        elif may and not fault_of(entry):
            state.standings = replace(standings, own_word_used=standings.own_word_used | {seat.id})
            self._phases.begin_drawing(replace(secret, entry=entry), table)

    @property
    def _must_hold(self) -> bool:
        """Without the word, a message can be neither judged nor safely shown. Nor is it judged in a pause."""
        return self._state.turn.phase is Phase.DRAWING and (self._is_paused or not self._state.secret)

    def _say(self, seat: Seat, message: c.Say | c.Think, table: Table) -> None:
        state = self._state
        if self._must_hold:
            if sum(sender.id == seat.id for sender, _ in self._held) < MAX_HELD_PER_SEAT:
                self._held.append((seat, message))
            return
        self._hear(seat, message, table)
        if state.turn.phase is Phase.DRAWING:
            self._phases.advance(table)

    def _hear(self, seat: Seat, message: c.Say | c.Think, table: Table) -> None:
        if isinstance(message, c.Say):
            hear(self._state, seat, message.text, table, self._phases.sketches)
        else:
            hear_thought(self._state, seat, message.thought, table, self._phases.sketches)

    def _remind(self, seat: int, secret: Secret, table: Table) -> None:
        state = self._state
        turn = state.turn
        if seat not in turn.knowers or not secret.belongs_to(turn):
            return
        # Anyone who guessed the word may name it, but only once it decides nothing.
        if seat != turn.drawer and turn.phase is not Phase.RESULT:
            self._hearsay = seat, secret
            return
        state.secret = secret
        if turn.phase is Phase.RESULT:
            self._phases.disclose()
        self._hear_held(table)

    def _hear_held(self, table: Table) -> None:
        if self._must_hold:
            return
        held, self._held = self._held, []
        # All of them came in time, so all are heard before the clock is looked at again.
        for sender, message in held:
            if message.turn == self._state.turn.id:
                self._hear(sender, message, table)

    def _await_reminder(self, table: Table) -> None:
        """A drawer who came back on another device, or with no copy of the room, has lost the word too."""
        state = self._state
        turn = state.turn
        if not turn.has_secret:
            if self._hearsay and not state.secret:
                self._remind(*self._hearsay, table)
            self._hearsay = None
            self._hear_held(table)
        if state.secret or not turn.has_secret or turn.drawer_away_since is not None:
            self._wordless_since = None
        elif self._wordless_since is None:
            self._wordless_since = table.now
        elif table.now - self._wordless_since >= REMINDER_PATIENCE:
            if turn.phase is Phase.CHOOSING:
                self._phases.offer_words(table)
            else:
                self._phases.end_turn(Ending.DRAWER_LEFT, table)


def _reminder(replica: Replica, seat: int) -> c.Remind | list[c.AnyCommand] | None:
    secret, sketch = replica.state(SECRET, Secret), restoring(replica, seat)
    if sketch:
        return [*sketch, c.Remind(secret)] if secret else sketch
    return c.Remind(secret) if secret else None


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
    reminder=_reminder,
    expendable=(KEPT, PREVIEW),
    vocabulary=_vocabulary,
)
