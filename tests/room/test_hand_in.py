"""The hand-in, with a game of its own in which each seat writes a line or draws."""

from dataclasses import dataclass, replace

from game.core.drawing import More, Stroke
from game.core.room import Codec, Drop, HandIn, HandInValue, MarkDone, Sketch, Write, bring_back, rounds
from game.core.room.hand_in import MOST_BATCHES
from game.core.room.replica.store import Shelf, Store, visible


@dataclass(frozen=True)
class Prompt:
    text: str


TASKS, VALUES = Codec(Prompt), Codec(Prompt | HandInValue)
DOT = Stroke(0, 8, (5, 5))


class Host:
    """It begins with only what its own seat could see of the host before it."""

    def __init__(self, seat=0, before=None):
        self.store = Store()
        for entry in visible(before.store.since(0), seat) if before else ():
            self.store.add(entry)
        self.hand_in = HandIn(self.seen_by(seat), TASKS, self._write, lambda task: bool(task.text))

    def _write(self, effect):
        self.store.write("game", effect, "" if isinstance(effect, Drop) else VALUES.encode(effect.value))

    def seen_by(self, seat):
        return Shelf(self.store, "game", seat)

    def send(self, seat, *commands, is_open=True):
        for command in commands:
            self.hand_in.obey(seat, command, is_open=is_open)

    def work(self, place, seat):
        held = self.hand_in.held(self.hand_in.rounds[place], seat)
        return held and (held.task.text, held.line, held.operations, held.is_whole)


def two_rounds():
    host = Host()
    host.hand_in.ask(7, {seat: Prompt(f"write {seat}") for seat in range(3)})
    host.send(1, Write(7, "a first try"), Write(7, "a cat"))
    host.hand_in.ask(8, {seat: Prompt(f"draw {seat}") for seat in range(3)})
    host.send(1, Sketch(8, (DOT,), 0), Sketch(8, (DOT, More((9, 9))), 0), MarkDone(8))
    return host


def test_only_its_own_seat_is_sent_a_task_or_work_and_all_see_who_is_done():
    host = two_rounds()
    seen = repr([entry.value for entry in visible(host.store.since(0), 2)])
    assert not any(secret in seen for secret in ("a cat", "Stroke", "write 1", "draw 1"))
    assert rounds(host.seen_by(2))[-1].done(host.seen_by(2)) == {1}
    host.send(1, MarkDone(8, False))
    assert not rounds(host.seen_by(2))[-1].done(host.seen_by(2))


def test_every_round_is_brought_back_to_a_new_host_and_cannot_be_changed_then():
    old = two_rounds()
    host = Host(2, old)
    assert (host.work(0, 1), host.work(1, 2), host.hand_in.done) == (None, ("draw 2", "", [], True), {1})
    first, second, *ink = bring_back(old.seen_by(1), 1, TASKS)
    host.send(1, first, second, is_open=False)
    assert host.work(1, 1) == ("draw 1", "", [], False)
    late = Sketch(8, (DOT,), 2), Write(8, "late"), replace(first, line="a dog")
    host.send(1, *ink, *late, is_open=False)
    host.send(1, Write(7, "a dog"))
    assert [host.work(place, 1) for place in range(2)] == [
        ("write 1", "a cat", [], True),
        ("draw 1", "", [DOT, More((9, 9))], True),
    ]
    assert bring_back(host.seen_by(1), 1, TASKS) == bring_back(old.seen_by(1), 1, TASKS)


def test_a_spoilt_task_and_a_seat_that_was_not_asked_are_refused():
    old = two_rounds()
    host, (back, *_) = Host(2, old), bring_back(old.seen_by(1), 1, TASKS)
    host.send(1, replace(back, task="?"), replace(back, task=TASKS.encode(Prompt(""))))
    host.send(5, back, MarkDone(8))
    assert (host.work(0, 1), host.work(0, 5), host.hand_in.done) == (None, None, {1})


def test_what_the_game_has_taken_is_not_brought_back():
    host = two_rounds()
    host.hand_in.take(host.hand_in.latest, 1)
    assert rounds(host.seen_by(0))[1].untaken == {0, 2}
    assert [(each.line, each.length) for each in bring_back(host.seen_by(1), 1, TASKS)] == [
        ("a cat", 0),
        ("", 0),
    ]
    host.hand_in.clear()
    assert not bring_back(host.seen_by(1), 1, TASKS)
    assert "cat" not in repr(host.store.since(0))


def test_the_longest_picture_is_thinned_to_what_a_guest_may_send_at_once():
    host, line = two_rounds(), [DOT, *(More((x % 1500, x // 1500)) for x in range(12_000))]
    host.send(2, *(Sketch(8, tuple(line[at : at + 64]), at) for at in range(0, len(line), 64)))
    assert 2 < len(bring_back(host.seen_by(2), 2, TASKS)) < MOST_BATCHES
