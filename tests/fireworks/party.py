"""A match with its seats, a clock and a replica, and no room."""

from dataclasses import replace
from random import Random

from game.core.fireworks.match import Fireworks
from game.core.fireworks.messages import PILE, STATE, VALUES, Phase, Release
from game.core.room.match import Put, Seat, Table


class Party:
    def __init__(self, size, seed=0, **options):
        self.now = 100.0
        self.seats = [Seat(seat, f"Player {seat}") for seat in range(size)]
        self.values = {}
        self.sent = []
        self.options = options
        self.new_host(seed)
        self.start()

    def state(self, key, kind):
        return self.values.get(key)

    @property
    def shown(self):
        return self.values[STATE]

    @property
    def pile(self):
        return self.values[PILE]

    @property
    def points(self):
        return [player.points for player in self.shown.players]

    @property
    def table(self):
        return Table(self.now, tuple(self.seats), 0, True)

    def new_host(self, seed=1):
        self.match = Fireworks(self, Random(seed), **self.options)

    def arrange(self, pile, **state):
        self.values = {PILE: pile, STATE: replace(self.shown, **state)}
        self.new_host()

    def mark(self, seat, presence):
        self.seats[seat] = replace(self.seats[seat], presence=presence)

    def start(self):
        self.take(self.match.start(self.table))

    def send(self, seat, command):
        return self.take(self.match.apply(seat, command, self.table))

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.now = round(self.now + 0.1, 3)
            self.take(self.match.advance(self.table))

    def release(self, x):
        self.send(self.shown.seat, Release(self.shown.turn, x))

    def turn(self, x=200):
        self.release(x)
        while self.shown.phase is Phase.FALLING:
            self.wait(0.1)

    def take(self, effects):
        self.sent += effects
        for effect in effects:
            if isinstance(effect, Put):
                self.values[effect.key] = VALUES.decode(VALUES.encode(effect.value))
        return list(effects)


def seats_in_turn(party, turns):
    order = []
    for _ in range(turns):
        order.append(party.shown.seat)
        party.turn()
    return order
