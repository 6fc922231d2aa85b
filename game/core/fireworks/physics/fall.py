"""What happens between one snapshot and the next. The host and every screen work it out alike."""

from game.core.fireworks.physics.body import HAND_Y, LARGEST, LINE, Body
from game.core.fireworks.physics.pile import Merged
from game.core.fireworks.physics.snapshot import Snapshot, restore
from game.core.fireworks.physics.solver import STEPS_PER_SECOND
from game.core.fireworks.scoring import merge_points

LONGEST_WAIT = 4 * STEPS_PER_SECOND
WARNING = 2 * STEPS_PER_SECOND
# Staying within TREMBLE for CALM steps is rest, whether or not the solver has let the body sleep.
TREMBLE = 2.0
CALM = 12


class Fall:
    """The pile's motion from a snapshot, with a firework of some size dropped at some x, or with none."""

    def __init__(self, start: Snapshot, drop: tuple[int, float] | None = None, line: float = LINE) -> None:
        self.pile = restore(start)
        if drop:
            self.pile.add(*drop, HAND_Y)
        self.steps = 0
        self.merges: list[Merged] = []
        self.points = 0
        self.largest_made = 1
        self._line = line
        # Where each body above the line has stayed, and since which step.
        self._above: dict[Body, tuple[float, float, int]] = {}
        self._calm_for = 0
        self._watch_line()

    @property
    def above_line(self) -> bool:
        """Whether any firework is, moving or not."""
        return bool(self._above)

    @property
    def warning(self) -> bool:
        """Whether a firework rests above the line."""
        return self._calm_for >= CALM

    @property
    def overflowed(self) -> bool:
        return self._calm_for >= CALM + WARNING

    @property
    def done(self) -> bool:
        if self.warning:
            return self.overflowed
        if self.pile.at_rest:
            return not self._above
        return self.steps >= LONGEST_WAIT

    def step(self) -> list[Merged]:
        merges = self.pile.step()
        self.steps += 1
        self.merges += merges
        for merge in merges:
            self.points += merge_points(merge.size)
            self.largest_made = max(self.largest_made, min(merge.size + 1, LARGEST))
        self._watch_line()
        return merges

    def run(self, seconds: float = float("inf")) -> list[Merged]:
        """Step on to `seconds` after the start, or to the end if that comes first."""
        merges = []
        while self.steps + 1 <= seconds * STEPS_PER_SECOND and not self.done:
            merges += self.step()
        return merges

    def _watch_line(self) -> None:
        before, self._above = self._above, {}
        earliest = self.steps
        for body in self.pile.bodies:
            if body.y - body.radius < self._line:
                stay = before.get(body)
                if stay is None or abs(body.x - stay[0]) > TREMBLE or abs(body.y - stay[1]) > TREMBLE:
                    stay = (body.x, body.y, self.steps)
                self._above[body] = stay
                earliest = min(earliest, stay[2])
        self._calm_for = self.steps - earliest


class Loan:
    """Lets a match and a screen on one device step one fall, where each would work out its own.

    Whoever builds both hands each the same loan. A fall's steps are the same whoever takes them.
    """

    def __init__(self) -> None:
        self._offers: dict[tuple[Snapshot, tuple[int, float] | None], Fall] = {}

    def offer(self, start: Snapshot, drop: tuple[int, float] | None, fall: Fall) -> None:
        self._offers = {(start, drop): fall}

    def take(self, start: Snapshot, drop: tuple[int, float] | None) -> Fall | None:
        """None, unless this very one is on offer."""
        offers, self._offers = self._offers, {}
        return offers.get((start, drop))
