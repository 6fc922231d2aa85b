"""What the benchmarks of a room's link share: an owner who waits in a lobby, and a guest who is quick."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, Playwright

from bench.loading.boot import Subject
from harness.browsers import Visitors, launch
from harness.room.party import LIGHT, enter

# True in the first frame that shows the field, with the style sheet applied.
TAKES_A_NAME = """(() => {
  const field = document.querySelector("[data-testid=nickname]");
  return field && !field.disabled && field.checkVisibility();
})()"""
# Does each thing in the first frame that offers it.
GUEST = """{
  const shown = (id) =>
    [...document.querySelectorAll(`[data-testid=${id}]:enabled`)].find((each) => each.checkVisibility());
  let named = false;
  requestAnimationFrame(function look() {
    if (!named && shown("nickname")) {
      shown("nickname").value = "Bo";
      shown("nickname").dispatchEvent(new Event("input", { bubbles: true }));
      shown("enter").click();
      named = true;
    }
    if (shown("ready")) shown("ready").click();
    else requestAnimationFrame(look);
  });
}"""
# Start Game is enabled once the only guest is ready.
SEES_READY = """void (window.seen = new Promise((resolve) => {
  const start = document.querySelector("[data-testid=start-game]");
  if (!start.disabled) throw new Error("the game can start with no guest");
  new MutationObserver(() => start.disabled || resolve(performance.timeOrigin + performance.now()))
    .observe(start, { attributes: true });
}))"""


class Owner:
    def __init__(self, page: Page, url: str, game: str) -> None:
        self._page, self._url, self._game = page, url, game

    def new_room(self) -> str:
        """The link of a room that nobody has been to, once the owner's page has gone quiet."""
        page = self._page
        page.goto(f"{self._url}#/{self._game}")
        enter(page, "Ann")
        page.get_by_test_id("create-room").click()
        page.locator("[data-testid=room-qr][data-value]").wait_for(state="attached")
        page.evaluate(SEES_READY)
        return page.get_by_test_id("room-qr").get_attribute("data-value") or ""

    def receives(self, guest: Page, link: str) -> float:
        """Milliseconds from the start of the guest's navigation until the owner sees them ready."""
        guest.add_init_script(GUEST)
        guest.goto(link, wait_until="commit")
        return float(self._page.evaluate("seen") - guest.evaluate("performance.timeOrigin"))

    def leave(self) -> None:
        """So that this page takes no time from the peer's."""
        self._page.goto(f"{self._url}#/")


@contextmanager
def owner(playwright: Playwright, ours: Subject, game: str) -> Iterator[Owner]:
    """In a browser of its own, on the same machine."""
    url = ours.url.partition("#")[0]
    with launch(playwright) as browser:
        yield Owner(Visitors(browser, url).open(**LIGHT), url, game)
