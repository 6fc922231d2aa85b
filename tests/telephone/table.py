"""A match with no network, whose seats can be made to come and go."""

from dataclasses import replace
from random import Random

from game.core.drawing import Stroke
from game.core.room import Finish, MarkDone, Presence, Seat, Sketch, Table, Write, rounds
from game.core.room.replica.store import Shelf, Store
from game.core.telephone import messages as m
from game.core.telephone.books import Books, stage_of
from game.core.telephone.match import Telephone

WATCHER = 99


def work(replica, seat):
    """What a seat would send to finish its page. Each page tells whose it is, and for which round."""
    asked = rounds(replica)[-1]
    if not (task := replica.state(asked.task_key(seat), m.Task)):
        return []
    page = (
        Sketch(asked.id, (Stroke(seat, 8, (5, 7)),), 0)
        if task.draws
        else Write(asked.id, signed(seat, asked.id))
    )
    return [page, MarkDone(asked.id)]


def signed(seat, round_id):
    return f"line of {seat} in {round_id}"


class Round:
    def __init__(self, players, settings=None, seed=0, *, teacher=False):
        self.seats = {n: Seat(n, f"P{n}") for n in range(players)} | {
            WATCHER: Seat(WATCHER, "W", player=False)
        }
        self.owner, self.now, self.playing = WATCHER if teacher else 0, 0.0, False
        self.store, self.written = Store(), []
        self.match = Telephone(self.replica(0), Random(seed))
        self.send(self.owner, m.Configure(settings or m.Settings()))
        self.playing = True
        self.take(self.match.start(self.table))

    @property
    def table(self):
        seats = tuple(self.seats.values())
        return Table(
            self.now, seats, self.owner, self.playing, self.owner, refuses=lambda text, _: "rude" in text
        )

    @property
    def stage(self):
        return stage_of(self.replica(WATCHER))

    def replica(self, seat):
        return Shelf(self.store, "telephone", seat)

    def books(self, seat=WATCHER):
        return Books.read(self.replica(seat))

    def task(self, seat):
        return self.replica(seat).state(rounds(self.replica(seat))[-1].task_key(seat), m.Task)

    def take(self, effects):
        self.playing &= Finish() not in effects
        self.written += [self.store.write("telephone", each, "") for each in effects if each != Finish()]

    def send(self, seat, *commands):
        for command in commands:
            self.take(self.match.apply(seat, command, self.table))

    def change(self, seat, **fields):
        self.seats[seat] = replace(self.seats[seat], **fields)

    def wait(self, seconds):
        self.now += seconds
        self.take(self.match.advance(self.table))

    def until(self, condition, step=1):
        for _ in range(2000):
            if condition():
                return
            self.wait(step)
        raise AssertionError(f"stuck at {self.stage}")

    def finish(self, *seats):
        for seat in seats:
            self.send(seat, *work(self.replica(seat), seat))

    def play_step(self, *idle):
        before = self.stage.round
        self.finish(
            *(n for n, s in self.seats.items() if s.player and s.presence is Presence.HERE and n not in idle)
        )
        self.until(lambda: self.stage.round != before or self.stage.phase in (m.Phase.ALBUM, m.Phase.REVIEW))

    def play_steps(self):
        while self.stage.phase is m.Phase.WORKING:
            self.play_step()

    def turn(self):
        self.send(self.owner, m.TurnPage(self.stage.round, self.stage.page))

    def end(self):
        self.take(self.match.end_early(self.table))
