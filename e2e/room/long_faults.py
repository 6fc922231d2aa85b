"""Every fault in the lobby and in both games. Too long for CI: `./madang bench faults` runs them."""

import time

import pytest
from playwright.sync_api import expect

from harness.room import scenarios
from harness.room.activities import ACTIVITIES, Drawing, Dropping, agreed, points, showing
from harness.room.faults import frozen
from harness.room.party import LightParty, expect_failure, expect_host, player
from harness.room.strangers import Strangers

everywhere = pytest.mark.parametrize("activity", ACTIVITIES)


@everywhere
@pytest.mark.parametrize(
    "scenario",
    [
        scenarios.guest_reloads_and_reopens,
        scenarios.guest_is_cut_off,
        scenarios.host_freezes,
        scenarios.host_loses_the_network,
        scenarios.room_splits,
        scenarios.only_a_relay_connects,
    ],
)
def test_on_the_network(visitors, scenario, activity):
    scenario(visitors, activity)


@everywhere
@pytest.mark.parametrize(
    "scenario", [scenarios.host_is_killed, scenarios.host_is_hidden, scenarios.phone_is_hidden]
)
def test_in_the_hosts_browser(playwright, visitors, scenario, activity):
    scenario(playwright, visitors, activity)


@everywhere
@pytest.mark.parametrize("scenario", [scenarios.broker_restarts, scenarios.host_and_broker_both_go])
def test_at_the_broker(visitors, site, scenario, activity):
    scenario(visitors, site, activity)


def test_the_host_goes_while_drawing_and_its_awards_stand(playwright, visitors):
    with scenarios.doomed_party(playwright, visitors, Drawing.game) as (party, doomed):
        _, bo, cy = party.pages
        game = Drawing(party, host_draws=True)
        game.guess(cy)
        awarded = agreed([bo, cy], points, lambda now: now["Cy"] == 300 and now["Ann"] > 0)
        assert scenarios.recovery_time([bo, cy], doomed.kill) < 5
        assert showing([bo, cy], "[data-testid=word-choice]") is bo
        assert agreed([bo, cy], points) == awarded


def test_the_host_reloads_and_is_a_guest_in_its_old_seat(visitors):
    party = LightParty.gather(visitors, "fireworks", 2)
    game = Dropping(party)
    party.reload(party.host)
    expect_host(party.host, "Bo")
    expect(party.host.get_by_test_id("player")).to_have_count(2)
    game.carry_on(party.pages)


def test_a_lone_host_is_away_for_two_minutes(visitors):
    party = LightParty(visitors, "paletteduck")
    host = party.create("Ann")
    with frozen(host):
        left = time.monotonic()
        friends = [party.knock("Bo"), party.knock("Cy")]
        expect_failure(friends[1], "no-such-room")
        # The broker drops a silent id after 90 s.
        friends[0].wait_for_timeout((left + 120 - time.monotonic()) * 1000)
    for page in (*friends, host):
        expect(page.get_by_test_id("player")).to_have_count(3)
        expect_host(page, "Ann")


def test_callers_that_never_say_hello_are_hung_up_on(visitors):
    party = LightParty(visitors, "fireworks")
    host = party.create("Ann")
    silent = Strangers(visitors, party.code, 40)
    party.join("Bo")
    silent.wait_until_hung_up_on()
    host.wait_for_function(
        "() => wire.connections.filter((c) => c.connectionState === 'connected').length === 1"
    )
    expect(host.get_by_test_id("player")).to_have_count(2)


def test_twenty_one_pages_play_a_turn_with_one_frozen(visitors):
    party = LightParty.gather(visitors, "paletteduck", 21)
    party.start()
    *awake, sleeper = party.pages
    with frozen(sleeper):
        party.pages = awake
        game = Drawing(party, host_draws=True, started=True)
        expect(player(party.host, "Uma")).to_have_attribute("data-away", "")
        for page in awake[1:]:
            game.guess(page)
        scores = agreed(awake, points, lambda now: sum(value > 0 for value in now.values()) == 20)
        expect(party.host.get_by_test_id("award")).to_have_count(19)
        expect_host(awake[-1], "Ann")
    agreed([sleeper], points, lambda now: now == scores)
