"""Games among pages that have no route but a relay, with passwords from the site's function."""

import pytest

from harness.browsers import served_site
from harness.programs import program
from harness.room.activities import Drawing, Dropping
from harness.room.party import LightParty
from harness.room.relay import cloudflare, coturn, coturn_with_secret
from harness.room.scenarios import ROUTES

pytestmark = pytest.mark.crowded

RELAY_ONLY = "wire.relayOnly = true;"
SLEEPS = "{ const now = Date.now; window.slept = 0; Date.now = () => now() + slept; }"
LOGIN = "wire.connections.at(-1).getConfiguration().iceServers.at(-1).username"


def relayed(visitors, site, game, host=""):
    party = LightParty(visitors, game, site.url)
    party.create("Ann", script=RELAY_ONLY + host)
    party.join("Bo", script=RELAY_ONLY)
    assert [page.evaluate(ROUTES) for page in party.pages] == [["relay"], ["relay"]]
    return party


def test_a_game_through_coturn_and_fresh_passwords_after_a_long_sleep(visitors):
    program("turnserver")
    with coturn_with_secret() as variables, served_site(relay=variables) as site:
        party = relayed(visitors, site, Dropping.game, host=SLEEPS)
        ann, bo = party.pages
        first = ann.evaluate(LOGIN)
        with ann.expect_response("**/relay.json") as renewed:
            ann.evaluate("slept = 3601 * 1000")
        fresh = renewed.value.json()["iceServers"][0]["username"]
        party.reload(bo)
        assert ann.evaluate(LOGIN) == fresh != first
        Dropping(party)
        visitors.close()


def test_a_game_with_passwords_from_cloudflare(visitors):
    program("turnserver")
    with (
        coturn_with_secret() as variables,
        cloudflare(variables["MADANG_TURN_URLS"].split(",")[0]) as stand_in,
        served_site(relay=stand_in.variables) as site,
    ):
        Drawing(relayed(visitors, site, Drawing.game), host_draws=True)
        visitors.close()


def test_a_slow_or_bad_answer_falls_back_on_the_configured_relay(visitors):
    program("turnserver")
    answering = "{ const plain = fetch; fetch = (url, how) => url == 'relay.json' ? %s : plain(url, how); }"
    bad = "Promise.resolve(Response.json({iceServers: [{urls: 'turn:no password'}], ttl: 3600}))"
    with coturn() as relay, served_site([relay]) as site:
        party = LightParty(visitors, Dropping.game, site.url)
        party.create("Ann", script=RELAY_ONLY + answering % "new Promise(() => {})")
        party.join("Bo", script=RELAY_ONLY + answering % bad)
        assert [page.evaluate(LOGIN) for page in party.pages] == [relay["username"]] * 2
        visitors.close()
