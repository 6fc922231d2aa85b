"""What every phase can do. Each method gives the phase to enter next, or None to stay."""

from game.core.paletteduck.commands import DrawerCommand
from game.core.paletteduck.modes.play import Play
from game.core.paletteduck.state import Phase
from game.core.room import Seat, Table

Next = Phase | None
NEXT_TURN = Phase.WAITING  # which decides what comes now, and lasts only if nothing can


class PhaseRules:
    def __init__(self, play: Play) -> None:
        self.play, self.state = play, play.state

    def enter(self, table: Table) -> Next:
        return None

    def advance(self, table: Table) -> Next:
        return None

    def obey(self, drawer: Seat, command: DrawerCommand, table: Table) -> Next:
        return None

    def skip(self, table: Table) -> Next:
        return None

    def interrupt(self, table: Table) -> Next:
        """The room has been reopened, or the duck has lost its word with its host."""
        return None

    def end_game(self, table: Table) -> Next:
        return Phase.PODIUM

    def is_due(self, table: Table) -> bool:
        return table.now >= self.state.turn.deadline
