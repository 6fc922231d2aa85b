"""Starts a page's games from a given pile, by handing its real screen a match of the test's own."""

from playwright.sync_api import Page

from game.core.fireworks.messages import VALUES
from game.core.fireworks.snapshot import Snapshot

RUN = """async source => {
    const url = new URL(document.documentElement.dataset.assets + "python.js", document.baseURI);
    await (await (await import(url)).started).runPythonAsync(source);
}"""

STAGE = """
from dataclasses import replace
from functools import partial
from game.web.shell.bundles import load_part

await load_part("room")
screen = await load_part("fireworks")

from game.core.fireworks.match import GAME, Fireworks
from game.core.fireworks.messages import VALUES

class Staged(Fireworks):
    def start(self, table):
        usual = super().start(table)
        pile = VALUES.decode({pile!r})
        largest = max(body[0] for body in pile.shells)
        return [*usual, *self._publish(replace(self._state, hand={hand}, x={x}, largest=largest), pile)]

screen.GAME = replace(GAME, host=partial(Staged, loan=screen.LOAN))
"""


def stage(page: Page, pile: Snapshot, hand: int, x: int = 200) -> None:
    """Call it before the game is opened."""
    page.evaluate(RUN, STAGE.format(pile=VALUES.encode(pile), hand=hand, x=x))
