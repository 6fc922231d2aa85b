"""Pupils with no screens, who play Everyone draws.

They draw as a finger would, a point at a time. They guess wrongly until the first hint comes, and then most
of them get it together.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from playwright.sync_api import Page

from game.core.drawing import More, Operation, Stroke
from game.core.drawing.sync import Sync
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading
from game.core.paletteduck import state as s
from game.core.paletteduck.match import GAME
from game.core.room import MarkDone, Sketch
from game.core.room.wire.keys import Signatures
from harness.paletteduck import duck_skills
from harness.paletteduck.play import use_words
from harness.room.screenless import SEND_GAP, Screenless

WORDS = 20
DRAWING_SHARE = 0.9  # of the time
GUESS_GAP = 5.0  # seconds, on average
FIRST_HINT = 0.5  # of the time

Art = Mapping[str, Sequence[Operation]]  # a picture of each word


class Pupil(Screenless):
    DRAWS_FOR = DRAWING_SHARE
    GUESSES_AT = FIRST_HINT
    GETS_IT = 0.75  # of the class

    def __init__(
        self, code: str, words: dict[str, str], art: Art, name: str, number: int, signatures: Signatures
    ) -> None:
        """`words` says who draws what, and each pupil adds theirs."""
        super().__init__(GAME, code, name, number, signatures)
        self._words, self._art, self._random = words, art, Random(number)
        self._turn = 0
        self._picture: list[Operation] = []
        self._sync, self._held = Sync(), 0
        self._gets_it = False

    def play(self, now: float) -> None:
        room, turn = self.room, reading.turn_of(self.room.replica)
        share = (room.clock(now) - turn.began) / max(turn.deadline - turn.began, 1)
        if turn.id != self._turn:
            self._turn, self._picture, self._sync, self._held = turn.id, [], Sync(), 0
            self._gets_it = self._random.random() < self.GETS_IT
        if turn.phase is s.Phase.SKETCHING and room.me is not None:
            self._sketch(room.me, share / self.DRAWS_FOR, now)
        elif turn.phase is s.Phase.DRAWING and room.me not in turn.knowers:
            self._guess(next(seat.name for seat in room.view.seats if seat.id == turn.drawer), share, now)

    def _sketch(self, me: int, share: float, now: float) -> None:
        replica = self.room.replica
        if not (dealt := reading.dealt(replica, me)):
            return
        self._words[self.name] = dealt.word
        self._picture = self._picture or list(point_by_point(self._art[dealt.word]))
        asked, sync = reading.sketching(replica), self._sync
        inked = reading.inked(replica, asked.ink_key(me))
        sync.follow(inked[self._held :])
        self._held = held = len(inked)
        for operation in self._picture[len(sync.drawing.operations) : round(share * len(self._picture))]:
            sync.drawing.add(operation)
        for batch in sync.take_batches(now, patient=True):
            self.room.send(Sketch(self._turn, batch.operations, batch.start), now, passing=True)
        if held == len(self._picture) and me not in asked.done(replica):
            self.room.send(MarkDone(self._turn), now)

    def _guess(self, drawer: str, share: float, now: float) -> None:
        if self._gets_it and share >= self.GUESSES_AT and drawer in self._words:
            self.room.send(c.Say(self._turn, self._words[drawer]), now)
            self.next_move = now + GUESS_GAP
        elif self._random.random() < SEND_GAP / GUESS_GAP:
            self.room.send(c.Say(self._turn, self._random.choice(["potato", "a worm?", "blob", "hmm"])), now)


class QuickPupil(Pupil):
    """Makes the same picture in a few seconds, and gets every word at once."""

    DRAWS_FOR, GUESSES_AT, GETS_IT = 0.03, 0.0, 1.0


def this_weeks_words() -> tuple[list[str], Art]:
    """The lines of a teacher's list, and the duck's picture of each word."""
    hand = duck_skills.hand()
    chosen = Random(3).sample([thing for thing in hand.things if thing.word("ko")], WORDS)
    lines = [f"{thing.word('en')} - {thing.word('ko')}" for thing in chosen]
    return lines, {thing.word("en"): hand.draw(thing, Random(1)) for thing in chosen}


def set_up_lesson(teacher: Page, lines: list[str], pictures: str) -> None:
    for name in ("class-mode", "mode-everyone"):
        teacher.get_by_test_id(name).check()
    teacher.get_by_test_id("house-rules").locator("summary").click()
    for name, value in (("draw-time", "60"), ("turn-limit", pictures)):
        teacher.get_by_test_id(name).fill(value)
    use_words(teacher, lines)
    teacher.get_by_test_id("projector").click()


def point_by_point(operations: Sequence[Operation]) -> Iterator[Operation]:
    for operation in operations:
        if isinstance(operation, Stroke | More):
            yield replace(operation, points=operation.points[:2])
            yield from (More(operation.points[at : at + 2]) for at in range(2, len(operation.points), 2))
        else:
            yield operation
