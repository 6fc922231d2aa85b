"""The phases of a game: countdown, then choosing, drawing and result for each turn, then the podium."""

from dataclasses import replace
from random import Random
from typing import assert_never

from game.core.paletteduck.commands import Repertoire
from game.core.paletteduck.deck import deal, playable, retire
from game.core.paletteduck.gallery import Archive
from game.core.paletteduck.hints import AUTOMATIC_INITIAL_AT, LENGTH_SHOWN_AT, blank_mask
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.offers import hinted
from game.core.paletteduck.settings import CHOOSING_TIME, COUNTDOWN_TIME, RESULT_TIME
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
from game.core.paletteduck.wrong_guesses import best_wrong_guesses
from game.core.room import Drop, Presence, Table

DRAWER_AWAY_LIMIT = 15
DUCK_PATIENCE = 10  # how long a turn waits for the duck to download its eye and pictures


class Phases:
    def __init__(self, record: HostState, random: Random) -> None:
        self.archive = Archive()
        self.repertoire: Repertoire | None = None
        self._state = record
        self._duck_awaited_since: float | None = None
        self._random = random
        self._last_game: set[str] = set()

    def start(self, table: Table) -> None:
        state = self._state
        players = _players(table)
        state.standings = Standings(
            game=state.standings.game + 1,
            rounds=state.settings.rounds_for(len(players)),
            turns=state.settings.turns_for(len(players)),
            points=dict.fromkeys(players, 0),
        )
        self._last_game = set(state.offered.entries)
        state.offered, self.archive = Offered(), Archive()
        state.clear_gallery()
        state.emit(Drop(CHAT))
        self._open(Phase.COUNTDOWN, table, COUNTDOWN_TIME)

    def stop(self, table: Table) -> None:
        if self._state.turn.has_secret:
            self.disclose()
        self._open(Phase.LOBBY, table)

    def resume(self, table: Table) -> None:
        """Under a new host. Neither a reopened room nor a new duck can go on with the turn in hand."""
        turn = self._state.turn
        if not table.reopened and turn.drawer not in _ducks(table):
            return
        if turn.phase is Phase.DRAWING:
            self.end_turn(Ending.INTERRUPTED, table)
        elif turn.phase is Phase.CHOOSING:
            self._give_turn_back(table)

    def advance(self, table: Table) -> None:
        turn = self._state.turn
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
            case Phase.LOBBY | Phase.COUNTDOWN | Phase.WAITING | Phase.RESULT | Phase.PODIUM:
                pass
            case _:
                assert_never(turn.phase)

    def offer_words(self, table: Table | None = None) -> None:
        state = self._state
        if state.words:
            ducks, count = _ducks(table) if table else [], state.settings.choices
            repertoire = self.repertoire if ducks else None
            entries = playable(state.words, repertoire, state.turn.drawer in ducks, count)
            hand = deal(entries, state.offered, self._last_game, count, self._random)
            state.secret = Secret(state.turn.id, hand)

    def begin_drawing(self, secret: Secret, table: Table) -> None:
        state = self._state
        turn = state.turn
        guessers = [seat for seat in _players(table) if seat != turn.drawer]
        state.secret = secret
        deadline = table.now + state.settings.draw_time
        state.turn = replace(
            turn, phase=Phase.DRAWING, began=table.now, deadline=deadline, guessers=frozenset(guessers)
        )
        state.standings = replace(state.standings, pictures=state.standings.pictures + 1)
        state.add_points(dict.fromkeys([turn.drawer, *guessers], 0))
        state.exhibit(Exhibit(turn.id, turn.drawer))

    def end_turn(self, ending: Ending, table: Table) -> None:
        state = self._state
        if state.turn.phase is Phase.CHOOSING:
            state.post(Line("passed", state.turn.drawer))
            self.disclose()
            self._next_turn(table)
        else:
            deadline = table.now + RESULT_TIME
            state.turn = replace(
                state.turn, phase=Phase.RESULT, began=table.now, deadline=deadline, ending=ending
            )
            self.disclose()

    def disclose(self) -> None:
        """Make public the word of a turn that is over, and the words that were offered with it."""
        state = self._state
        if not state.secret or not state.words:
            return
        hand = (*state.secret.choices, state.secret.entry)
        state.offered = retire(state.words.entries, state.offered, hand)
        if exhibit := state.exhibit_of(state.turn.id):
            state.turn = replace(state.turn, word=state.secret.word)
            guesses = best_wrong_guesses(state.wrong_guesses, state.secret.entry, state.words.entries)
            state.exhibit(replace(exhibit, word=state.secret.word, guesses=guesses))

    def end_game(self, table: Table) -> None:
        if self._state.turn.phase in (Phase.LOBBY, Phase.PODIUM):
            return
        if self._state.turn.has_secret:
            self.disclose()
        self._open(Phase.PODIUM, table)

    def _open(self, phase: Phase, table: Table, seconds: float = 0) -> None:
        """Leave the turn behind for a new one, which commands meant for the old one cannot touch."""
        state = self._state
        if state.turn.phase in (Phase.DRAWING, Phase.RESULT):
            self.archive.keep(state)
        if state.turn.phase is Phase.PODIUM:
            state.emit(Drop(RECALLED))
        state.turn = Turn(state.turn.id + 1, phase, table.now, table.now + seconds)
        state.secret = None
        state.wrong_guesses.clear()
        state.new_sheet()

    def _next_turn(self, table: Table) -> None:
        state = self._state
        standings, here = state.standings, _players_here(table)
        limit = state.settings.turn_limit or MAX_PICTURES
        awaits_duck = self._awaits_duck(table)
        pictureless = [] if awaits_duck or (self.repertoire and self.repertoire.draws) else _ducks(table)
        # With too few players here, those who are away keep their turns: the game waits for them.
        drawers = [seat for seat in (here if len(here) > 1 else _players(table)) if seat not in pictureless]
        to_draw = [seat for seat in drawers if seat not in standings.drawn]
        if standings.pictures >= limit or (not to_draw and standings.round >= standings.rounds):
            self.end_game(table)
        elif len(here) < 2 or not state.words or awaits_duck:
            if state.turn.phase is not Phase.WAITING:
                self._open(Phase.WAITING, table)
        else:
            if not to_draw:
                standings, to_draw = replace(standings, round=standings.round + 1, drawn=frozenset()), drawers
            turns = standings.pictures + len(to_draw) + len(drawers) * (standings.rounds - standings.round)
            state.standings = replace(
                standings, drawn=standings.drawn | {to_draw[0]}, turns=min(turns, limit)
            )
            self._open(Phase.CHOOSING, table, CHOOSING_TIME)
            state.turn = replace(state.turn, drawer=to_draw[0], drawer_hosts=to_draw[0] == table.hosted_by)
            self.offer_words(table)

    def _awaits_duck(self, table: Table) -> bool:
        if self.repertoire or not _ducks(table):
            self._duck_awaited_since = None
            return False
        if self._duck_awaited_since is None:
            self._duck_awaited_since = table.now
        return table.now - self._duck_awaited_since < DUCK_PATIENCE

    def _give_turn_back(self, table: Table) -> None:
        state = self._state
        state.standings = replace(state.standings, drawn=state.standings.drawn - {state.turn.drawer})
        self.disclose()
        self._open(Phase.WAITING, table)

    def _has_drawer_left(self, table: Table) -> bool:
        state = self._state
        turn = state.turn
        drawer = table.seat(turn.drawer)
        if not drawer or turn.drawer not in _players(table):
            return True
        if drawer.here != (turn.drawer_away_since is None):
            state.turn = replace(state.turn, drawer_away_since=None if drawer.here else table.now)
        since = state.turn.drawer_away_since
        return since is not None and table.now - since >= DRAWER_AWAY_LIMIT

    def _advance_choosing(self, table: Table) -> None:
        state = self._state
        turn, here = state.turn, _players_here(table)
        if not set(here) - {turn.drawer}:
            # Nobody could guess, so the drawer gets this turn back when somebody can.
            self._give_turn_back(table)
        elif table.now >= turn.deadline and turn.drawer not in here:
            self.end_turn(Ending.DRAWER_LEFT, table)
        elif table.now >= turn.deadline and state.secret:
            self.begin_drawing(replace(state.secret, entry=self._random.choice(state.secret.choices)), table)

    def _advance_drawing(self, table: Table) -> None:
        state = self._state
        turn = state.turn
        connected = turn.guessers.intersection(_players_here(table))
        awaits_word = not state.secret and turn.drawer_away_since is None
        if connected and connected <= turn.knowers:
            self.end_turn(Ending.ALL_GUESSED, table)
        elif table.now >= turn.deadline and not awaits_word:
            self.end_turn(Ending.TIME_UP, table)
        elif state.secret:
            self._show_hints_due(state.secret.word, table.now)

    def _show_hints_due(self, word: str, now: float) -> None:
        state = self._state
        turn = state.turn
        elapsed, length = now - turn.began, turn.deadline - turn.began
        if elapsed >= LENGTH_SHOWN_AT * length and not turn.mask:
            turn = replace(turn, mask=blank_mask(word))
        is_unhinted = state.settings.automatic_initial and not (turn.initials or turn.letters)
        if elapsed >= AUTOMATIC_INITIAL_AT * length and is_unhinted:
            turn = hinted("initial", turn, word, self._random)
        state.turn = turn


def _players(table: Table) -> list[int]:
    """Those who hold a place. One who is away may be back in a moment, and can then guess."""
    return [seat.id for seat in table.seats if seat.player and seat.presence is not Presence.GONE]


def _ducks(table: Table) -> list[int]:
    return [seat.id for seat in table.seats if seat.computer and seat.player and seat.here]


def _players_here(table: Table) -> list[int]:
    return [seat.id for seat in table.seats if seat.player and seat.here]
