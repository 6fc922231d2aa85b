"""An invitation names its game as a hint, and a page that the browser gives no connection says so."""

from playwright.sync_api import expect

from harness.browsers import wait_until_ready
from harness.room.party import LightParty, enter, expect_failure, expect_host

FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name).join()"
# As Chromium does once a page holds 500. The one with which PeerJS tries the browser out is let through.
REFUSES = """
window.refuses = true;
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(config) {
    if (refuses && config.iceServers?.length === 0) throw new DOMException("Too many PeerConnections");
    super(config);
  }
};
"""


def test_a_guest_fetches_the_hinted_game_alone_and_a_stale_hint_still_leads_in(visitors):
    party = LightParty(visitors, "fireworks")
    host = party.create("Ann")
    link = host.get_by_test_id("room-link").input_value()
    guest = party.open(link.removeprefix(visitors.url), REFUSES)
    enter(guest, "Bo")
    expect_failure(guest, "no-connections")
    guest.evaluate("refuses = false")
    expect_host(guest, "Ann")
    fetched = guest.evaluate(FETCHED)
    assert ("fireworks.zip" in fetched, "paletteduck.zip" in fetched) == (True, False)

    host.get_by_test_id("switch-paletteduck").click()
    expect(host.get_by_test_id("room-link")).to_have_value(link.replace("fireworks", "paletteduck"))
    guest.goto("about:blank")
    guest.add_init_script("addEventListener('DOMContentLoaded', () => (refuses = false))")
    guest.goto(link)
    wait_until_ready(guest)
    expect(guest.get_by_test_id("switch-paletteduck")).to_have_attribute("aria-pressed", "true")
