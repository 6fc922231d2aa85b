"""The course of a game: countdown, then choosing, drawing and result for each turn, then the podium."""

from dataclasses import replace
from random import Random

from game.core.paletteduck.deck import deal, retire
from game.core.paletteduck.gallery import Archive
from game.core.paletteduck.hints import AUTOMATIC_INITIAL_AT, LENGTH_SHOWN_AT, blank_mask
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.offers import hinted
from game.core.paletteduck.settings import CHOOSING_TIME, COUNTDOWN_TIME, PODIUM_TIME, RESULT_TIME
from game.core.paletteduck.state import (
    CHAT,
    MAX_PICTURES,
    RECALLED,
    Ending,
    Exhibit,
    Line,
    Offered,
    Phase,
    Secret,
    Standings,
    Turn,
)
from game.core.room import Drop, Finish, Presence, Table

DRAWER_AWAY_LIMIT = 15


class Phases:
    def __init__(self, record: HostState, random: Random) -> None:
        self.archive = Archive()
        self._record = record
        self._random = random
        self._last_game: set[str] = set()

    def start(self, table: Table) -> None:
        record = self._record
        players = _players(table)
        record.standings = Standings(
            game=record.standings.game + 1,
            rounds=record.settings.rounds_for(len(players)),
            turns=record.settings.turns_for(len(players)),
            points=dict.fromkeys(players, 0),
        )
        self._last_game = set(record.offered.entries)
        record.offered, self.archive = Offered(), Archive()
        record.clear_gallery()
        record.emit(Drop(CHAT))
        self._open(Phase.COUNTDOWN, table, COUNTDOWN_TIME)

    def stop(self, table: Table) -> None:
        self._open(Phase.LOBBY, table)

    def advance(self, table: Table) -> None:
        turn = self._record.turn
        is_due = table.now >= turn.deadline
        match turn.phase:
            case Phase.COUNTDOWN | Phase.WAITING | Phase.RESULT if is_due:
                self._next_turn(table)
            case Phase.CHOOSING | Phase.DRAWING if self._has_drawer_left(table):
                self.end_turn(Ending.DRAWER_LEFT, table)
            case Phase.CHOOSING:
                self._advance_choosing(table)
            case Phase.DRAWING:
                self._advance_drawing(table)
            case Phase.PODIUM if is_due:
                self.stop(table)
                self._record.emit(Finish())

    def offer_words(self) -> None:
        record = self._record
        if record.words:
            entries, count = record.words.entries, record.settings.choices
            hand = deal(entries, record.offered, self._last_game, count, self._random)
            record.secret = Secret(record.turn.id, hand)

    def begin_drawing(self, secret: Secret, table: Table) -> None:
        record = self._record
        turn = record.turn
        guessers = [seat for seat in _players(table) if seat != turn.drawer]
        record.secret = secret
        deadline = table.now + record.settings.draw_time
        record.turn = replace(
            turn, phase=Phase.DRAWING, began=table.now, deadline=deadline, guessers=frozenset(guessers)
        )
        record.standings = replace(record.standings, pictures=record.standings.pictures + 1)
        record.add_points(dict.fromkeys([turn.drawer, *guessers], 0))
        record.exhibit(Exhibit(turn.id, turn.drawer))

    def end_turn(self, ending: Ending, table: Table) -> None:
        record = self._record
        if record.turn.phase is Phase.CHOOSING:
            record.post(Line("passed", record.turn.drawer))
            self.disclose()
            self._next_turn(table)
        else:
            deadline = table.now + RESULT_TIME
            record.turn = replace(
                record.turn, phase=Phase.RESULT, began=table.now, deadline=deadline, ending=ending
            )
            self.disclose()

    def disclose(self) -> None:
        """Make public the word of a turn that is over, and the words that were offered with it."""
        record = self._record
        if not record.secret or not record.words:
            return
        hand = (*record.secret.choices, record.secret.entry)
        record.offered = retire(record.words.entries, record.offered, hand)
        if exhibit := record.exhibit_of(record.turn.id):
            record.turn = replace(record.turn, word=record.secret.word)
            record.exhibit(replace(exhibit, word=record.secret.word))

    def end_game(self, table: Table) -> None:
        if self._record.turn.has_secret:
            self.disclose()
        self._open(Phase.PODIUM, table, PODIUM_TIME)

    def _open(self, phase: Phase, table: Table, seconds: float = 0) -> None:
        """Leave the turn behind for a new one, which commands meant for the old one cannot touch."""
        record = self._record
        if record.turn.phase in (Phase.DRAWING, Phase.RESULT):
            self.archive.keep(record)
        if record.turn.phase is Phase.PODIUM:
            record.emit(Drop(RECALLED))
        record.turn = Turn(record.turn.id + 1, phase, table.now, table.now + seconds)
        record.secret = None
        record.new_sheet()

    def _next_turn(self, table: Table) -> None:
        record = self._record
        standings, here = record.standings, _players_here(table)
        limit = record.settings.turn_limit or MAX_PICTURES
        # With too few players here, those who are away keep their turns: the game waits for them.
        to_draw = [
            seat for seat in (here if len(here) > 1 else _players(table)) if seat not in standings.drawn
        ]
        if standings.pictures >= limit or (not to_draw and standings.round >= standings.rounds):
            self.end_game(table)
        elif len(here) < 2 or not record.words:
            if record.turn.phase is not Phase.WAITING:
                self._open(Phase.WAITING, table)
        else:
            if not to_draw:
                standings, to_draw = replace(standings, round=standings.round + 1, drawn=frozenset()), here
            turns = standings.pictures + len(to_draw) + len(here) * (standings.rounds - standings.round)
            record.standings = replace(
                standings, drawn=standings.drawn | {to_draw[0]}, turns=min(turns, limit)
            )
            self._open(Phase.CHOOSING, table, CHOOSING_TIME)
            record.turn = replace(record.turn, drawer=to_draw[0], drawer_hosts=to_draw[0] == table.host)
            self.offer_words()

    def _has_drawer_left(self, table: Table) -> bool:
        record = self._record
        turn = record.turn
        drawer = table.seat(turn.drawer)
        if not drawer or turn.drawer not in _players(table):
            return True
        if turn.drawer_hosts and turn.drawer != table.host:
            return True
        if turn.drawer == table.host and not turn.drawer_hosts:
            record.turn = replace(record.turn, drawer_hosts=True)
        if drawer.here != (turn.drawer_away_since is None):
            record.turn = replace(record.turn, drawer_away_since=None if drawer.here else table.now)
        since = record.turn.drawer_away_since
        return since is not None and table.now - since >= DRAWER_AWAY_LIMIT

    def _advance_choosing(self, table: Table) -> None:
        record = self._record
        turn, here = record.turn, _players_here(table)
        if not set(here) - {turn.drawer}:
            # Nobody could guess, so the drawer gets this turn back when somebody can.
            record.standings = replace(record.standings, drawn=record.standings.drawn - {turn.drawer})
            self.disclose()
            self._open(Phase.WAITING, table)
        elif table.now >= turn.deadline and turn.drawer not in here:
            self.end_turn(Ending.DRAWER_LEFT, table)
        elif table.now >= turn.deadline and record.secret:
            self.begin_drawing(
                replace(record.secret, entry=self._random.choice(record.secret.choices)), table
            )

    def _advance_drawing(self, table: Table) -> None:
        record = self._record
        turn = record.turn
        connected = turn.guessers.intersection(_players_here(table))
        awaits_word = not record.secret and turn.drawer_away_since is None
        if connected and connected <= turn.knowers:
            self.end_turn(Ending.ALL_GUESSED, table)
        elif table.now >= turn.deadline and not awaits_word:
            self.end_turn(Ending.TIME_UP, table)
        elif record.secret:
            self._show_hints_due(record.secret.word, table.now)

    def _show_hints_due(self, word: str, now: float) -> None:
        record = self._record
        turn = record.turn
        elapsed, length = now - turn.began, turn.deadline - turn.began
        if elapsed >= LENGTH_SHOWN_AT * length and not turn.mask:
            turn = replace(turn, mask=blank_mask(word))
        is_unhinted = record.settings.automatic_initial and not (turn.initials or turn.letters)
        if elapsed >= AUTOMATIC_INITIAL_AT * length and is_unhinted:
            turn = hinted("initial", turn, word, self._random)
        record.turn = turn


def _players(table: Table) -> list[int]:
    """Those who hold a place. One who is away may be back in a moment, and can then guess."""
    return [seat.id for seat in table.seats if seat.player and seat.presence is not Presence.GONE]


def _players_here(table: Table) -> list[int]:
    return [seat.id for seat in table.seats if seat.player and seat.here]
