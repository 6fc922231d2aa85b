import random

import pytest

from game.core.drawing import MAX_BATCH, Batch, Clear, More, Stroke, Undo, continuation
from game.core.drawing.sync import POINTS_AT_ONCE, RESEND_AFTER, Sync

A, B, C, D = (Stroke(0, 8, (x, x)) for x in range(4))


def drawer(*operations):
    sync = Sync()
    assert all(map(sync.drawing.add, operations))
    return sync


@pytest.mark.parametrize(("count", "taken"), [(0, ()), (1, (B, C)), (2, (C,)), (3, ()), (9, ())])
def test_a_host_takes_nothing_twice_and_nothing_after_a_gap(count, taken):
    assert continuation(count, 1, (B, C)) == taken
    assert continuation(count, -1, (B, C)) == ()


def test_what_comes_back_is_not_painted_twice():
    sync = drawer(A, B)
    assert sync.take_batches(0) == [Batch(0, (A, B))]
    assert sync.follow([A]) and sync.ahead
    assert sync.follow([B, C]) and not sync.ahead
    assert sync.drawing.operations == [A, B, C]
    assert sync.take_batches(100) == []


def test_a_log_that_differs_replaces_the_picture():
    sync = drawer(A, B)
    assert not sync.follow([A, C])
    assert sync.drawing.operations == [A, B]
    sync.reconcile([A, C], may_draw=True)
    assert (sync.drawing.operations, sync.take_batches(0)) == ([A, C], [])


def test_a_longer_log_continues_the_same_picture():
    sync = drawer(A)
    drawing = sync.drawing
    sync.reconcile([A, B], may_draw=False)
    assert sync.drawing is drawing and drawing.operations == [A, B]


def test_what_a_new_host_lacks_is_sent_again_though_the_old_one_had_it():
    sync = drawer(A, B, C)
    sync.take_batches(0)
    sync.follow([A, B, C])
    sync.reconcile([A], may_draw=True)
    assert sync.take_batches(0.1) == [Batch(1, (B, C))]


def test_once_the_turn_is_over_the_log_is_the_picture():
    sync = drawer(A, B)
    sync.reconcile([A], may_draw=False)
    assert (sync.drawing.operations, sync.ahead) == ([A], False)


def test_it_is_sent_again_only_when_nothing_has_come_back_for_a_while():
    sync = drawer(A, B, C)
    sync.take_batches(0)
    sync.follow([A])
    assert sync.take_batches(RESEND_AFTER) == []
    sync.drawing.add(D)
    assert sync.take_batches(RESEND_AFTER * 1.9) == [Batch(3, (D,))]
    assert sync.take_batches(RESEND_AFTER * 2) == [Batch(1, (B, C, D))]
    assert sync.take_batches(RESEND_AFTER * 2.1) == []


def test_a_backlog_goes_in_batches_that_a_host_accepts():
    operations = [A, *[More((5, 5) * 64)] * 20, *[Undo()] * 200]
    log = []
    for start, batch in drawer(*operations).take_batches(0):
        assert start == len(log) and 0 < len(batch) <= MAX_BATCH
        assert sum(len(getattr(operation, "points", ())) for operation in batch) <= 2 * POINTS_AT_ONCE
        log += batch
    assert log == operations


@pytest.mark.parametrize("seed", range(20))
def test_nothing_drawn_is_lost_to_dropped_or_repeated_batches_or_to_hosts_that_are_behind(seed):
    rng, sync = random.Random(seed), Sync()
    drawn, log, heard, flying = [], [], 0, []
    for step in range(260):
        calm = step >= 200
        if not calm:
            drawn.append(rng.choice([Stroke(0, 8, (step, step)), Undo(), Clear()]))
            sync.drawing.add(drawn[-1])
        for batch in sync.take_batches(step / 10):
            flying += [batch] * (1 if calm else rng.choice([0, 1, 1, 1, 1, 2]))
        while flying and (calm or rng.random() < 0.7):
            log += continuation(len(log), *flying.pop(0))
        if not calm and rng.random() < 0.05:
            del log[rng.randint(0, len(log)) :]
            sync.reconcile(log, may_draw=True)
            heard = len(log)
        elif calm or rng.random() < 0.5:
            assert sync.follow(log[heard:])
            heard = len(log)
    assert log == sync.drawing.operations == drawn


def test_a_patient_drawer_sends_no_more_until_the_last_has_come_back_or_seems_lost():
    sync = drawer(A)
    assert sync.take_batches(0, patient=True) == [Batch(0, (A,))]
    sync.drawing.add(B)
    assert sync.take_batches(0.5, patient=True) == []
    sync.follow([A])
    assert sync.take_batches(1, patient=True) == [Batch(1, (B,))]
    sync.drawing.add(C)
    assert sync.take_batches(1 + RESEND_AFTER, patient=True) == [Batch(1, (B, C))]
    sync.drawing.add(D)
    assert sync.take_batches(1 + RESEND_AFTER) == [Batch(3, (D,))]
