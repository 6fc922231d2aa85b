"""Run: python -m scripts.tour [WALK…] [--languages CODE…]. docs/languages.md says what it does."""

import argparse
import sys

from playwright.sync_api import Error, sync_playwright

from game.core.shell.languages import LANGUAGES
from harness.browsers import Visitors, launch, served_site
from harness.tour.walks import WALKS
from scripts.tour.camera import FOLDER, Camera


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("walks", nargs="*", help=f"any of {', '.join(WALKS)}")
    parser.add_argument("--languages", nargs="*", choices=LANGUAGES, default=list(LANGUAGES))
    parser.add_argument("--small-only", action="store_true", help="leave out the larger windows")
    asked = parser.parse_args()
    if unknown := set(asked.walks) - WALKS.keys():
        parser.error(f"there is no walk named {unknown.pop()}")
    camera = Camera(asked.languages, larger=not asked.small_only)
    with sync_playwright() as playwright, served_site() as site, launch(playwright) as browser:
        for name in asked.walks or WALKS:
            visitors = Visitors(browser, site.url)
            try:
                WALKS[name](visitors, camera.stop)
            except Error as error:  # the other walks are still worth seeing
                print(f"{name} went no further: {error.message}", flush=True)
                camera.faults += 1
            finally:
                visitors.close()
    print(f"{camera.faults} faults. The sheets are in {FOLDER}.")
    return bool(camera.faults)


sys.exit(main())
