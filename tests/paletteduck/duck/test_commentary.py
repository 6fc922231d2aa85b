from itertools import pairwise
from random import Random

from game.core.drawing import Clear, Drawing, Stroke
from game.core.paletteduck.duck.commentary import PATIENCE, Commentary
from game.core.paletteduck.duck.eye import Look, Sighting
from game.core.paletteduck.duck.guesser import SPEECH_GAP
from harness.paletteduck.duck_skills import things

DOT = Stroke(0, 8, (5, 5))


class Sitting:
    """A drawer, and an eye that sees what the test tells it to."""

    def __init__(self):
        self.now, self.looks, self.said, self.seen = 0.0, 0, [], {}
        self.drawing, self.commentary = Drawing(), Commentary(self, Random(1), 0.0)

    def look(self, history):
        def slices():
            yield from [None] * 3
            return tuple(Sighting(things()[key], share) for key, share in self.seen.items())

        self.looks += 1
        return Look(slices())

    def go_on(self, seconds, **seen):
        """Draws all the while, if there is something to see. Returns what the duck says."""
        self.seen, before = seen or self.seen, len(self.said)
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            if seen:
                self.drawing.add(DOT)
            if thought := self.commentary.step(self.drawing, self.now):
                self.said.append((self.now, thought))
        return [(thought.mood, thought.name("en")) for _, thought in self.said[before:]]


def test_it_changes_its_mind_as_the_picture_grows_and_stands_by_a_sure_guess():
    sitting = Sitting()
    assert sitting.go_on(2, moon=0.4, cloud=0.35, sun=0.25) == [("maybe", "moon")]
    assert sitting.go_on(30, sun=0.9, cloud=0.1) == [("sure", "sun"), ("got-it", "")]
    assert all(later - earlier >= SPEECH_GAP for (earlier, _), (later, _) in pairwise(sitting.said))


def test_it_does_not_look_again_at_a_picture_that_has_not_changed():
    sitting = Sitting()
    sitting.go_on(0.1, sun=1.0)
    assert (sitting.go_on(30), sitting.looks) == ([("sure", "sun")], 1)


def test_a_cleared_sheet_is_a_new_picture():
    sitting = Sitting()
    assert sitting.go_on(2, sun=1.0) == [("sure", "sun")]
    sitting.drawing.add(Clear())
    assert sitting.go_on(3 * PATIENCE) == [("blank", "")]
    assert sitting.go_on(2, sun=1.0) == [("sure", "sun")]
