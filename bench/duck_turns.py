"""A drawing replayed to the duck in a real game on one device, with the default settings."""

from collections.abc import Generator, Iterator
from random import Random

from game.core.drawing import HEIGHT, PEN_WIDTHS, WIDTH, History, Operation, Pen
from game.core.paletteduck import commands, reading
from game.core.paletteduck.duck.eye import Eye, Look, Sighting, Sightings
from game.core.paletteduck.duck.eye_sketch import length
from game.core.paletteduck.duck.player import Skills, with_duck
from game.core.paletteduck.settings import Source, Words
from game.core.paletteduck.state import Phase, Turn
from game.core.room import Solo
from game.core.words.things import Thing
from harness.paletteduck.doodles import Doodle, begun
from harness.paletteduck.duck_skills import WEIGHTS, small_hand, things

TICK = 0.1
DRAWING_TIME = 20  # seconds for a whole drawing: all that Quick, Draw! gives its players
_SCALE = 3.5  # from the data set's 256 pixels


class BlindEye(Eye):
    """Knows the same things, and finds them all equally likely."""

    def __init__(self) -> None:
        super().__init__(WEIGHTS.read_bytes(), things)

    def look(self, history: History) -> Look:
        def nothing() -> Generator[None, None, Sightings]:
            yield
            return tuple(Sighting(thing, 1 / len(self.things)) for thing in self.things)

        return Look(nothing())


def _strokes(doodle: Doodle, share: float) -> Iterator[tuple[float, list[Operation]]]:
    """Each stroke, with the moment at which a steady hand would have finished it."""
    corner = complex(WIDTH - 256 * _SCALE, HEIGHT - 256 * _SCALE) / 2
    whole, done = sum(map(length, doodle)) or 1, 0.0
    for line in begun(doodle, share):
        done += length(line)
        pen = Pen(0x000000, PEN_WIDTHS[1])
        yield DRAWING_TIME * done / whole, pen.move(corner + place * _SCALE for place in line)


def replay(eye: Eye, thing: Thing, language: Source, doodle: Doodle, share: float = 1) -> float | None:
    """The seconds after which the duck had the word, or None. The drawer gives no hints."""
    game = with_duck(Skills(things, eye, small_hand()))
    solo = Solo(game, "Drawer", Random(thing.key), 0, computer=3, computer_name="Duck")
    now = 0.0

    def tick() -> Turn:
        nonlocal now
        now += TICK
        solo.tick(now)
        return reading.turn_of(solo.replica)

    # The duck reads from the list only which language to speak: it guesses among all that it knows.
    solo.send(commands.UseWords(Words(language, (), (thing.entry(language),))), now)
    while (turn := tick()).phase is not Phase.CHOOSING:
        assert now < 60, "the game did not start"
    solo.send(commands.Choose(turn.id, 0), now)
    began, waiting = now, list(_strokes(doodle, share))
    while (turn := tick()).phase is Phase.DRAWING:
        while waiting and waiting[0][0] <= now - began:
            solo.send(commands.Draw(turn.id, turn.sheet, tuple(waiting.pop(0)[1])), now)
    assert turn.word == thing.word(language)
    return now - began if turn.awards else None
