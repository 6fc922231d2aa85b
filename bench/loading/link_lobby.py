"""A first visit by a room's link at 10 Mbit/s until the owner sees the guest ready, beside stock PyScript.

The room is of the larger game. `link-lobby:fireworks` times the other.
"""

from bench.loading.boot import PAIRS, first_visit, slow_page, subjects
from bench.loading.link import owner
from bench.result import Result, paired
from harness.browsers import launch


def run(game: str = "paletteduck") -> Result:
    runs = []
    with (
        subjects() as (playwright, ours, peer),
        owner(playwright, ours, game) as ann,
        launch(playwright) as browser,
    ):
        for _ in range(PAIRS):
            link = ann.new_room()
            with slow_page(browser) as page:
                time = ann.receives(page, link)
            ann.leave()
            runs.append((time, first_visit(browser, peer)[0]))
    return paired(runs, "ms")
