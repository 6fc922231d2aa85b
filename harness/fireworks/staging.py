"""Starts a page's games from a given pile, by changing how its match starts."""

from playwright.sync_api import Page

from game.core.fireworks.messages import VALUES
from game.core.fireworks.physics.snapshot import Snapshot

RUN = """async source => {
    const url = new URL(document.documentElement.dataset.assets + "python.js", document.baseURI);
    await (await (await import(url)).started).runPythonAsync(source);
}"""

STAGE = """
from dataclasses import replace
from game.web.shell.bundles import load_part

await load_part("room")
await load_part("fireworks")

from game.core.fireworks.match import Fireworks
from game.core.fireworks.messages import VALUES

def staged(self, table):
    usual = self.unstaged(table)
    pile = VALUES.decode({pile!r})
    largest = max(size for size, *_ in pile.shells)
    state = replace(self._state, seat=table.seats[0].id, hand={hand}, x={x}, largest=largest)
    return [*usual, *self._publish(state, pile)]

Fireworks.unstaged = getattr(Fireworks, "unstaged", Fireworks.start)
Fireworks.start = staged
"""


def stage(page: Page, pile: Snapshot, hand: int, x: int = 200) -> None:
    """Call it on the page that runs the match, before the game begins. The first seat has the turn."""
    page.evaluate(RUN, STAGE.format(pile=VALUES.encode(pile), hand=hand, x=x))


def unstage(page: Page) -> None:
    """Later games start from an empty box."""
    page.evaluate(RUN, "Fireworks.start = Fireworks.unstaged")
