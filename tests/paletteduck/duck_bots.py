"""Bots for the fault simulation of a room in which the duck has a seat.

The duck's policy is the real one. Its eye is a stand-in, since a look costs more than a whole run does: the
bots draw a word's number, and the eye sees that word behind two that are not in the list.
"""

from game.core.drawing import Stroke
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading as r
from game.core.paletteduck import state as s
from game.core.paletteduck.duck.eye import Sighting
from game.core.paletteduck.duck.hand import Hand, Trace, pack_pictures
from game.core.paletteduck.duck.player import Skills, with_duck
from game.core.paletteduck.settings import Settings
from game.core.room.view import SeatComputer
from game.core.words.things import Things
from tests.paletteduck.bots import WORDS, DuckBots, drawing

DECOYS = ("호박꽃", "해운대")
ROWS = [f"w{number},play,easy,,,w{number},{word}" for number, word in enumerate(WORDS.entries + DECOYS)]
THINGS = Things("\n".join(["key,category,difficulty,doodle,emoji,en,ko", *ROWS]).encode())
NUMBERED = 100  # the height at which a dot names a word


class NumberEye:
    things = tuple(THINGS)

    def look(self, history):
        strokes = [mark.operation.points for mark in history.marks]
        seen = [*self.things[-2:], *{self.things[x] for x, y in strokes if y == NUMBERED}]
        return Glance(tuple(Sighting(thing, 0.5**rank) for rank, thing in enumerate(seen, 1)))


class Glance:
    def __init__(self, sightings):
        self.sightings = sightings

    def step(self):
        return False


LINE = [Trace(0, 18, [-200 + 0j, 200 + 0j])]
HAND = Hand(pack_pictures({thing.key: LINE for thing in list(THINGS)[:-2]}), THINGS)


class WithDuckBots(DuckBots):
    computers = 1
    game = with_duck(Skills(lambda: THINGS, NumberEye(), HAND))
    longest_game = 300.0

    def act(self, tab, view):
        if view.me == view.in_charge and not any(seat.computer for seat in view.seats):
            tab.ask(SeatComputer(self.random.choice([1, 2, 3, 3]), "Duck"))
        super().act(tab, view)

    def settings(self):
        return Settings(draw_time=30, choices=2, turn_limit=3)

    def watch(self, tab, updates):
        super().watch(tab, updates)
        view, ledger = tab.room.view, tab.room._ledger
        ducks = {seat.id for seat in view.seats if seat.computer}
        assert not ducks & {view.host, view.owner, view.in_charge}, "the duck runs the room"
        turn = r.turn_of(tab.room.replica)
        if turn and turn.drawer in ducks and turn.phase is s.Phase.DRAWING:
            # Only the host's page knows what the duck is drawing, so that is where the bots recognise it.
            for entry in ledger.store.row(self.game.name, s.SECRET):
                if entry.value:
                    self._drawn[drawing(turn)] = entry.value.word

    def _draw(self, tab, turn):
        super()._draw(tab, turn)
        word = self._drawn.get(drawing(turn))
        if word in WORDS.entries and self.random.random() < 0.1:
            tab.send(c.Draw(turn.id, turn.sheet, (Stroke(0, 8, (WORDS.entries.index(word), NUMBERED)),)))
