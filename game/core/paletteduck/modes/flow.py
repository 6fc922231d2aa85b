"""Which object runs each phase, and the step from one to the next."""

from game.core.paletteduck.modes.everyone import Collecting, NextPicture, Replaying, Review, Sketching
from game.core.paletteduck.modes.play import Play
from game.core.paletteduck.modes.rules import Next, PhaseRules
from game.core.paletteduck.modes.start_and_end import Countdown, Lobby, Podium
from game.core.paletteduck.modes.turns import Choosing, Drawing, NextDrawer, Result
from game.core.paletteduck.state import Phase
from game.core.room import Table

PHASES: dict[Phase, type[PhaseRules]] = {
    Phase.LOBBY: Lobby,
    Phase.COUNTDOWN: Countdown,
    Phase.WAITING: NextDrawer,
    Phase.CHOOSING: Choosing,
    Phase.DRAWING: Drawing,
    Phase.RESULT: Result,
    Phase.PODIUM: Podium,
    Phase.SKETCHING: Sketching,
    Phase.COLLECTING: Collecting,
    Phase.REVIEW: Review,
}
IN_EVERYONE_DRAWS = PHASES | {Phase.WAITING: NextPicture, Phase.DRAWING: Replaying}


class Flow:
    def __init__(self, play: Play) -> None:
        self._state = play.state
        self._rules = {kind: kind(play) for kind in {*PHASES.values(), *IN_EVERYONE_DRAWS.values()}}

    @property
    def current(self) -> PhaseRules:
        return self._of(self._state.turn.phase)

    def go(self, phase: Next, table: Table) -> None:
        while phase:
            phase = self._of(phase).enter(table)

    def advance(self, table: Table) -> None:
        self.go(self.current.advance(table), table)

    def _of(self, phase: Phase) -> PhaseRules:
        return self._rules[(IN_EVERYONE_DRAWS if self._state.standings.everyone else PHASES)[phase]]
