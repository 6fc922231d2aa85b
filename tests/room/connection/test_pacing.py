from dataclasses import replace

import pytest

from game.core.room.pacing import Pacing, may_wait
from game.core.room.view import Status, View


@pytest.mark.parametrize(("took", "rest"), [(0.01, 0), (0.25, 0.5), (30, 1)])
def test_only_a_slow_showing_earns_a_rest_and_never_a_long_one(took, rest):
    pacing = Pacing()
    pacing.showed(100 - took, 100)
    assert pacing.is_resting(100) == pacing.is_resting(100 + 0.99 * rest) == bool(rest)
    assert not pacing.is_resting(100 + rest)


def test_another_screen_or_a_lost_connection_is_shown_at_once():
    shown = View("ABCDEF", Status.CONNECTED, None, game="paletteduck")
    assert may_wait(shown, replace(shown, can_start=True))
    for change in ({"playing": True}, {"game": "fireworks"}, {"status": Status.CLOSED}):
        assert not may_wait(shown, replace(shown, **change))
