"""How a new host learns the word of the turn in hand, which only those who know it were sent."""

from dataclasses import replace

from game.core.paletteduck.commands import AnyCommand, Remind
from game.core.paletteduck.modes.play import REMINDER_PATIENCE, Play
from game.core.paletteduck.modes.rules import Next
from game.core.paletteduck.state import SECRET, TASKS, Ending, Phase, Secret
from game.core.room import Replica, Table, bring_back


def reminder(replica: Replica, seat: int) -> AnyCommand | list[AnyCommand] | None:
    """What one seat tells a new host."""
    secret, work = replica.state(SECRET, Secret), bring_back(replica, seat, TASKS)
    word = Remind(secret) if secret else None
    return [*work, *filter(None, [word])] if work else word


class Reminders:
    def __init__(self, play: Play) -> None:
        self._play, self._state = play, play.state
        self._hearsay: Secret | None = None
        self._wordless_since: float | None = None

    def take(self, seat: int, secret: Secret) -> None:
        """Anyone who guessed the word may name it, but only the drawer while that decides anything."""
        state, turn = self._state, self._state.turn
        if state.secret or turn.word or seat not in turn.knowers or not secret.belongs_to(turn):
            return
        self._hearsay = secret
        if seat == turn.drawer or turn.phase is Phase.RESULT:
            self.believe()

    def believe(self) -> None:
        state, secret, self._hearsay = self._state, self._hearsay, None
        if secret and not state.secret and secret.belongs_to(state.turn):
            state.secret = secret
            if state.turn.phase is Phase.RESULT:
                self._play.disclose()

    def advance(self, table: Table) -> Next:
        """A drawer who came back on another device, or with no copy of the room, has lost the word too."""
        state, turn = self._state, self._state.turn
        if not turn.has_secret:
            self.believe()
        if state.secret or not turn.has_secret or turn.drawer_away_since is not None:
            self._wordless_since = None
        elif self._wordless_since is None:
            self._wordless_since = table.now
        elif table.now - self._wordless_since >= REMINDER_PATIENCE:
            if turn.phase is Phase.CHOOSING:
                return Phase.CHOOSING  # which deals afresh
            state.turn = replace(turn, ending=Ending.DRAWER_LEFT)
            return Phase.RESULT
        return None
