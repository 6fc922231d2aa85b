"""An owner's every way of going, in the lobby and both games. `./madang bench faults` runs them."""

import pytest

from harness.room import owners
from harness.room.activities import ACTIVITIES, Dropping, Gathering

everywhere = pytest.mark.parametrize("activity", ACTIVITIES)


@everywhere
def test_the_owner_reloads(visitors, activity):
    owners.owner_reloads(visitors, activity)


@everywhere
def test_the_owners_phone_shows_another_app(playwright, visitors, activity):
    owners.owner_switches_apps(playwright, visitors, activity)


@everywhere
def test_the_owner_is_killed(playwright, visitors, activity):
    owners.owner_is_killed(playwright, visitors, activity)


@pytest.mark.parametrize("activity", [Gathering, Dropping])
def test_a_stand_in_has_no_control_over_the_owner(playwright, visitors, activity):
    owners.owner_is_killed(playwright, visitors, activity, stand_in=True)
