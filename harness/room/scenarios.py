"""One function for each thing that can go wrong in a room. Each takes an activity for it to interrupt."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

from playwright.sync_api import Page, Playwright, expect

from game.cli.server.site_server import SiteServer
from harness.browsers import Visitors, served_site
from harness.room.activities import agreed, name_on
from harness.room.faults import Doomed, OrdinaryTab, cut_off, frozen, ordinary_tab
from harness.room.party import LIGHT, WIRETAP, LightParty, expect_host, player, wait_until_seated
from harness.room.relay import coturn

# Notes the time of day at which this page first follows another host.
NEW_HOST = """() => {
  const host = () => document.querySelector("[data-testid=player][data-host]")?.dataset.name;
  const old = host();
  window.recovered = 0;
  new MutationObserver((_, observer) => {
    if (!host() || host() === old || !document.querySelector("[data-testid=room-status]").hidden) return;
    window.recovered = Date.now() / 1000;
    observer.disconnect();
  }).observe(document.body, {subtree: true, attributeFilter: ["data-host", "hidden"]});
}"""
AS_PHONE = """
const media = matchMedia.bind(window);
window.matchMedia = (query) => query.includes("pointer: coarse") ? {matches: true} : media(query);
"""
ROUTES = """async () => {
  const kinds = new Set();
  for (const connection of wire.connections.filter((each) => each.connectionState === "connected")) {
    const stats = await connection.getStats();
    const transport = [...stats.values()].find(({type}) => type === "transport");
    kinds.add(stats.get(stats.get(transport.selectedCandidatePairId).localCandidateId).candidateType);
  }
  return [...kinds];
}"""


def recovery_time(guests: Sequence[Page], lose_host: Callable[[], float]) -> float:
    """Seconds until the last of the guests has been let in by a new host."""
    for page in guests:
        page.evaluate(NEW_HOST)
    lost = lose_host()
    times = [page.wait_for_function("() => window.recovered", polling=200).json_value() for page in guests]
    return float(max(times) - lost)


@contextmanager
def doomed_party(
    playwright: Playwright, visitors: Visitors, game: str
) -> Iterator[tuple[LightParty, Doomed]]:
    """Ann, in a browser that can be killed, with Bo and Cy."""
    with closing(Doomed(playwright, visitors.url)) as doomed:
        party = LightParty(visitors, game)
        party.create_on(doomed.visitors.open(f"#/{game}", **LIGHT), "Ann")
        party.join("Bo")
        party.join("Cy")
        yield party, doomed
        assert doomed.visitors.faults() == []


@contextmanager
def _party_with_a_tab(
    playwright: Playwright, visitors: Visitors, game: str, script: str = ""
) -> Iterator[tuple[LightParty, OrdinaryTab]]:
    with ordinary_tab(playwright, f"{visitors.url}#/{game}", WIRETAP + script) as tab:
        party = LightParty(visitors, game)
        party.create_on(tab.page, "Ann")
        party.join("Bo")
        party.join("Cy")
        yield party, tab


def _expect_one_room(pages: Sequence[Page], host: str) -> None:
    for page in pages:
        expect(page.locator("[data-testid=player]:not([data-away])")).to_have_count(
            len(pages), timeout=30_000
        )
        expect_host(page, host)
        expect(page.get_by_test_id("room-status")).to_be_hidden()


def guest_reloads_and_reopens(visitors: Visitors, activity: Any) -> None:
    party = LightParty(visitors, activity.game)
    party.create("Ann")
    # Their clocks are a day apart from the host's, which must change nothing.
    bo = party.join("Bo", script="{ const now = Date.now; Date.now = () => now() + 864e5; }")
    cy = party.join("Cy", script="{ const now = Date.now; Date.now = () => now() - 864e5; }")
    game = activity(party)
    party.reload(cy)
    game.carry_on(party.pages)
    again, link = cy.context.new_page(), cy.url
    cy.close()
    expect(player(bo, "Cy")).to_have_attribute("data-away", "")
    game.carry_on([party.host, bo])
    again.goto(link)
    wait_until_seated(again)
    assert name_on(again) == "Cy"
    _expect_one_room([party.host, bo, again], "Ann")
    game.carry_on([party.host, bo, again])


def guest_is_cut_off(visitors: Visitors, activity: Any) -> None:
    party = LightParty.gather(visitors, activity.game, 3)
    ann, bo, cy = party.pages
    game = activity(party)
    # Bo is next in line to be host, which makes the better test, unless he is needed to draw.
    lost, other = (cy, bo) if getattr(game, "drawer", None) is bo else (bo, cy)
    with cut_off(lost):
        expect(lost.get_by_test_id("room-status")).to_have_attribute("data-value", "reconnecting")
        expect(player(ann, name_on(lost))).to_have_attribute("data-away", "")
        game.carry_on([ann, other])
        lost.wait_for_timeout(12_000)  # longer than any election
        expect_host(lost, "Ann")
    _expect_one_room(party.pages, "Ann")
    game.carry_on(party.pages)


def host_is_killed(playwright: Playwright, visitors: Visitors, activity: Any) -> None:
    with doomed_party(playwright, visitors, activity.game) as (party, doomed):
        game, guests = activity(party), party.pages[1:]
        assert recovery_time(guests, doomed.kill) < 5
        game.carry_on(guests)
        game.carry_on([*guests, party.join("Dee")])


def host_freezes(visitors: Visitors, activity: Any) -> None:
    party = LightParty.gather(visitors, activity.game, 3)
    ann, bo, cy = party.pages
    game = activity(party)
    with frozen(ann):
        assert recovery_time([bo, cy], time.time) < 5
        expect(player(cy, "Ann")).to_have_attribute("data-away", "")
        game.carry_on([bo, cy])
        dee = party.knock("Dee")  # her call is among those that the old host wakes up to
    _expect_one_room([ann, bo, cy, dee], "Bo")
    assert name_on(ann) == "Ann"
    game.carry_on([ann, bo, cy, dee])


def host_loses_the_network(visitors: Visitors, activity: Any) -> None:
    party = LightParty.gather(visitors, activity.game, 3)
    ann, bo, cy = party.pages
    game = activity(party)
    with cut_off(ann):
        assert recovery_time([bo, cy], time.time) < 5
        game.carry_on([bo, cy])
    _expect_one_room(party.pages, "Bo")
    game.carry_on(party.pages)


def host_is_hidden(playwright: Playwright, visitors: Visitors, activity: Any) -> None:
    with _party_with_a_tab(playwright, visitors, activity.game) as (party, tab):
        _, bo, cy = party.pages
        game = activity(party)
        with tab.hidden():
            # A throttled page would beat once a second, where a running one beats twice.
            beats = cy.evaluate(
                """() => new Promise((done) => {
                  const times = [];
                  const channel = wire.channels.findLast((each) => each.readyState === "open");
                  channel.addEventListener("message", () => {
                    if (times.push(performance.now()) === 9) done((times[8] - times[0]) / 8000);
                  });
                })"""
            )
            assert beats < 0.75
            game.carry_on([bo, cy])
            expect_host(bo, "Ann")
        _expect_one_room([tab.page, bo, cy], "Ann")
        game.carry_on([tab.page, bo, cy])


def phone_is_hidden(playwright: Playwright, visitors: Visitors, activity: Any) -> None:
    with _party_with_a_tab(playwright, visitors, activity.game, AS_PHONE) as (party, tab):
        _, bo, cy = party.pages
        game = activity(party)
        with tab.hidden():
            # The page still runs, so nothing but its own word can have moved the room.
            expect_host(cy, "Bo")
            expect(player(bo, "Ann")).not_to_have_attribute("data-away", "")
            game.carry_on([bo, cy])
        _expect_one_room([tab.page, bo, cy], "Bo")
        game.carry_on([tab.page, bo, cy])


def room_splits(visitors: Visitors, activity: Any) -> None:
    party = LightParty.gather(visitors, activity.game, 5)
    ann, bo, cy, dee, eun = party.pages
    game = activity(party)
    for page in (bo, cy, dee):
        page.evaluate("wire.part('larger')")
    expect_host(dee, "Bo")
    game.carry_on([bo, cy, dee])
    expect(player(eun, "Bo")).to_have_attribute("data-away", "")
    expect_host(eun, "Ann")
    for page in (bo, cy, dee):
        page.evaluate("wire.side = ''")
    _expect_one_room([ann, eun, bo, cy, dee], "Bo")
    game.carry_on(party.pages)


@contextmanager
def _no_broker(visitors: Visitors, site: SiteServer) -> Iterator[None]:
    # The broker answers at the site's address, so a download that is under way is cut too.
    visitors.expect_errors("WebSocket connection", "ERR_CONNECTION_RESET")
    site.broker.stop()
    try:
        yield
    finally:
        site.broker.start()


def broker_restarts(visitors: Visitors, site: SiteServer, activity: Any) -> None:
    party = LightParty.gather(visitors, activity.game, 2)
    game = activity(party)
    with _no_broker(visitors, site):
        expect(party.host.get_by_test_id("room-status")).to_have_attribute("data-value", "no-broker")
        game.carry_on(party.pages)
        cy = party.knock("Cy")
        expect(cy.get_by_test_id("error")).to_have_attribute("data-value", "broker-unreachable")
    for page in (*party.pages, cy):  # as when a phone has found a network: it ends the wait between tries
        with page.expect_websocket():
            page.evaluate("dispatchEvent(new Event('online'))")
    _expect_one_room([*party.pages, cy], "Ann")
    game.carry_on([*party.pages, cy])


def host_and_broker_both_go(visitors: Visitors, site: SiteServer, activity: Any) -> None:
    party = LightParty.gather(visitors, activity.game, 3)
    ann, bo, cy = party.pages
    game = activity(party)
    with _no_broker(visitors, site):
        ann.close()
        for page in (bo, cy):
            expect(page.get_by_test_id("room-status")).to_have_attribute("data-value", "stranded")
            expect_host(page, "Ann")
    host = agreed(
        [bo, cy],
        lambda page: page.locator("[data-testid=player][data-host]").get_attribute("data-name") or "",
        lambda name: name != "Ann",
    )
    _expect_one_room([bo, cy], host)
    game.carry_on([bo, cy])


def only_a_relay_connects(visitors: Visitors, activity: Any) -> None:
    with coturn() as relay, served_site([relay]) as site:
        party = LightParty(visitors, activity.game, site.url)
        party.create("Ann", script="wire.relayOnly = true;")
        party.join("Bo", script="wire.relayOnly = true;")
        activity(party).carry_on(party.pages)
        assert [page.evaluate(ROUTES) for page in party.pages] == [["relay"], ["relay"]]
        for page in party.pages:
            page.close()
