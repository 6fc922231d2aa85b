"""Draws the app icons and the link preview from the site's own art. Run: python -m scripts.make_icons"""

from playwright.sync_api import sync_playwright

from game.cli.project import ROOT
from harness.browsers import Visitors, launch, served_site

ICONS = ROOT / "static/icons"
# The logo stays inside the circle that a launcher may cut a maskable icon to.
ICON = '<body style="margin:0;padding:16vw;background:#fff4dc">{logo}'
PREVIEW = """
.bar, .how, .home-foot, .game-card p, .game-card ul { display: none }
.home-title { padding: 30px 0 40px }
.game-card { text-align: center }
"""


def main() -> None:
    ICONS.mkdir(exist_ok=True)
    with sync_playwright() as playwright, served_site() as site:
        visitors = Visitors(launch(playwright), site.url)
        for side in (192, 512):
            page = visitors.context(viewport={"width": side, "height": side}).new_page()
            page.set_content(ICON.format(logo=(ROOT / "static/art/logo.svg").read_text("utf-8")))
            page.screenshot(path=ICONS / f"icon-{side}.png")
        page = visitors.open(locale="ko-KR", bypass_csp=True, viewport={"width": 1200, "height": 630})
        page.add_style_tag(content=PREVIEW)
        page.screenshot(path=ICONS / "preview.png")


if __name__ == "__main__":
    main()
