"""Everyone draws: all sketch at once, and each picture then has a turn with no choosing."""

from dataclasses import replace

from game.core.paletteduck.commands import DrawerCommand
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.modes.play import REMINDER_PATIENCE, Play
from game.core.paletteduck.modes.rules import NEXT_TURN, Next, PhaseRules
from game.core.paletteduck.modes.turns import Drawing
from game.core.paletteduck.seats import TIME_TO_RETURN, ducks, looks_first, players, players_here
from game.core.paletteduck.settings import COLLECTING_TIME
from game.core.paletteduck.state import Ending, Paused, Phase, Secret
from game.core.room import Seat, Table


class NextPicture(PhaseRules):
    _lacking_since: float | None = None

    def enter(self, table: Table) -> Next:
        play, state, standings = self.play, self.state, self.state.standings
        unshown = play.sketches.unshown(table)
        ready = sorted(filter(play.sketches.is_whole, unshown))
        can_play = len(players_here(table)) > 1 and bool(state.words) and not play.dealer.is_waiting(table)
        may_come = unshown.intersection(players(table)).difference(ducks(table))
        if ready or not can_play or not may_come:
            self._lacking_since = None
        elif self._lacking_since is None:
            self._lacking_since = table.now
        has_waited = self._lacking_since is not None and table.now - self._lacking_since >= TIME_TO_RETURN
        is_round_over = not ready and (has_waited or not may_come)
        is_last_round = bool(standings.drawn) and standings.round >= standings.rounds
        if standings.pictures >= play.limit or (is_round_over and is_last_round):
            return Phase.PODIUM
        if can_play and is_round_over:
            return Phase.SKETCHING
        if can_play and ready:
            return self._show(play.random.choice(ready), len(unshown), table)
        play.wait(table)
        return None

    advance = enter

    def _show(self, drawer: int, unshown: int, table: Table) -> Next:
        play, state = self.play, self.state
        if play.sketches.drop_if_blank(drawer):
            return NEXT_TURN
        play.count_turns(unshown, len(play.sketches.hand_in.latest.seats))
        play.open_turn(Phase.CHOOSING, table)  # for no time, since the word was dealt
        state.turn = replace(state.turn, drawer=drawer, replayed=True)
        dealt = play.sketches.secret_of(drawer)
        assert dealt
        state.secret = replace(dealt, turn=state.turn.id)
        return Phase.DRAWING


class Sketching(PhaseRules):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._wordless_since: dict[int, float] = {}

    def enter(self, table: Table) -> Next:
        play, state, seats = self.play, self.state, players(table)
        play.open_turn(Phase.SKETCHING, table, state.settings.draw_time)
        play.sketches.hand_in.ask(state.turn.id, play.dealer.deal_to_all(seats, table))
        number = state.standings.round + bool(state.standings.drawn)
        standings = replace(state.standings, round=number, drawn=frozenset(seats))
        state.standings = standings.plus(dict.fromkeys(seats, 0))
        return None

    def advance(self, table: Table) -> Next:
        hand_in = self.play.sketches.hand_in
        expected = hand_in.latest.untaken & self.play.absences.expected(table)
        here = expected.intersection(players_here(table))
        if self.is_due(table) or (here and expected <= hand_in.done):
            return Phase.COLLECTING
        # A drawer who is back with no copy of the room has lost the word, as a new host's duck has.
        wordless = (seat for seat in sorted(here) if not self.play.sketches.secret_of(seat))
        self._wordless_since = {seat: self._wordless_since.get(seat, table.now) for seat in wordless}
        if lost := [s for s, since in self._wordless_since.items() if table.now - since >= REMINDER_PATIENCE]:
            for seat, secret in self.play.dealer.deal_to_all(lost, table).items():
                hand_in.assign(seat, secret)
        return None

    def skip(self, table: Table) -> Next:
        return Phase.COLLECTING

    def end_game(self, table: Table) -> Next:
        return _collect_and_end(self.state)


class Collecting(PhaseRules):
    """Pens are down, and the last ink is on its way."""

    def enter(self, table: Table) -> Next:
        self.play.move_on(Phase.COLLECTING, table, COLLECTING_TIME)
        return None

    def advance(self, table: Table) -> Next:
        if not self.is_due(table):
            return None
        return Phase.PODIUM if self.state.turn.ending else Phase.REVIEW

    def end_game(self, table: Table) -> Next:
        return _collect_and_end(self.state)


class Review(PhaseRules):
    """An owner who looks first is sent the pictures. It has no deadline."""

    def enter(self, table: Table) -> Next:
        if not looks_first(self.state.settings, table) or not self.play.sketches.unshown(table):
            return NEXT_TURN
        if self.state.turn.phase is not Phase.REVIEW:
            self.play.move_on(Phase.REVIEW, table)
        self.play.sketches.preview_next(table)
        return None

    advance = enter


class Replaying(Drawing):
    """A picture that was drawn beforehand is guessed."""

    @property
    def seconds(self) -> int:
        return self.state.settings.guess_time

    def obey(self, drawer: Seat, command: DrawerCommand, table: Table) -> Next:
        return None

    def end(self, ending: Ending) -> Next:
        self.play.sketches.replay(self.state.turn.deadline)
        return super().end(ending)

    def show_due(self, secret: Secret, now: float) -> None:
        super().show_due(secret, now)
        self.play.sketches.replay(now)


def _collect_and_end(state: HostState) -> Next:
    """The podium waits for the last ink."""
    state.turn, state.paused = replace(state.turn, ending=Ending.INTERRUPTED), Paused()
    return Phase.COLLECTING
