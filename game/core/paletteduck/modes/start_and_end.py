"""The phases round a game: the countdown, the podium and the lobby."""

from game.core.paletteduck.modes.rules import NEXT_TURN, Next, PhaseRules
from game.core.paletteduck.seats import players
from game.core.paletteduck.settings import COUNTDOWN_TIME
from game.core.paletteduck.state import Paused, Phase, Standings
from game.core.room import Table


class Countdown(PhaseRules):
    def enter(self, table: Table) -> Next:
        state, seats = self.state, players(table)
        seconds = 0 if self.play.one_phone else COUNTDOWN_TIME  # there, the cover waits for the drawer
        self.play.open_turn(Phase.COUNTDOWN, table, seconds)
        state.standings = Standings(
            game=state.standings.game + 1,
            rounds=state.settings.rounds_for(len(seats)),
            points=dict.fromkeys(seats, 0),
            everyone=state.settings.everyone_for(len(seats)),
            drawings={seat: count for seat, count in state.standings.drawings.items() if table.seat(seat)},
        )
        self.play.count_turns(len(seats), len(seats))
        self.play.dealer.last_game = set(state.offered.entries)
        self.play.sketches.clear()
        state.clear_game()
        return None

    def advance(self, table: Table) -> Next:
        return NEXT_TURN if self.is_due(table) else None


class Podium(PhaseRules):
    """It stays until the owner moves on."""

    phase = Phase.PODIUM

    def enter(self, table: Table) -> Next:
        self.play.open_turn(self.phase, table)
        self.state.paused = Paused()
        self.play.sketches.hang_unshown(table)
        return None

    def end_game(self, table: Table) -> Next:
        return None


class Lobby(Podium):
    """The last game's result can still be opened."""

    phase = Phase.LOBBY
