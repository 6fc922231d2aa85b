"""A return visit by a new room's link until the owner sees the guest ready, beside stock PyScript, cached.

The room is of the larger game. `link-warm:fireworks` times the other.
"""

from bench.loading.boot import subjects
from bench.loading.boot_warm import CACHED, PAIRS, WARM_UPS, kept_profile, return_visit
from bench.loading.link import owner
from bench.result import Result, paired


def run(game: str = "paletteduck") -> Result:
    runs = []
    with (
        subjects() as (playwright, ours, peer),
        owner(playwright, ours, game) as ann,
        kept_profile(playwright) as context,
    ):
        for _ in range(WARM_UPS + PAIRS):
            link = ann.new_room()
            with context.new_page() as page:
                time = ann.receives(page, link)
                page.evaluate(CACHED)
            ann.leave()
            runs.append((time, return_visit(context, peer)))
    return paired(runs[WARM_UPS:], "ms")
