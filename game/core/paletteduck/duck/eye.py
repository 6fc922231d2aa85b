"""What the duck makes of a picture. It is given the ink and nothing else."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from math import exp

from game.core.drawing import History, Mark
from game.core.paletteduck.duck.eye_ink import visible_lines
from game.core.paletteduck.duck.eye_network import Network
from game.core.paletteduck.duck.eye_sketch import Line, sketch
from game.core.words import LoadedThings, Thing


@dataclass(frozen=True, slots=True)
class Sighting:
    thing: Thing
    likelihood: float


Sightings = tuple[Sighting, ...]


class Look:
    """One look at a picture, taken in slices so that no frame waits for it."""

    def __init__(self, slices: Generator[None, None, Sightings]) -> None:
        self._slices = slices
        # Once done, every thing that the eye knows, likeliest first; or none, if the sheet is blank.
        self.sightings: Sightings = ()

    def step(self) -> bool:
        """Does one slice. False once nothing is left."""
        try:
            next(self._slices)
        except StopIteration as done:
            self.sightings = done.value or self.sightings
            return False
        return True

    def finish(self) -> Sightings:
        while self.step():
            pass
        return self.sightings


class Eye:
    def __init__(self, weights: bytes, things: LoadedThings) -> None:
        self._network, self._things = Network(weights), things
        keys = {thing.doodle: thing.key for thing in things()}
        self._keys = [keys[category] for category in self._network.categories]

    @property
    def things(self) -> tuple[Thing, ...]:
        return tuple(map(self._things().__getitem__, self._keys))

    def look(self, history: History) -> Look:
        """A look at the marks that are shown now. The drawing may go on meanwhile."""
        return Look(self._see_marks(history.marks[: history.shown]))

    def look_at_lines(self, lines: Sequence[Line]) -> Look:
        """A look at bare lines of any scale, whose places are x + yj."""
        return Look(self._see_lines([line for line in lines if line]))

    def _see_marks(self, marks: Sequence[Mark]) -> Generator[None, None, Sightings]:
        lines = yield from visible_lines(marks)
        return (yield from self._see_lines(lines))

    def _see_lines(self, lines: Sequence[Line]) -> Generator[None, None, Sightings]:
        if not lines:
            return ()
        pixels = yield from sketch(lines)
        scores = yield from self._network.scores(pixels)
        best = max(scores)
        odds = [exp(score - best) for score in scores]
        total = sum(odds)
        sightings = (Sighting(thing, share / total) for thing, share in zip(self.things, odds, strict=True))
        return tuple(sorted(sightings, key=lambda sighting: -sighting.likelihood))
