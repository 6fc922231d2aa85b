"""The second peer of `physics`: our own algorithm in plain JavaScript."""

from pathlib import Path

from playwright.sync_api import Page

from game.core.fireworks.physics import body, fall, pile, snapshot, solver


def load_script_peer(page: Page) -> None:
    """Gives a page that holds `games` the function `replayInScript`, with the core's own constants."""
    constants = {
        name: value
        for module in (body, solver, pile, snapshot, fall)
        for name, value in vars(module).items()
        if name.isupper() and isinstance(value, int | float)
    }
    page.add_script_tag(path=Path(__file__).parents[1] / "peers/pile.js")
    rules = constants | {"radii": list(body.RADII.values())}
    page.evaluate("rules => prepareScript([rules, JSON.parse(games)])", rules)
