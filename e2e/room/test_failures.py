"""Each way of not getting in has its own message, within 10 s."""

from playwright.sync_api import expect

from game.core.room.limits import MAX_PEOPLE, PROTOCOL
from harness.access import assert_accessible
from harness.browsers import wait_until_ready
from harness.room.faults import frozen
from harness.room.party import (
    LightParty,
    choose,
    enter,
    expect_failure,
    expect_host,
    expect_notice,
    player,
    wait_until_seated,
)
from harness.room.strangers import Strangers


def try_again(page):
    page.get_by_test_id("retry").click()


def test_locked_full_another_version_another_tab_and_removed(visitors):
    party = LightParty(visitors, "fireworks")
    host = party.create("Ann")
    host.get_by_test_id("lock").check()
    guest = party.knock("Bo")
    expect_failure(guest, "room-locked")
    assert_accessible(guest)
    host.get_by_test_id("lock").uncheck()

    host.evaluate(
        "(was) => { wire.rewrite = (frame) => frame.replace(was, '\"Version\",999'); }",
        f'"Version",{PROTOCOL}',
    )
    try_again(guest)
    expect_failure(guest, "different-version")
    expect(guest.get_by_test_id("update")).to_be_visible()
    host.evaluate("() => { wire.rewrite = (frame) => frame; }")

    crowd = Strangers(visitors, party.code, MAX_PEOPLE - 1)
    crowd.take_seats()
    expect(host.locator("[data-testid=player]:not([data-watching])")).to_have_count(10)
    try_again(guest)
    expect_failure(guest, "room-full")
    choose(host, "Stranger 22", "remove")
    host.get_by_test_id("confirm").click()
    try_again(guest)
    expect(player(guest, "Bo")).to_have_attribute("data-state", "watching")
    expect_notice(guest, "full")

    second_tab = guest.context.new_page()
    second_tab.goto(guest.url)
    wait_until_seated(second_tab)
    expect_failure(guest, "opened-elsewhere")
    expect(host.get_by_test_id("player")).to_have_count(MAX_PEOPLE)

    choose(host, "Bo", "remove")
    host.get_by_test_id("confirm").click()
    expect_failure(second_tab, "removed")
    try_again(guest)
    expect_failure(guest, "removed")


def test_a_room_opens_by_itself_once_the_broker_is_back_and_outlives_a_reload(visitors, site):
    visitors.expect_errors("WebSocket connection")
    page = visitors.open("#/paletteduck")
    enter(page, "Ann")
    site.broker.stop()
    try:
        page.get_by_test_id("create-room").click()
        expect_failure(page, "broker-unreachable")
        expect(page.get_by_test_id("trying")).to_be_visible()
    finally:
        site.broker.start()
    code = page.get_by_test_id("room-code").inner_text()
    LightParty.reload(page)
    expect(page.get_by_test_id("room-code")).to_have_text(code)
    expect(page.locator("html")).to_have_attribute("data-theme", "paletteduck")
    expect_host(page, "Ann")


def run_the_check(page, place, broker):
    link, address = page.get_by_test_id(place).get_by_test_id("check"), page.url
    expect(link).to_have_attribute("href", "#/check")
    link.click()
    expect(page.get_by_test_id("check-broker")).to_have_attribute("data-value", broker)
    expect(page).to_have_url(address)
    page.get_by_test_id("dismiss").click()


def test_a_code_is_corrected_in_place_a_lone_host_comes_back_and_no_route_leads_to_the_check(visitors, site):
    party = LightParty(visitors, "fireworks")
    host = party.create("Ann")
    guest = party.open(f"#/room/{party.code[:5]}0", script="wire.relayOnly = true;")
    enter(guest, "Bo")
    expect_failure(guest, "no-such-room")
    assert_accessible(guest)
    guest.get_by_test_id("join-code").press("End")
    guest.keyboard.press("Backspace")
    with frozen(host):
        guest.keyboard.type(party.code[5] + "\n")
        expect(guest.get_by_test_id("error")).to_be_hidden()
        expect_failure(guest, "no-such-room")
        expect(guest.get_by_test_id("trying")).to_contain_text("three minutes")
    expect_failure(guest, "no-route", within=20)
    expect(guest.get_by_test_id("error")).to_contain_text("Wi-Fi")
    run_the_check(guest, "waiting", "ok")
    guest.evaluate("wire.relayOnly = false")
    expect_host(guest, "Ann")
    expect(guest.get_by_test_id("error")).to_be_hidden()

    expect(guest.get_by_test_id("doodles")).not_to_have_attribute("aria-busy", "true")  # its last download
    visitors.expect_errors("WebSocket connection")
    site.broker.stop()
    try:
        with frozen(guest):
            expect(host.get_by_test_id("room-status")).to_contain_text("You are cut off")
            run_the_check(host, "room-status", "failed")
    finally:
        site.broker.start()
    expect(host.get_by_test_id("room-status")).to_be_hidden()
    expect(guest.locator("[data-testid=player]:not([data-away])")).to_have_count(2)


def test_a_broken_link_a_failed_download_and_no_webrtc(visitors):
    visitors.expect_errors("ERR_FAILED")
    page = visitors.open("#/room/%E0%A4")
    expect_failure(page, "bad-code")
    page.goto(visitors.url + "#/fireworks")
    wait_until_ready(page)
    enter(page, "Ann")
    page.route("**/peerjs.min.js", lambda route: route.abort(), times=1)
    page.route("**/qrcodegen.zip", lambda route: route.abort())
    page.get_by_test_id("create-room").click()
    expect_failure(page, "download-failed")
    try_again(page)
    expect(page.get_by_test_id("qr-failed")).to_be_visible()
    expect(page.get_by_test_id("room-link")).to_have_value(f"{page.url}/fireworks")

    page.evaluate("delete window.RTCPeerConnection; location.hash = '#/room/ACDEFG'")
    page.get_by_test_id("enter").click()
    expect_failure(page, "no-webrtc")
