"""A game among pages that have no route but a relay, each with its password from another source."""

import pytest

from harness.browsers import served_site
from harness.programs import program
from harness.room.activities import Drawing
from harness.room.party import LIGHT, WIRETAP, LightParty, enter, wait_until_seated
from harness.room.relay import cloudflare, coturn, coturn_with_secret
from harness.room.scenarios import ROUTES

pytestmark = pytest.mark.crowded

# Has `answer` stand in for the site's answer about passwords, and notes the login of each connection.
RELAY_ONLY = """{
  wire.relayOnly = true;
  const answer = %s;
  let plain;
  const only = async (place) => {
    const { iceServers, ttl } = await (await plain("relay.json")).json();
    return Response.json({ iceServers: [iceServers[place]], ttl });
  };
  Object.defineProperty(window, "download", {
    set: (download) => (plain = download),
    get: () => (url, signal) => (url === "relay.json" ? answer(only) : plain(url, signal)),
  });
  window.logins = [];
  RTCPeerConnection = class extends RTCPeerConnection {
    constructor(config) {
      super(config);
      // PeerJS also makes one with its own defaults, to see what the browser can do.
      if (!config.sdpSemantics) logins.push(config.iceServers.at(-1)?.username);
    }
  };
}"""
FROM_COTURN = RELAY_ONLY % "(only) => only(0)"
LATE_FROM_CLOUDFLARE = RELAY_ONLY % "(only) => new Promise((go) => setTimeout(go, 3000)).then(() => only(1))"
BAD_OR_NEVER = RELAY_ONLY % (
    "() => sessionStorage.hang ? new Promise(() => {})"
    " : Promise.resolve(Response.json({iceServers: [{urls: 'turn:no password'}], ttl: 3600}))"
)
SLEEPS = "{ const now = Date.now; window.slept = 0; Date.now = () => now() + slept; }"


def test_a_game_with_passwords_that_are_renewed_late_bad_or_never_sent(visitors):
    program("turnserver")
    with (
        coturn() as configured,
        coturn_with_secret() as variables,
        cloudflare(variables["MADANG_TURN_URLS"].split(",")[0]) as stand_in,
        served_site(relay=variables | stand_in.variables) as site,
    ):
        party = LightParty(visitors, Drawing.game, site.url)
        ann = party.create("Ann", script=FROM_COTURN + SLEEPS)
        bo = party.join("Bo", script=LATE_FROM_CLOUDFLARE)
        assert [page.evaluate(ROUTES) for page in (ann, bo)] == [["relay"], ["relay"]]
        assert bo.evaluate("logins[0]").endswith(":cloudflare")

        first = ann.evaluate("logins[0]")
        with ann.expect_response("**/relay.json") as renewed:
            ann.evaluate("slept = 3601 * 1000")
        fresh = renewed.value.json()["iceServers"][0]["username"]

        cy = visitors.context(site.url, **LIGHT).new_page()
        cy.add_init_script(WIRETAP + BAD_OR_NEVER)
        cy.route(
            "**/config.json", lambda route: route.fulfill(json={"broker": "broker/", "ice": [configured]})
        )
        cy.goto(f"{site.url}#/room/{party.code}")
        enter(cy, "Cy")
        wait_until_seated(cy)
        assert ann.evaluate("logins.at(-1)") == fresh != first
        assert set(cy.evaluate("logins")) == {configured["username"]}
        cy.evaluate("sessionStorage.hang = true")
        party.reload(cy)
        assert set(cy.evaluate("logins")) == {configured["username"]}
        party.pages.append(cy)
        Drawing(party, host_draws=True)
        visitors.close()
