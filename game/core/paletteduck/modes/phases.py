"""The phases of a game: countdown, then choosing, drawing and result for each turn, then the podium.

In Everyone draws a round begins with all sketching, and each picture then has a turn with no choosing.
"""

from dataclasses import replace
from random import Random
from typing import assert_never

from game.core.paletteduck.dealing.dealer import Dealer
from game.core.paletteduck.dealing.deck import retire
from game.core.paletteduck.gallery import Archive
from game.core.paletteduck.hints import AUTOMATIC_INITIAL_AT, LENGTH_SHOWN_AT
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.modes.sketches import Sketches
from game.core.paletteduck.offers import hinted, with_length
from game.core.paletteduck.seats import ducks, players, players_here
from game.core.paletteduck.settings import CHOOSING_TIME, COLLECTING_TIME, COUNTDOWN_TIME, RESULT_TIME
from game.core.paletteduck.state import (
    MAX_PICTURES,
    RECALLED,
    Ending,
    Exhibit,
    Line,
    Offered,
    Paused,
    Phase,
    Secret,
    Standings,
    Turn,
    WrongGuess,
)
from game.core.paletteduck.wrong_guesses import best_wrong_guesses
from game.core.room import Drop, Table
from game.core.words import LoadedThings, Verdict

DRAWER_AWAY_LIMIT = 15
REMINDER_PATIENCE = 8  # how long a new host waits for the word from a drawer who is here


class Phases:
    def __init__(
        self,
        record: HostState,
        random: Random,
        sketches: Sketches | None = None,
        things: LoadedThings | None = None,
    ) -> None:
        self.archive = Archive()
        self.dealer = Dealer(record, random, things)
        self.sketches = sketches or Sketches(record)
        self._state = record
        self._random = random
        self._awaited_since: dict[int, float] = {}  # by seat, its word or picture

    def start(self, table: Table) -> None:
        state, seats = self._state, players(table)
        state.standings = Standings(
            game=state.standings.game + 1,
            rounds=state.settings.rounds_for(len(seats)),
            points=dict.fromkeys(seats, 0),
            everyone=state.settings.everyone_for(len(seats)),
            drawings={seat: count for seat, count in state.standings.drawings.items() if table.seat(seat)},
        )
        state.standings = replace(
            state.standings, turns=min(state.settings.turns_for(len(seats)), self._limit)
        )
        self.dealer.last_game = set(state.offered.entries)
        state.offered, self.archive = Offered(), Archive()
        state.clear_gallery()
        state.clear_chat()
        self._leave_game(Phase.COUNTDOWN, table, COUNTDOWN_TIME)

    def stop(self, table: Table) -> None:
        if self._state.turn.has_secret:
            self.disclose()
        self._leave_game(Phase.LOBBY, table)

    def end_game(self, table: Table) -> None:
        if self._state.turn.phase in (Phase.LOBBY, Phase.PODIUM):
            return
        if self._state.turn.has_secret:
            self.disclose()
        self._leave_game(Phase.PODIUM, table)

    def resume(self, table: Table) -> None:
        """Under a new host. Neither a reopened room nor a new duck can go on with the turn in hand."""
        turn = self._state.turn
        if not table.reopened and turn.drawer not in ducks(table):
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
                self.next_turn(table)
            case Phase.CHOOSING | Phase.DRAWING if self._has_drawer_left(table):
                self.end_turn(Ending.DRAWER_LEFT, table)
            case Phase.CHOOSING:
                self._advance_choosing(table)
            case Phase.DRAWING:
                self._advance_drawing(table)
            case Phase.SKETCHING:
                self._advance_sketching(table)
            case Phase.COLLECTING | Phase.REVIEW if is_due:
                self._advance_review(table)
            case Phase.LOBBY | Phase.COUNTDOWN | Phase.WAITING | Phase.RESULT | Phase.PODIUM:
                pass
            case Phase.COLLECTING | Phase.REVIEW:
                pass
            case _:
                assert_never(turn.phase)

    def next_turn(self, table: Table) -> None:
        if self._state.standings.pictures >= self._limit:
            self.end_game(table)
        elif self._state.standings.everyone:
            self._next_picture(table)
        else:
            self._next_drawer(table)

    def offer_words(self, table: Table | None = None) -> None:
        if self._state.words:
            self._state.secret = self.dealer.offer(table)

    def begin_drawing(self, secret: Secret, table: Table) -> None:
        state, turn, standings = self._state, self._state.turn, self._state.standings
        guessers = frozenset(players(table)) - {turn.drawer}
        seconds = state.settings.guess_time if turn.replayed else state.settings.draw_time
        newcomers = {s: code for s, code in self.dealer.languages(table).items() if s not in standings.points}
        state.turn = replace(
            turn,
            phase=Phase.DRAWING,
            began=table.now,
            deadline=table.now + seconds,
            guessers=guessers,
            languages=newcomers | turn.languages,
        )
        state.secret = self.dealer.worded(secret)
        drawings = standings.drawings | {turn.drawer: standings.drawings.get(turn.drawer, 0) + 1}
        state.standings = replace(standings, pictures=standings.pictures + 1, drawings=drawings)
        state.add_points(dict.fromkeys([turn.drawer, *sorted(guessers)], 0))
        state.exhibit(Exhibit(turn.id, turn.drawer, own_word=secret.entry not in secret.choices))

    def end_turn(self, ending: Ending, table: Table) -> None:
        state = self._state
        if state.turn.phase is Phase.CHOOSING:
            state.post(Line("passed", state.turn.drawer))
            self.disclose()
            self.next_turn(table)
            return
        if state.turn.replayed and ending is not Ending.SKIPPED:
            self.sketches.replay(state.turn.deadline)
        deadline = table.now + RESULT_TIME
        state.turn = replace(
            state.turn, phase=Phase.RESULT, began=table.now, deadline=deadline, ending=ending
        )
        self.disclose()

    def end_sketching(self, table: Table) -> None:
        deadline = table.now + COLLECTING_TIME
        self._state.turn = replace(
            self._state.turn, phase=Phase.COLLECTING, began=table.now, deadline=deadline
        )

    def end_review(self, table: Table) -> None:
        self.sketches.leave_out_unseen(table.in_charge)
        self.next_turn(table)

    def disclose(self) -> None:
        """Make public the word of a turn that is over, and the words that were offered with it."""
        state, turn, secret = self._state, self._state.turn, self._state.secret
        if not secret or not state.words:
            return
        hand, wording = (*secret.choices, secret.entry), secret.wording
        state.offered = retire(state.words.entries, state.offered, hand, secret.entry)
        if not (exhibit := state.exhibit_of(turn.id)):
            return

        def was_hidden(guess: WrongGuess) -> bool:
            is_near = wording.judge(guess.text) is not Verdict.WRONG
            return is_near or self.sketches.gives_away(guess.seat, guess.text)

        state.turn = replace(turn, word=secret.word, wording=wording)
        guesses = best_wrong_guesses(state.wrong_guesses, secret.entry, state.words.entries, was_hidden)
        got = turn.knowers - {turn.drawer}
        missed = turn.guessers - got if turn.ending is Ending.TIME_UP else frozenset()
        state.exhibit(
            replace(exhibit, word=secret.word, guesses=guesses, wording=wording, got=got, missed=missed)
        )

    @property
    def _limit(self) -> int:
        """Of pictures. One at a time, a game for practice has one of each word."""
        state, practised = self._state, self.dealer.practised
        limit = state.settings.turn_limit or MAX_PICTURES
        return min(limit, len(practised)) if practised and not state.standings.everyone else limit

    def _open(self, phase: Phase, table: Table, seconds: float = 0) -> None:
        """Leave the turn behind for a new one, which commands meant for the old one cannot touch."""
        state = self._state
        if state.turn.phase in (Phase.DRAWING, Phase.RESULT):
            self.archive.keep(state)
        if state.turn.phase is Phase.PODIUM:
            state.emit(Drop(RECALLED))
        languages = self.dealer.languages(table)
        state.turn = Turn(state.turn.id + 1, phase, table.now, table.now + seconds, languages=languages)
        state.secret = None
        state.wrong_guesses.clear()
        state.new_sheet()
        self._awaited_since.clear()

    def _leave_game(self, phase: Phase, table: Table, seconds: float = 0) -> None:
        self._open(phase, table, seconds)
        self.sketches.clear()
        if self._state.paused.since is not None:
            self._state.paused = Paused()

    def _wait(self, table: Table) -> None:
        if self._state.turn.phase is not Phase.WAITING:
            self._open(Phase.WAITING, table)

    def _next_drawer(self, table: Table) -> None:
        state, repertoire = self._state, self.dealer.repertoire
        standings, here = state.standings, players_here(table)
        is_waiting = self.dealer.is_waiting(table)
        pictureless = [] if is_waiting or (repertoire and repertoire.draws) else ducks(table)
        # With too few players here, those who are away keep their turns: the game waits for them.
        drawers = [seat for seat in (here if len(here) > 1 else players(table)) if seat not in pictureless]
        drawers.sort(key=lambda seat: standings.drawings.get(seat, 0))
        to_draw = [seat for seat in drawers if seat not in standings.drawn]
        if not to_draw and standings.round >= standings.rounds:
            self.end_game(table)
        elif len(here) < 2 or not state.words or is_waiting:
            self._wait(table)
        else:
            if not to_draw:
                standings, to_draw = replace(standings, round=standings.round + 1, drawn=frozenset()), drawers
            state.standings = replace(standings, drawn=standings.drawn | {to_draw[0]})
            self._count_turns(len(to_draw), len(drawers))
            self._open(Phase.CHOOSING, table, CHOOSING_TIME)
            state.turn = replace(state.turn, drawer=to_draw[0], drawer_hosts=to_draw[0] == table.hosted_by)
            self.offer_words(table)

    def _next_picture(self, table: Table) -> None:
        state, sketches = self._state, self.sketches
        standings, unshown = state.standings, state.sketching.unshown
        if not unshown and standings.drawn and standings.round >= standings.rounds:
            self.end_game(table)
        elif len(players_here(table)) < 2 or not state.words or self.dealer.is_waiting(table):
            self._wait(table)
        elif not unshown:
            self._begin_sketching(table)
        elif (drawer := sketches.take_next(self._random)) is not None:
            secret = sketches.secret_of(drawer)
            assert secret
            self._count_turns(1 + len(state.sketching.unshown), len(state.sketching.drawers))
            self._open(Phase.CHOOSING, table)  # for no time, since the word was dealt
            state.turn = replace(state.turn, drawer=drawer, replayed=True)
            self.begin_drawing(replace(secret, turn=state.turn.id), table)
        else:
            self._wait(table)
            may_come = set(players(table)) - set(ducks(table))
            given_up = (
                s
                for s in sketches.lacking
                if s not in may_come or self._awaited(s, table) >= DRAWER_AWAY_LIMIT
            )
            sketches.leave_out(*given_up)

    def _begin_sketching(self, table: Table) -> None:
        state, seats = self._state, players(table)
        self.sketches.clear()
        self._open(Phase.SKETCHING, table, state.settings.draw_time)
        self.sketches.begin(self.dealer.deal_to_all(seats, table))
        number = state.standings.round + bool(state.standings.drawn)
        state.standings = replace(state.standings, round=number, drawn=frozenset(seats))
        state.add_points(dict.fromkeys(seats, 0))

    def _count_turns(self, left_in_round: int, in_a_round: int) -> None:
        standings = self._state.standings
        turns = standings.pictures + left_in_round + in_a_round * (standings.rounds - standings.round)
        self._state.standings = replace(standings, turns=min(turns, self._limit))

    def _awaited(self, seat: int, table: Table) -> float:
        return table.now - self._awaited_since.setdefault(seat, table.now)

    def _give_turn_back(self, table: Table) -> None:
        state = self._state
        state.standings = replace(state.standings, drawn=state.standings.drawn - {state.turn.drawer})
        self.disclose()
        self._open(Phase.WAITING, table)

    def _has_drawer_left(self, table: Table) -> bool:
        state, turn = self._state, self._state.turn
        if turn.replayed and state.secret:
            return False
        drawer = table.seat(turn.drawer)
        if not drawer or turn.drawer not in players(table):
            return True
        if drawer.here != (turn.drawer_away_since is None):
            state.turn = replace(state.turn, drawer_away_since=None if drawer.here else table.now)
        since = state.turn.drawer_away_since
        return since is not None and table.now - since >= DRAWER_AWAY_LIMIT

    def _advance_choosing(self, table: Table) -> None:
        state = self._state
        turn, here = state.turn, players_here(table)
        if not set(here) - {turn.drawer}:
            # Nobody could guess, so the drawer gets this turn back when somebody can.
            self._give_turn_back(table)
        elif table.now >= turn.deadline and turn.drawer not in here:
            self.end_turn(Ending.DRAWER_LEFT, table)
        elif table.now >= turn.deadline and state.secret:
            self.begin_drawing(replace(state.secret, entry=self._random.choice(state.secret.choices)), table)

    def _advance_drawing(self, table: Table) -> None:
        state, turn = self._state, self._state.turn
        connected = turn.guessers.intersection(players_here(table))
        awaits_word = not state.secret and turn.drawer_away_since is None
        if connected and connected <= turn.knowers:
            self.end_turn(Ending.ALL_GUESSED, table)
        elif table.now >= turn.deadline and not awaits_word:
            self.end_turn(Ending.TIME_UP, table)
        elif state.secret:
            self._show_hints_due(state.secret, table.now)
            if turn.replayed:
                self.sketches.replay(table.now)

    def _advance_sketching(self, table: Table) -> None:
        sketching = self._state.sketching
        drawing = sketching.unshown.intersection(players_here(table))
        if table.now >= self._state.turn.deadline or (drawing and drawing <= sketching.done):
            self.end_sketching(table)
            return
        # A drawer who is back with no copy of the room has lost the word, as a new host's duck has.
        wordless = (seat for seat in sorted(drawing) if not self.sketches.secret_of(seat))
        if lost := [seat for seat in wordless if self._awaited(seat, table) >= REMINDER_PATIENCE]:
            for seat, secret in self.dealer.deal_to_all(lost, table).items():
                self.sketches.hold(seat, secret)

    def _advance_review(self, table: Table) -> None:
        state, owner = self._state, table.seat(table.in_charge)
        looks = state.settings.look_first and owner and owner.id == table.owner and not owner.player
        if not looks or not state.sketching.unshown:
            self.next_turn(table)
            return
        if state.turn.phase is not Phase.REVIEW:
            state.turn = replace(state.turn, phase=Phase.REVIEW, began=table.now, deadline=table.now)
        self.sketches.preview_next(table.in_charge)

    def _show_hints_due(self, secret: Secret, now: float) -> None:
        state, turn = self._state, self._state.turn
        elapsed, length = now - turn.began, turn.deadline - turn.began
        if elapsed >= LENGTH_SHOWN_AT * length and not turn.mask:
            turn = with_length(turn, secret.word, secret.wording)
        is_unhinted = state.settings.automatic_initial and not (turn.initials or turn.letters)
        if elapsed >= AUTOMATIC_INITIAL_AT * length and is_unhinted:
            turn = hinted("initial", turn, secret.word, self._random, secret.wording)
        state.turn = turn
