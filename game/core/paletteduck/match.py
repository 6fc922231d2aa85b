"""PaletteDuck as a room sees it: who may give which command, and when."""

from dataclasses import replace
from random import Random

from game.core.drawing import continuation
from game.core.paletteduck import commands as c
from game.core.paletteduck.chat import hear
from game.core.paletteduck.gallery import rate
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.offers import hinted, may_choose_own
from game.core.paletteduck.phases import Phases
from game.core.paletteduck.settings import MAX_PLAYERS, MIN_PLAYERS
from game.core.paletteduck.state import SECRET, VALUES, Ending, Muted, Phase, Secret
from game.core.paletteduck.wordlist import fault_of, tidy_entry
from game.core.room import Effect, Game, Replica, Seat, Table

# How long a new host waits for the word from a drawer who is here, and the messages it holds meanwhile.
REMINDER_PATIENCE = 8
MAX_HELD_PER_SEAT = 10


class PaletteDuck:
    def __init__(self, replica: Replica, random: Random) -> None:
        self._record = HostState(replica)
        self._phases = Phases(self._record, random)
        self._random = random
        self._held: list[tuple[Seat, c.Say]] = []
        self._wordless_since: float | None = None

    def start(self, table: Table) -> list[Effect]:
        self._phases.start(table)
        return self._record.take_effects()

    def stop(self, table: Table) -> list[Effect]:
        self._phases.stop(table)
        return self._record.take_effects()

    def advance(self, table: Table) -> list[Effect]:
        if table.playing:
            self._phases.advance(table)
            self._await_reminder(table)
        return self._record.take_effects()

    def apply(self, seat: int, command: c.Command, table: Table) -> list[Effect]:
        sender = table.seat(seat)
        if isinstance(command, c.HostCommand):
            if seat == table.host:
                self._obey_host(command, table)
        elif sender and table.playing:
            self._obey(sender, command, table)
        return self._record.take_effects()

    def _obey(self, seat: Seat, command: c.Command, table: Table) -> None:
        record = self._record
        turn = record.turn
        match command:
            case c.Draw(turn.id, turn.sheet, operations, start) if seat.id == turn.drawer:
                if turn.phase is Phase.DRAWING:
                    record.draw(
                        operations if start is None else continuation(len(record.picture), start, operations)
                    )
            case c.Choose(turn.id) | c.ChooseOwn(turn.id) if seat.id == turn.drawer:
                self._choose(command, table)
            case c.GiveHint(turn.id, kind, given) if seat.id == turn.drawer:
                if record.secret and given == turn.initials + turn.letters:
                    record.turn = hinted(kind, turn, record.secret.word, self._random)
            case c.Say(turn.id):
                self._say(seat, command, table)
            case c.Rate():
                rate(record, seat.id, command)
            case c.Recall(picture) if turn.phase is Phase.PODIUM:
                self._phases.archive.recall(record, seat.id, picture)
            case c.Remind(secret) if not record.secret and not turn.word:
                self._remind(seat.id, secret, table)

    def _obey_host(self, command: c.HostCommand, table: Table) -> None:
        record = self._record
        turn = record.turn
        match command:
            case c.Configure(settings):
                record.settings = settings
            case c.UseWords(words) if not (table.playing and record.words):
                if not any(map(fault_of, words.entries)):
                    record.words = replace(words, entries=tuple(dict.fromkeys(words.entries)))
            case c.Mute(seat, muted) if table.seat(seat):
                record.muted = Muted(record.muted.seats | {seat} if muted else record.muted.seats - {seat})
            case c.Skip(turn.id) if turn.has_secret:
                self._phases.end_turn(Ending.SKIPPED, table)
            case c.Wipe(turn.id) if turn.phase in (Phase.DRAWING, Phase.RESULT):
                record.new_sheet()
                record.turn = replace(turn, sheet=turn.sheet + 1)
            case c.EndGame(turn.id) if turn.phase not in (Phase.LOBBY, Phase.PODIUM):
                self._phases.end_game(table)

    def _choose(self, command: c.Choose | c.ChooseOwn, table: Table) -> None:
        record = self._record
        drawer, secret, standings = record.turn.drawer, record.secret, record.standings
        if record.turn.phase is not Phase.CHOOSING or not secret:
            return
        if isinstance(command, c.Choose):
            if 0 <= command.index < len(secret.choices):
                self._phases.begin_drawing(replace(secret, entry=secret.choices[command.index]), table)
            return
        entry = tidy_entry(command.text)
        if may_choose_own(drawer, record.settings, standings, record.muted) and not fault_of(entry):
            record.standings = replace(standings, own_word_used=standings.own_word_used | {drawer})
            self._phases.begin_drawing(replace(secret, entry=entry), table)

    def _say(self, seat: Seat, say: c.Say, table: Table) -> None:
        record = self._record
        if not (text := " ".join(say.text.split())):
            return
        if record.turn.phase is Phase.DRAWING and not record.secret:
            # Without the word, a message can be neither judged nor safely shown.
            if sum(sender.id == seat.id for sender, _ in self._held) < MAX_HELD_PER_SEAT:
                self._held.append((seat, replace(say, text=text)))
            return
        hear(record, seat, text, table)
        if record.turn.phase is Phase.DRAWING:
            self._phases.advance(table)

    def _remind(self, seat: int, secret: Secret, table: Table) -> None:
        record = self._record
        turn = record.turn
        # Once the turn is over the word decides nothing, so anyone who guessed it may name it.
        may_tell = seat in turn.knowers if turn.phase is Phase.RESULT else seat == turn.drawer
        if not may_tell or not secret.belongs_to(turn):
            return
        record.secret = secret
        if turn.phase is Phase.RESULT:
            self._phases.disclose()
        held, self._held = self._held, []
        # All of them came in time, so all are heard before the clock is looked at again.
        for sender, say in held:
            if say.turn == turn.id:
                hear(record, sender, say.text, table)

    def _await_reminder(self, table: Table) -> None:
        """A drawer who reloaded just as the host went has lost the word too."""
        turn = self._record.turn
        if not turn.has_secret:
            self._held = []
        if self._record.secret or not turn.has_secret or turn.drawer_away_since is not None:
            self._wordless_since = None
        elif self._wordless_since is None:
            self._wordless_since = table.now
        elif table.now - self._wordless_since >= REMINDER_PATIENCE:
            if turn.phase is Phase.CHOOSING:
                self._phases.offer_words()
            else:
                self._phases.end_turn(Ending.DRAWER_LEFT, table)


def _reminder(replica: Replica, _seat: int) -> c.Remind | None:
    secret = replica.state(SECRET, Secret)
    return c.Remind(secret) if secret else None


GAME = Game(
    name="paletteduck",
    min_players=MIN_PLAYERS,
    max_players=MAX_PLAYERS,
    late_join=True,
    commands=c.COMMANDS,
    values=VALUES,
    host=PaletteDuck,
    reminder=_reminder,
)
