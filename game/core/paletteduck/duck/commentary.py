"""When the duck looks at a free drawing, and what it then says. There is no word, so no guess is wrong."""

from math import inf
from random import Random

from game.core.drawing import Drawing
from game.core.paletteduck.duck.eye import Eye, Look, Sightings
from game.core.paletteduck.duck.guesser import SPEECH_GAP, SURE, Guesser
from game.core.paletteduck.state import Thought

FIRST_LOOK = 1.0  # seconds after the first ink, so that it does not name a dot
LOOK_GAP = 1.0
PATIENCE = 12.0  # with a blank sheet


class Commentary:
    def __init__(self, eye: Eye, random: Random, now: float) -> None:
        self._eye, self._random = eye, random
        self._look: Look | None = None
        self._look_at, self._spoke_at = now, -inf
        self._seen = 0  # operations, at the last look
        self._guesser = Guesser(random)
        self.guesses: list[Thought] = []  # at this picture
        self._blank_since: float | None = now

    @property
    def looking(self) -> bool:
        """While it is, `step` wants calling every frame, and otherwise a few times a second."""
        return self._look is not None

    def greet(self, now: float) -> Thought | None:
        return self._say(self._guesser.remark("hello"), now)

    def step(self, drawing: Drawing, now: float) -> Thought | None:
        if drawing.history.blank:
            return self._wait_for_ink(now)
        if self._blank_since is not None:
            self._blank_since, self._look_at = None, now + FIRST_LOOK
        if self._look:
            if not self._look.step():
                sightings, self._look, self._look_at = self._look.sightings, None, now + LOOK_GAP
                return self._say(self._think(sightings), now)
        elif self._seen != len(drawing.operations) and now >= max(self._look_at, self._spoke_at + SPEECH_GAP):
            self._seen, self._look = len(drawing.operations), self._eye.look(drawing.history)
        return None

    def _wait_for_ink(self, now: float) -> Thought | None:
        if self._blank_since is None:
            self._guesser, self.guesses = Guesser(self._random), []
            self._look, self._seen, self._blank_since = None, 0, now
        elif now - self._blank_since >= PATIENCE:
            return self._say(self._guesser.remark("blank", times=1), now)
        return None

    def _think(self, sightings: Sightings) -> Thought | None:
        if not sightings:
            return None
        best = sightings[0]
        if best.likelihood >= SURE and any(
            guess.entries[0] in best.thing.entries.items() for guess in self.guesses
        ):
            # In a game its earlier guess would have been wrong. Here it stands.
            return self._guesser.remark("got-it", times=1)
        if (thought := self._guesser.think(sightings)) and thought.entries:
            self.guesses.append(thought)
        return thought

    def _say(self, thought: Thought | None, now: float) -> Thought | None:
        if thought:
            self._spoke_at = now
        return thought
