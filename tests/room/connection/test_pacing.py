from dataclasses import replace

import pytest

from game.core.room.pacing import Pacing, may_wait
from game.core.room.view import Status, View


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
