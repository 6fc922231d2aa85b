"""A screen's side of a game: it replays each fall from the host's snapshot, so no motion is ever sent."""

from dataclasses import dataclass
from math import inf

from game.core.fireworks.messages import PILE, STATE, Phase, Player, State
from game.core.fireworks.physics.fall import Fall, Loan
from game.core.fireworks.physics.pile import Merged
from game.core.fireworks.physics.snapshot import Snapshot
from game.core.fireworks.physics.solver import DT
from game.core.room import Replica

# News of a drop that is this fresh is played from its start. Older news is caught up with in silence.
FRESH = 0.75


@dataclass(frozen=True)
class Began:
    """A game has started, or this screen has come upon one."""


@dataclass(frozen=True)
class TurnBegan:
    seat: int


@dataclass(frozen=True)
class Dropped:
    size: int


@dataclass(frozen=True)
class Ended:
    pass


Event = Began | TurnBegan | Dropped | Merged | Ended


class Playback:
    def __init__(self, loan: Loan | None = None) -> None:
        self._loan = loan or Loan()
        self.state: State | None = None
        self.snapshot = Snapshot()
        self.fall = Fall(self.snapshot)
        self._started = 0.0
        self._merges_told = 0

    @property
    def moving(self) -> bool:
        return self.state is not None and self.state.phase is not Phase.OVER and not self.fall.done

    @property
    def players(self) -> tuple[Player, ...]:
        """Everyone's points, with the merges shown so far: the host is about to award the same."""
        return self.state.awarded(self.fall.points) if self.state else ()

    def follow(self, replica: Replica, clock: float) -> list[Event]:
        """Take in what the host last said. `clock` is the room's."""
        state, snapshot = replica.state(STATE, State), replica.state(PILE, Snapshot)
        last = self.state
        if state is None or snapshot is None or (state, snapshot) == (last, self.snapshot):
            return []
        if last and not _follows(state, last):
            last = None
        events: list[Event] = [] if last else [Began()]
        if not last or (state.since, state.drop, snapshot) != (last.since, last.drop, self.snapshot):
            if last and last.drop and state.turn <= last.turn + 1:
                # Whatever this screen had yet to show of the last drop, which the next may have cut short.
                self.fall.run(state.since - last.since if state.drop else inf)
                events += self._news()
            events += self._restart(state, snapshot, clock)
        self.state = state
        if state.phase is Phase.AIMING and not (last and last.turn == state.turn):
            events.append(TurnBegan(state.seat))
        if state.phase is Phase.OVER:
            events.append(Ended())
        return events

    def advance(self, clock: float) -> list[Merged]:
        if self.moving:
            self.fall.run(clock - self._started)
        return self._news()

    def lag(self, clock: float) -> float:
        """How many seconds to draw the bodies back along their paths, to fall evenly between steps."""
        ahead = self._started + (self.fall.steps + 1) * DT - clock
        return min(max(ahead, 0.0), 2 * DT) if self.moving else 0.0  # a host may have taken a step more

    def _news(self) -> list[Merged]:
        """The merges not told yet, whoever stepped the fall."""
        news, self._merges_told = self.fall.merges[self._merges_told :], len(self.fall.merges)
        return news

    def _restart(self, state: State, snapshot: Snapshot, clock: float) -> list[Event]:
        self.snapshot = snapshot
        lent = self._loan.take(snapshot, state.drop)
        self.fall, self._merges_told = lent or Fall(snapshot, state.drop), 0
        if clock - state.since < FRESH or state.phase is Phase.OVER:
            # A screen that lagged behind the match whose fall it shows would have it move in jerks.
            self._started = state.since if lent else clock
            return [Dropped(state.hand)] if state.drop else []
        self._started = state.since
        self.fall.run(clock - state.since)
        self._news()
        return []


def _follows(state: State, last: State) -> bool:
    """False for a new game, and for the other part's game when a room that was split meets again."""
    if state.game != last.game or state.turn < last.turn or last.phase is Phase.OVER:
        return False
    if state.turn == last.turn and state.phase is Phase.AIMING:
        return (last.phase, last.seat, last.hand) == (Phase.AIMING, state.seat, state.hand)
    return True
