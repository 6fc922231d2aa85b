"""A room of real pages, each in a browser context of its own."""

import json
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, Page, expect

from harness.browsers import Visitors, wait_until_ready

NAMES = (
    "Ann", "Bo", "Cy", "Dee", "Eun", "Fay", "Gil", "Ha", "Il", "Jo", "Kim", "Lu",
    "Min", "Na", "Oh", "Pia", "Quin", "Ria", "Sol", "Tae", "Uma", "Vi", "Won", "Yun", "Zed",
)  # fmt: skip

WIRETAP = Path(__file__).with_name("wiretap.js").read_text("utf-8")
LIGHT: dict[str, Any] = {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}


def player(page: Page, name: str) -> Locator:
    return page.locator(f"[data-testid=player][data-name={json.dumps(name, ensure_ascii=False)}]")


def choose(page: Page, name: str, control: str) -> None:
    """From the menu of that person's row, in the lobby or in the room's menu."""
    row = page.locator(f".member[data-name={json.dumps(name, ensure_ascii=False)}]")
    row.get_by_test_id("player-menu").click()
    row.get_by_test_id(control).click()


def expect_host(page: Page, name: str) -> None:
    expect(page.locator("[data-testid=player][data-host]")).to_have_attribute("data-name", name)


def expect_owner(page: Page, name: str) -> None:
    expect(page.locator("[data-testid=player][data-owner]")).to_have_attribute("data-name", name)


def expect_notice(page: Page, kind: str) -> None:
    expect(page.get_by_test_id("room-notice")).to_have_attribute("data-value", kind)
    expect(page.get_by_test_id("room-notice")).to_be_visible()


def expect_failure(page: Page, kind: str, within: float = 10) -> None:
    expect(page.get_by_test_id("error")).to_have_attribute("data-value", kind, timeout=within * 1000)
    expect(page.get_by_test_id("error")).to_be_visible()


def enter(page: Page, name: str) -> None:
    page.get_by_test_id("nickname").fill(name)
    page.get_by_test_id("enter").click()


def wait_until_seated(page: Page) -> None:
    page.locator("[data-testid=player][data-me]").wait_for(state="attached")


class Party:
    """`options` are those of `Visitors.open`."""

    def __init__(self, visitors: Visitors, game: str, url: str | None = None) -> None:
        self.visitors, self.game, self.url = visitors, game, url
        self.pages: list[Page] = []
        self.code = ""

    @classmethod
    def gather(cls, visitors: Visitors, game: str, size: int, **options: Any) -> "Party":
        """A lobby of Ann, who is owner and host, Bo, Cy, Dee and so on."""
        party = cls(visitors, game)
        party.create(NAMES[0], **options)
        for name in NAMES[1:size]:
            party.join(name, **options)
        return party

    @property
    def host(self) -> Page:
        """The page that created the room."""
        return self.pages[0]

    def open(self, route: str, script: str = "", **options: Any) -> Page:
        return self.visitors.open(route, self.url, WIRETAP + script, **options)

    def create(self, name: str, **options: Any) -> Page:
        return self.create_on(self.open(f"#/{self.game}", **options), name)

    def create_on(self, page: Page, name: str) -> Page:
        enter(page, name)
        page.get_by_test_id("create-room").click()
        self.code = page.get_by_test_id("room-code").inner_text()
        self.pages.append(page)
        return page

    def knock(self, name: str, **options: Any) -> Page:
        """Opens the room's link and gives a nickname, whether or not that leads in."""
        page = self.open(f"#/room/{self.code}", **options)
        enter(page, name)
        return page

    def join(self, name: str, **options: Any) -> Page:
        page = self.knock(name, **options)
        wait_until_seated(page)
        self.pages.append(page)
        return page

    def start(self) -> None:
        """Every player presses Ready, and whoever is in charge starts the game."""
        pages = [page for page in self.pages if not page.is_closed()]
        for page in pages:
            page.get_by_test_id("lobby").wait_for()
            ready = page.locator("[data-testid=ready][aria-pressed=false]")
            if ready.is_visible():
                ready.click()
        host = next(page for page in pages if page.get_by_test_id("start-game").is_visible())
        host.get_by_test_id("start-game").click()
        for page in pages:
            expect(page.get_by_test_id("stage")).to_be_attached()

    @staticmethod
    def reload(page: Page) -> None:
        page.reload(wait_until="commit")
        wait_until_ready(page)
        wait_until_seated(page)

    @staticmethod
    def received(page: Page) -> int:
        """The bytes that have come over this page's data channels since it loaded."""
        return int(page.evaluate("wire.received"))


class LightParty(Party):
    """Small, still screens, for tests of the network: painting without a GPU would starve its timers."""

    def open(self, route: str, script: str = "", **options: Any) -> Page:
        return super().open(route, script, **LIGHT | options)
