"""A sample of the faults. `long_faults.py` has all of them, in the lobby and both games."""

import pytest
from playwright.sync_api import expect

from harness.fireworks.play import SKIPPABLE_CLOCK
from harness.programs import program
from harness.room import scenarios
from harness.room.activities import Drawing, Dropping, Gathering, agreed, points, showing
from harness.room.crowd import add_crowd
from harness.room.party import LightParty, expect_host, player
from harness.room.strangers import Strangers

pytestmark = pytest.mark.crowded


def test_a_reload_mid_turn_then_a_closed_host_then_a_newcomer(visitors):
    party = LightParty.gather(visitors, "fireworks", 3, script=SKIPPABLE_CLOCK)
    ann, bo, cy = party.pages
    game = Dropping(party)
    while showing(party.pages, "[data-testid=drop]:enabled") is not cy:
        game.carry_on(party.pages)
    # On a busy machine a reload takes over 5 s, after which Cy is rightly away and her turn passes.
    for page in (ann, bo):
        page.evaluate("crawl()")
    party.reload(cy)
    for page in (ann, bo):
        page.evaluate("resume()")
    expect(cy.get_by_test_id("drop")).to_be_enabled()
    game.carry_on(party.pages)

    ann.close(run_before_unload=True)
    expect_host(cy, "Bo")
    game.carry_on([bo, cy])
    dee = party.join("Dee")
    expect(player(dee, "Dee")).not_to_have_attribute("data-watching", "")
    game.carry_on([bo, cy, dee])


def test_the_drawer_reloads_mid_stroke_and_then_the_host_is_killed(playwright, visitors):
    with scenarios.doomed_party(playwright, visitors, Drawing.game) as (party, doomed):
        _, bo, cy = party.pages
        game = Drawing(party)
        game.begin_line()
        game.expect_picture([cy])
        party.reload(bo)
        bo.mouse.up()
        game.carry_on(party.pages)

        assert scenarios.recovery_time([bo, cy], doomed.kill) < 5
        game.carry_on([bo, cy])
        game.guess(cy)
        agreed([bo, cy], points, lambda now: now["Cy"] == game.points["Cy"] + 300)


def test_a_frozen_host_comes_back_as_a_guest(visitors):
    scenarios.host_freezes(visitors, Gathering)


def test_a_hidden_host_keeps_the_pace(playwright, visitors):
    scenarios.host_is_hidden(playwright, visitors, Gathering)


def test_play_outlasts_a_restart_of_the_broker(visitors, site):
    scenarios.broker_restarts(visitors, site, Gathering)


def test_a_game_goes_through_the_relay_when_there_is_no_other_route(visitors):
    program("turnserver")
    scenarios.only_a_relay_connects(visitors, Dropping)


def test_ten_play_an_eleventh_watches_and_a_peer_that_keeps_sending_rubbish_is_removed(visitors):
    party = LightParty.gather(visitors, "fireworks", 2)
    add_crowd(party.pages[1], party.code, 8)
    expect(party.host.get_by_test_id("player")).to_have_count(10)
    watcher = party.join("Kim")
    expect(watcher.get_by_test_id("ready")).to_be_hidden()
    party.start()
    expect(watcher.locator("[data-testid=player][data-watching]")).to_have_attribute("data-me", "")
    expect(watcher.get_by_test_id("player")).to_have_count(11)
    expect(watcher.get_by_test_id("multiplier")).to_contain_text("2.00")
    expect(watcher.get_by_test_id("drop")).to_be_disabled()

    stranger = Strangers(visitors, party.code, serialization="binary")
    stranger.take_seats()
    expect(player(party.host, "Stranger 0")).to_be_attached()
    stranger.page.evaluate(
        """() => {
          const [call] = calls;
          // PeerJS's own parser would take the first for an array of 2^32 - 1 items.
          const frames = [new Uint8Array([221, 255, 255, 255, 255]), "x".repeat(200000), "", "\\ud800"];
          for (const frame of frames) call.channel.send(frame);
          for (let n = 0; n < 30; n++) call.say("." + ["[".repeat(15000), '["Resigned"]', "{}"][n % 3]);
        }"""
    )
    stranger.wait_until_hung_up_on()
    expect(player(party.host, "Stranger 0")).to_have_count(0)
    pile = watcher.get_by_test_id("box").get_attribute("data-pile")
    showing(party.pages, "[data-testid=drop]:enabled").get_by_test_id("drop").click()
    expect(watcher.get_by_test_id("box")).not_to_have_attribute("data-pile", pile)
    expect_host(party.pages[1], "Ann")
