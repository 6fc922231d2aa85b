"""A room outlives its owner's page, and every page. `long_owners.py` has the owner's other ways of going."""

import pytest
from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.room import owners
from harness.room.activities import Dropping, Gathering, agreed, points
from harness.room.party import (
    LightParty,
    choose,
    enter,
    expect_failure,
    expect_notice,
    expect_owner,
    player,
    wait_until_seated,
)

COPIES = "() => Object.keys(localStorage).filter((key) => key.startsWith('madang.copy.')).sort()"
AS_ON_PLAIN_HTTP = "Object.defineProperty(Crypto.prototype, 'subtle', {value: undefined});"
FILL = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def reopen(page, link):
    """In a new tab of the same browser."""
    again = page.context.new_page()
    again.goto(link)
    return again


@pytest.mark.crowded
def test_a_killed_owner_is_stood_in_for_and_takes_the_controls_back(playwright, visitors):
    owners.owner_is_killed(playwright, visitors, Gathering, stand_in=True)


def standing(page):
    return page.get_by_test_id("box").get_attribute("data-pile"), points(page)


@pytest.mark.crowded
def test_every_tab_closes_and_the_copy_that_has_come_further_brings_the_room_back(visitors):
    party = LightParty.gather(visitors, "fireworks", 3, script=AS_ON_PLAIN_HTTP)
    ann, bo, cy = party.pages
    link = ann.url
    ann.get_by_test_id("lock").check()
    expect(cy.get_by_test_id("locked")).to_be_visible()
    cy.get_by_test_id("home-link").click()
    cy.get_by_test_id("confirm").click()
    expect(ann.get_by_test_id("room-news")).to_have_text("Cy left.")
    assert cy.evaluate(COPIES) == []
    cy.go_back()
    cy.wait_for_function(f"() => ({COPIES})().length")

    choose(ann, "Cy", "remove")
    ann.get_by_test_id("confirm").click()
    expect(bo.get_by_test_id("room-news")).to_have_text("Cy was removed from the room.")
    expect_failure(cy, "removed")
    assert cy.evaluate(COPIES) == []
    party.pages.remove(cy)

    game = Dropping(party)
    early = agreed(party.pages, standing)
    bo.close(run_before_unload=True)
    expect(player(ann, "Bo")).to_have_attribute("data-away", "")
    for _ in range(3):
        game.carry_on([ann])
    late = ann.evaluate("document.querySelector('[data-testid=box]').dataset.pile")
    ann.close(run_before_unload=True)

    bo = reopen(bo, link)
    expect(bo.get_by_test_id("missing")).to_have_attribute("data-name", "Ann", timeout=30_000)
    expect(bo.get_by_test_id("drop")).to_be_disabled()
    assert_accessible(bo)
    agreed([bo], standing, lambda now: now == early)
    expect_owner(bo, "Ann")
    bo.get_by_test_id("go-on").click()
    bo.get_by_test_id("drop").click()
    cy.reload()
    expect_failure(cy, "removed", within=30)
    ann = reopen(ann, link)
    expect_notice(bo, "game-changed")
    agreed([ann, bo], standing, lambda now: now[0] == late)
    expect(ann.get_by_test_id("room-pause")).to_have_count(0)
    with owners.members(ann) as panel:
        expect(panel.get_by_test_id("lock")).to_be_checked()
    owners.expect_controls(ann, [bo])
    game.carry_on([ann, bo])

    bo.go_back()
    bo.get_by_test_id("dismiss").click()
    expect(bo.get_by_test_id("box")).to_be_visible()
    assert bo.evaluate(COPIES) == [f"madang.copy.{party.code}"]
    bo.go_back()
    bo.get_by_test_id("confirm").click()
    expect(ann.get_by_test_id("room-news")).to_have_text("Bo left.")
    assert bo.evaluate(COPIES) == []


def test_a_lone_owners_copy_in_a_second_tab_a_full_store_and_two_hours_on(visitors):
    party = LightParty(visitors, "fireworks")
    first = party.create("Ann")
    link, key = first.url, f"madang.copy.{party.code}"
    first.get_by_test_id("lock").check()
    first.wait_for_function("(key) => localStorage[key]", arg=key)
    page = reopen(first, link)
    expect(page.get_by_test_id("lock")).to_be_checked()
    expect_failure(first, "opened-elsewhere")
    first.close()
    page.get_by_test_id("home-link").click()
    page.get_by_test_id("confirm").click()
    expect(page.get_by_test_id("game-fireworks")).to_be_visible()
    page.go_back()
    expect(page.get_by_test_id("lock")).to_be_checked()

    page.evaluate(
        """() => {
          const minutes = {EXPIRE: 121, FUTURE: -200, OLDEST: 119, SECOND: 60, THIRDS: 30};
          for (const code in minutes) {
            localStorage[`madang.copy.${code}`] = `${Date.now() - minutes[code] * 6e4} [`;
          }
          localStorage["madang.copy.BROKEN"] = "?";
        }"""
    )
    page.get_by_test_id("lock").uncheck()
    kept = sorted([key, "madang.copy.SECOND", "madang.copy.THIRDS"])
    agreed([page], lambda page: page.evaluate(COPIES), lambda now: now == kept)
    page.evaluate("localStorage['madang.copy.THIRDS'] = `${Date.now() - 121 * 6e4} [`")
    page.evaluate("localStorage['madang.copy.SECOND'] += 'x'.repeat(500)")
    page.get_by_test_id("home-link").click()
    page.get_by_test_id("confirm").click()
    expect(page.get_by_test_id("game-fireworks")).to_be_visible()
    page.evaluate("(key) => localStorage.removeItem(key)", key)
    page.reload()
    agreed([page], lambda page: page.evaluate(COPIES), lambda now: now == ["madang.copy.SECOND"])

    # A copy gives way to any other record.
    page.evaluate(FILL)
    page.get_by_test_id("game-fireworks").click()
    enter(page, "Annabelle")
    assert "Annabelle" in page.evaluate("localStorage['madang.nickname']")
    assert page.evaluate(COPIES) == []
    # With none left to give way, a full store costs only the reopening.
    page.get_by_test_id("create-room").click()
    party.code = page.get_by_test_id("room-code").inner_text()
    page.evaluate(FILL)
    bo = party.open("#/fireworks", script=f"({FILL})();")
    enter(bo, "Bo")
    bo.get_by_test_id("join-code").fill(f"Room code: {party.code}.")
    bo.get_by_test_id("join-room").click()
    wait_until_seated(bo)
    party.reload(bo)
    expect(page.locator("[data-testid=player] bdi")).to_have_text(["Annabelle", "Bo"])
    assert bo.evaluate(COPIES) == []
