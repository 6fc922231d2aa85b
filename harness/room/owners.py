"""One function for each way in which an owner can go and come back. Each takes an activity to interrupt."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Locator, Page, Playwright, expect

from harness.browsers import Visitors
from harness.room.faults import ordinary_tab
from harness.room.party import (
    WIRETAP,
    LightParty,
    expect_host,
    expect_notice,
    expect_owner,
    wait_until_seated,
)
from harness.room.scenarios import AS_PHONE, doomed_party

STAND_IN_PATIENCE = 40_000  # milliseconds: away after 5 s, and stood in for after 20 s more


@contextmanager
def members(page: Page) -> Iterator[Locator]:
    """The list of people with its controls, which during a game is in the room's menu."""
    playing = page.get_by_test_id("stage").count() > 0
    if playing:
        page.get_by_test_id("room-menu").click()
    yield page.locator(".room-menu, .lobby")
    if playing and page.get_by_test_id("dismiss").count():
        page.get_by_test_id("dismiss").click()


def expect_controls(owner: Page, others: Sequence[Page]) -> None:
    """`owner` alone has them, and they work."""
    with members(owner) as panel:
        locked = not panel.get_by_test_id("lock").is_checked()
        panel.get_by_test_id("lock").click()
    for page in others:
        with members(page) as panel:
            expect(panel.get_by_test_id("locked")).to_be_visible(visible=locked)
            expect(panel.get_by_test_id("lock")).to_be_hidden()
            expect(panel.locator("[data-owner] [data-testid=player-menu]")).to_be_hidden()


def _expect_ann_back(ann: Page, others: Sequence[Page], game: Any) -> None:
    wait_until_seated(ann)
    for page in (ann, *others):
        expect_owner(page, "Ann")
        expect_host(page, "Bo")
        expect(page.locator("[data-testid=player]:is([data-away], [data-stand-in])")).to_have_count(0)
    expect_controls(ann, others)
    game.carry_on([ann, *others])


def owner_reloads(visitors: Visitors, activity: Any) -> None:
    party = LightParty.gather(visitors, activity.game, 2)
    game = activity(party)
    party.reload(party.host)
    _expect_ann_back(party.host, party.pages[1:], game)


def owner_switches_apps(playwright: Playwright, visitors: Visitors, activity: Any) -> None:
    with ordinary_tab(playwright, f"{visitors.url}#/{activity.game}", WIRETAP + AS_PHONE) as tab:
        party = LightParty(visitors, activity.game)
        party.create_on(tab.page, "Ann")
        bo = party.join("Bo")
        game = activity(party)
        bo.evaluate(
            """() => {
              const line = document.querySelector("[data-testid=room-status]");
              window.alarms = [];
              new MutationObserver(() => line.hidden || alarms.push(line.dataset.value))
                .observe(line, {attributes: true});
            }"""
        )
        with tab.hidden():
            expect_host(bo, "Bo")
            expect_owner(bo, "Ann")
            assert bo.evaluate("alarms") == []
        _expect_ann_back(tab.page, [bo], game)


def owner_is_killed(
    playwright: Playwright, visitors: Visitors, activity: Any, stand_in: bool = False
) -> None:
    """With `stand_in`, the owner stays away until somebody stands in, and comes back to a locked room."""
    with doomed_party(playwright, visitors, activity.game) as (party, doomed):
        ann, bo, cy = party.pages
        game, device = activity(party), ann.context.storage_state()
        doomed.kill()
        expect_host(cy, "Bo")
        expect_owner(cy, "Ann")
        if stand_in:
            _expect_stand_in(bo, cy)
        again = party.open(f"#/room/{party.code}", storage_state=device)
        if stand_in:
            expect_notice(bo, "relieved")
        _expect_ann_back(again, [bo, cy], game)


def _expect_stand_in(bo: Page, cy: Page) -> None:
    standing_in = cy.locator("[data-testid=player][data-stand-in]")
    expect(standing_in).to_have_attribute("data-name", "Bo", timeout=STAND_IN_PATIENCE)
    expect_notice(bo, "stand-in")
    expect_owner(bo, "Ann")
    with members(bo) as panel:
        panel.locator("[data-name=Cy]").get_by_test_id("player-menu").click()
        expect(panel.locator("[data-name=Cy]").get_by_test_id("remove")).to_be_visible()
        expect(panel.locator("[data-name=Ann] button:visible")).to_have_count(0)
        expect(panel.locator("[data-testid=make-owner]:visible")).to_have_count(0)
        bo.keyboard.press("Escape")
    expect_controls(bo, [cy])
