"""Each room game, with a move that everyone must then see."""

from collections.abc import Sequence
from itertools import count

from playwright.sync_api import Page, expect

from harness.paletteduck import play
from harness.room.activities import agreed, points, showing


class Fireworks:
    def prepare(self, owner: Page) -> None:
        pass

    def begin(self, pages: Sequence[Page]) -> None:
        """Waits until a move can be made at once."""
        self._mover = showing(pages, "[data-testid=drop]:enabled")

    def move(self, pages: Sequence[Page]) -> None:
        self._before = self._pile(self._mover)
        self._mover.get_by_test_id("drop").click()

    def expect_move(self, pages: Sequence[Page]) -> None:
        agreed(pages, lambda page: (self._pile(page), points(page)), lambda seen: seen[0] != self._before)

    @staticmethod
    def _pile(page: Page) -> str | None:
        return page.get_by_test_id("box").get_attribute("data-pile")


class PaletteDuck:
    """The drawer draws a line, and everyone else says one."""

    def __init__(self) -> None:
        self._numbers = count()
        self._drawer: Page | None = None

    def prepare(self, owner: Page) -> None:
        for setting, most in (("rounds", "10"), ("draw-time", "180")):
            owner.get_by_test_id(setting).fill(most)
            owner.get_by_test_id(setting).press("Tab")

    def begin(self, pages: Sequence[Page]) -> None:
        drawing = "[data-testid=layout][data-phase=drawing]:has([data-testid=player][data-me][data-active])"
        self._drawer = showing(pages, f"{drawing}, [data-testid=word-choice]:visible")
        if self._drawer.get_by_test_id("word-choice").first.is_visible():
            play.choose(self._drawer, pages)
        self._before = play.picture(self._drawer)

    def move(self, pages: Sequence[Page]) -> None:
        assert self._drawer
        self._said = {page: f"line {next(self._numbers)}." for page in pages if page is not self._drawer}
        for page, line in self._said.items():
            play.guess(page, line)
        y = 100 + 37 * next(self._numbers) % 1000
        play.draw(self._drawer, [(x, y + x % 3 * 20) for x in range(200, 1400, 200)])

    def expect_move(self, pages: Sequence[Page]) -> None:
        agreed(pages, play.picture, lambda picture: picture != self._before)
        for page in pages:
            for line in self._said.values():
                expect(play.lines(page).filter(has_text=line)).to_have_count(1)


Game = Fireworks | PaletteDuck
GAMES: dict[str, type[Game]] = {"fireworks": Fireworks, "paletteduck": PaletteDuck}
