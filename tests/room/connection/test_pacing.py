from dataclasses import replace

import pytest

from game.core.room.match import Seat
from game.core.room.pacing import Pacing, may_wait, without_others
from game.core.room.view import Status, View
from tests.room.party import Party


@pytest.mark.parametrize(("took", "rest"), [(0.001, 0.011), (0.25, 0.75), (30, 1)])
def test_screens_rest_for_a_frame_or_longer_if_they_are_slow_but_never_for_long(took, rest):
    pacing = Pacing()
    pacing.showed(100 - took, 100)
    assert pacing.rest_left(100) == pytest.approx(rest)
    assert not pacing.rest_left(100 + 1.01 * rest)


def test_another_screen_or_a_lost_connection_is_shown_at_once():
    shown = View("ABCDEF", Status.CONNECTED, None, game="paletteduck")
    assert may_wait(shown, replace(shown, can_start=True))
    for change in ({"playing": True}, {"game": "fireworks"}, {"status": Status.CLOSED}):
        assert not may_wait(shown, replace(shown, **change))


def test_a_persons_own_view_ignores_arrivals_and_not_what_is_done_to_anyone():
    def own(*seats, **fields):
        return without_others(View("CODE", Status.CONNECTED, me=0, seats=seats, **fields))

    ann, bo = Seat(0, "Ann"), Seat(1, "Bo")
    assert own(ann) == own(ann, replace(bo, ready=True), can_start=True, votes_needed=1)
    assert own(ann) != own(replace(ann, ready=True))
    for change in ("muted", "removed", "renamed"):
        assert own(ann, bo) != own(ann, replace(bo, **{change: True}))


def test_a_host_lets_a_queue_in_before_it_shows_each_of_them():
    party, pacing = Party.of(1), Pacing()
    assert not party[0].room.has_queue
    for name in "123":
        party.join(name)
    party.wait(lambda: party[0].room.has_queue)
    pacing.showed(100, 100.001, has_queue=True)
    assert pacing.rest_left(100.5) > 0
    party.settle()
    assert not party[0].room.has_queue
