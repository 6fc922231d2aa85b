"""Taking turns: one player chooses a word and draws it, and the result is shown."""

from dataclasses import replace

from game.core.drawing import continuation
from game.core.paletteduck import commands as c
from game.core.paletteduck.hints import AUTOMATIC_INITIAL_AT, LENGTH_SHOWN_AT
from game.core.paletteduck.modes.play import Play
from game.core.paletteduck.modes.rules import NEXT_TURN, Next, PhaseRules
from game.core.paletteduck.offers import hinted, may_choose_own, with_length
from game.core.paletteduck.scoring import Arithmetic
from game.core.paletteduck.seats import TIME_TO_RETURN, ducks, players, players_here, removed
from game.core.paletteduck.settings import CHOOSING_TIME, RESULT_TIME
from game.core.paletteduck.state import Award, Ending, Exhibit, Line, Phase, Secret
from game.core.paletteduck.wordlist import fault_of, tidy_entry
from game.core.room import Seat, Table


class NextDrawer(PhaseRules):
    def enter(self, table: Table) -> Next:
        play, state, repertoire = self.play, self.state, self.play.dealer.repertoire
        standings, here, is_waiting = state.standings, players_here(table), play.dealer.is_waiting(table)
        pictureless = [] if is_waiting or (repertoire and repertoire.draws) else ducks(table)
        # With too few players here, those who are away keep their turns: the game waits for them.
        drawers = [seat for seat in (here if len(here) > 1 else players(table)) if seat not in pictureless]
        drawers.sort(key=lambda seat: standings.drawings.get(seat, 0))
        to_draw = [seat for seat in drawers if seat not in standings.drawn]
        if standings.pictures >= play.limit or (not to_draw and standings.round >= standings.rounds):
            return Phase.PODIUM
        if len(here) < 2 or not state.words or is_waiting:
            play.wait(table)
            return None
        if not to_draw:
            standings, to_draw = replace(standings, round=standings.round + 1, drawn=frozenset()), drawers
        state.standings = replace(standings, drawn=standings.drawn | {to_draw[0]})
        play.count_turns(len(to_draw), len(drawers))
        play.open_turn(Phase.CHOOSING, table, CHOOSING_TIME)
        state.turn = replace(state.turn, drawer=to_draw[0])
        return Phase.CHOOSING

    advance = enter


class Choosing(PhaseRules):
    def enter(self, table: Table) -> Next:
        self.state.secret = self.play.dealer.offer(table)
        return None

    def advance(self, table: Table) -> Next:
        state, here = self.state, players_here(table)
        if has_drawer_left(self.play, table):
            return self.skip(table)
        if not set(here) - {state.turn.drawer}:
            return self.interrupt(table)  # since nobody could guess
        if self.is_due(table) and state.turn.drawer not in here:
            return self.skip(table)
        if self.is_due(table) and state.secret:
            return self._pick(state.secret, self.play.random.choice(state.secret.choices))
        return None

    def obey(self, drawer: Seat, command: c.DrawerCommand, table: Table) -> Next:
        secret = self.state.secret
        if secret and isinstance(command, c.Choose) and 0 <= command.index < len(secret.choices):
            return self._pick(secret, secret.choices[command.index])
        if secret and isinstance(command, c.ChooseOwn):
            return self._pick_own(secret, tidy_entry(command.text), drawer, table)
        return None

    def skip(self, table: Table) -> Next:
        self.state.post(Line("passed", self.state.turn.drawer))
        return NEXT_TURN

    def interrupt(self, table: Table) -> Next:
        """The drawer gets this turn back."""
        state = self.state
        state.standings = replace(state.standings, drawn=state.standings.drawn - {state.turn.drawer})
        self.play.wait(table)
        return None

    def _pick(self, secret: Secret, entry: str) -> Next:
        self.state.secret = replace(secret, entry=entry)
        return Phase.DRAWING

    def _pick_own(self, secret: Secret, entry: str, drawer: Seat, table: Table) -> Next:
        state, standings = self.state, self.state.standings
        if not may_choose_own(drawer, state.settings, standings) or fault_of(entry):
            return None
        if table.refuses(entry, state.spoken.languages.get(drawer.id, "")):
            state.post(Line("rude", drawer.id, turn=state.turn.id), frozenset({drawer.id}))
            return None
        state.standings = replace(standings, own_word_used=standings.own_word_used | {drawer.id})
        return self._pick(secret, entry)


class Drawing(PhaseRules):
    @property
    def seconds(self) -> int:
        return self.state.settings.draw_time

    def enter(self, table: Table) -> Next:
        play, state, secret, standings = self.play, self.state, self.state.secret, self.state.standings
        assert secret
        play.move_on(Phase.DRAWING, table, self.seconds)
        turn = state.turn
        guessers = frozenset(players(table)) - {turn.drawer}
        newcomers = {s: code for s, code in play.dealer.languages(table).items() if s not in standings.points}
        state.turn = replace(turn, guessers=guessers, languages=newcomers | turn.languages)
        state.secret = play.dealer.worded(secret)
        drawings = standings.drawings | {turn.drawer: standings.drawings.get(turn.drawer, 0) + 1}
        standings = replace(standings, pictures=standings.pictures + 1, drawings=drawings)
        state.standings = standings.plus(dict.fromkeys([turn.drawer, *sorted(guessers)], 0))
        is_own, asked = secret.entry not in secret.choices, play.sketches.hand_in.latest.id
        state.exhibit(Exhibit(turn.id, turn.drawer, own_word=is_own, round=asked))
        return None

    def advance(self, table: Table) -> Next:
        play, state, turn = self.play, self.state, self.state.turn
        if turn.drawer in removed(table):
            play.strike(turn.id)
            return NEXT_TURN
        if not (turn.replayed and state.secret) and has_drawer_left(play, table):
            return self.end(Ending.DRAWER_LEFT)
        expected = turn.guessers & play.absences.expected(table)
        if expected.intersection(players_here(table)) and expected <= turn.knowers:
            return self.end(Ending.ALL_GUESSED if turn.guessers <= turn.knowers else Ending.REST_AWAY)
        awaits_word = not state.secret and state.turn.drawer_away_since is None
        if self.is_due(table) and not awaits_word:
            return self.end(Ending.TIME_UP)
        if state.secret:
            self.show_due(state.secret, table.now)
        return None

    def obey(self, drawer: Seat, command: c.DrawerCommand, table: Table) -> Next:
        state, turn, secret = self.state, self.state.turn, self.state.secret
        if isinstance(command, c.Draw) and command.sheet == turn.sheet:
            start = len(state.picture) if command.start is None else command.start
            state.draw(continuation(len(state.picture), start, command.operations))
        elif isinstance(command, c.GiveHint) and secret and command.given == turn.initials + turn.letters:
            state.turn = hinted(command.kind, turn, secret.word, self.play.random, secret.wording)
        elif isinstance(command, c.GotIt) and self.play.one_phone and command.seat in turn.guessers:
            state.award(Award(command.seat, Arithmetic(1, len(turn.guessers), turn.initials, turn.letters)))
            return self.end(Ending.CALLED_OUT)
        return None

    def skip(self, table: Table) -> Next:
        return self.end(Ending.SKIPPED)

    def interrupt(self, table: Table) -> Next:
        return self.end(Ending.INTERRUPTED)

    def end(self, ending: Ending) -> Next:
        self.state.turn = replace(self.state.turn, ending=ending)
        return Phase.RESULT

    def show_due(self, secret: Secret, now: float) -> None:
        """The hints that come by themselves."""
        state, turn = self.state, self.state.turn
        elapsed, length = now - turn.began, turn.deadline - turn.began
        if elapsed >= LENGTH_SHOWN_AT * length and not turn.mask:
            turn = with_length(turn, secret.word, secret.wording)
        is_unhinted = state.settings.automatic_initial and not (turn.initials or turn.letters)
        if elapsed >= AUTOMATIC_INITIAL_AT * length and is_unhinted:
            turn = hinted("initial", turn, secret.word, self.play.random, secret.wording)
        state.turn = turn


class Result(PhaseRules):
    def enter(self, table: Table) -> Next:
        self.play.move_on(Phase.RESULT, table, RESULT_TIME)
        self.play.disclose()
        return None

    def advance(self, table: Table) -> Next:
        return NEXT_TURN if self.is_due(table) else None


def has_drawer_left(play: Play, table: Table) -> bool:
    """Notes in the turn since when they have been away, so that a new host counts on from there."""
    state, turn = play.state, play.state.turn
    drawer = table.seat(turn.drawer)
    if not drawer or turn.drawer not in players(table):
        return True
    if drawer.here != (turn.drawer_away_since is None):
        state.turn = replace(turn, drawer_away_since=None if drawer.here else table.now)
    since = state.turn.drawer_away_since
    return since is not None and table.now - since >= TIME_TO_RETURN
