"""The accessibility check that every screen must pass."""

from playwright.sync_api import Page

from game.cli.packages import node_modules
from harness.languages import switch_language

# Waiting would not do, since an animation that is not rendered may never end.
SETTLED = """document.getAnimations()
  .filter(animation => animation.effect.getTiming().iterations < Infinity)
  .forEach(animation => animation.finish())"""


def assert_accessible(page: Page) -> None:
    """Runs axe-core on the screen as it stands, in both languages, and leaves the language as it was."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((node_modules() / "axe-core/axe.min.js").read_text("utf-8"))
    for _ in range(2):
        page.evaluate(SETTLED)
        found = page.evaluate(
            "axe.run({preload: false, resultTypes: ['violations']}).then(r => r.violations)"
        )
        serious = [
            (rule["id"], node["target"], node["failureSummary"])
            for rule in found
            for node in rule["nodes"]
            if rule["impact"] in ("serious", "critical")
        ]
        assert serious == [], serious
        if page.get_by_test_id("language-list").is_disabled():  # until Python runs
            return
        switch_language(page)
