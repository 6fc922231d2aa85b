"""Pupils with no screens, who play Telephone.

They type a letter and draw a point at a time, and all press Done at the same moment. In the album, a third of
them give each page a heart.
"""

from collections.abc import Sequence
from random import Random

from game.core.drawing import Operation
from game.core.drawing.sync import Sync
from game.core.room import MarkDone, Round, Sketch, Write, rounds
from game.core.room.wire.keys import Signatures
from game.core.telephone import messages as m
from game.core.telephone.books import stage_of
from game.core.telephone.match import GAME
from harness.paletteduck.pupils import DRAWING_SHARE, point_by_point
from harness.room.screenless import Screenless

GIVES_A_HEART = 1 / 3


class Pupil(Screenless):
    def __init__(
        self, code: str, art: Sequence[Sequence[Operation]], name: str, number: int, signatures: Signatures
    ) -> None:
        super().__init__(GAME, code, name, number, signatures)
        self.stage = m.Stage()  # for another thread to read
        self._art, self._random = art, Random(number)
        self._picture: list[Operation] = []
        self._sync, self._held = Sync(), 0

    def play(self, now: float) -> None:
        room, before, stage = self.room, self.stage, stage_of(self.room.replica)
        self.stage = stage
        if stage.round != before.round:
            self._picture = list(point_by_point(self._random.choice(self._art)))
            self._sync, self._held = Sync(), 0
        if stage.phase is m.Phase.WORKING and stage.deadline and room.me is not None:
            share = 1 - (stage.deadline - room.clock(now)) / stage.seconds
            self._work(rounds(room.replica)[-1], room.me, min(share / DRAWING_SHARE, 1), now)
        elif stage.page != before.page and self._random.random() < GIVES_A_HEART:
            room.send(m.GiveHeart(stage.round, stage.page), now)

    def _work(self, asked: Round, me: int, share: float, now: float) -> None:
        replica = self.room.replica
        if (task := replica.state(asked.task_key(me), m.Task)) and me not in asked.done(replica):
            is_whole = self._draw(asked, me, share, now) if task.draws else self._type(asked, me, share, now)
            if is_whole and share == 1:
                self.room.send(MarkDone(asked.id), now)

    def _type(self, asked: Round, me: int, share: float, now: float) -> bool:
        line = f"{self.name} riding a very small bicycle to the moon"
        write = Write(asked.id, line[: max(round(share * len(line)), 1)])
        if not (has_come := self.room.replica.state(asked.line_key(me), Write) == write):
            self.room.send(write, now, passing=True)
        return has_come

    def _draw(self, asked: Round, me: int, share: float, now: float) -> bool:
        sync, sketches = self._sync, self.room.replica.log(asked.ink_key(me), Sketch)
        inked = [operation for sketch in sketches for operation in sketch.operations]
        sync.follow(inked[self._held :])
        self._held = len(inked)
        for operation in self._picture[len(sync.drawing.operations) : round(share * len(self._picture))]:
            sync.drawing.add(operation)
        for batch in sync.take_batches(now, patient=True):
            self.room.send(Sketch(asked.id, batch.operations, batch.start), now, passing=True)
        return self._held == len(self._picture)
