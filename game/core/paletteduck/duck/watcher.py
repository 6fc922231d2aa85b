"""The duck's view of the picture that somebody is drawing, looked at again as it grows."""

from game.core.drawing import History
from game.core.paletteduck.duck.eye import Eye, Look, Sighting
from game.core.paletteduck.state import PICTURE, Ink
from game.core.room import Replica

LOOK_GAP = 1.5  # seconds from the start of one look to the next


class Watcher:
    """For one sheet."""

    def __init__(self, eye: Eye) -> None:
        self.sightings: tuple[Sighting, ...] = ()
        self.first_ink: float | None = None  # when it was noticed
        self._eye = eye
        self._history = History()
        self._inks = 0
        self._look: Look | None = None
        self._next_look = 0.0

    @property
    def is_looking(self) -> bool:
        return self._look is not None

    def watch(self, replica: Replica, now: float) -> None:
        if self._look or now < self._next_look:
            return
        self._next_look = now + LOOK_GAP
        if new := replica.log(PICTURE, Ink)[self._inks :]:
            self._inks += len(new)
            for ink in new:
                for operation in ink.operations:
                    self._history.apply(operation)
            self._look = self._eye.look(self._history)
            if self.first_ink is None:
                self.first_ink = now

    def step(self) -> bool:
        """One slice of the look in hand. False once there is none."""
        if self._look and not self._look.step():
            self.sightings, self._look = self._look.sightings, None
        return self.is_looking
