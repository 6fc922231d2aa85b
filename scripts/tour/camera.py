"""What is done at each stop of the tour: the measuring, the screenshots and their contact sheets."""

import base64
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Page

from game.cli.project import cache
from game.core.shell.languages import FALLBACK
from harness.browsers import Visitors
from harness.languages import speak

CLIPPING = Path(__file__).with_name("clipping.js").read_text("utf-8")
FOLDER = cache() / "tour"
SMALL = (320, 568)
LARGER = ((390, 844), (844, 390), (1440, 900))
STOPS_A_SHEET = 3


class Camera:
    def __init__(self, languages: Sequence[str], larger: bool) -> None:
        shutil.rmtree(FOLDER, ignore_errors=True)
        FOLDER.mkdir(parents=True)
        self._views = [(code, SMALL) for code in languages] + [(FALLBACK, size) for size in LARGER if larger]
        self._stops: list[str] = []
        self.faults = 0

    def stop(self, visitors: Visitors, page: Page, name: str) -> None:
        """Every page's clock stands still meanwhile, so that the screen stays."""
        pages = [each for context in visitors.contexts for each in context.pages]
        for each in pages:
            each.evaluate("pause()")
        session = page.context.new_cdp_session(page)
        for code, (width, height) in [*self._views, (FALLBACK, SMALL)]:
            speak(page, code)
            page.set_viewport_size({"width": width, "height": height})
            file = FOLDER / f"{name} {code} {width}.jpg"
            if not file.exists():
                for fault in page.evaluate(CLIPPING):
                    print(f"{name}, {code}, {width}×{height}: {fault}", flush=True)
                    self.faults += 1
                shot = session.send("Page.captureScreenshot", {"format": "jpeg", "quality": 90})
                file.write_bytes(base64.b64decode(shot["data"]))
        for each in pages:
            each.evaluate("resume()")
        self._stops.append(name)

    def make_sheets(self, walk: str) -> None:
        """Of the stops since the last call: a row for each, in one sheet of languages and one of sizes."""
        stops, self._stops = self._stops, []
        for first in range(0, len(stops), STOPS_A_SHEET):
            for kind, small in (("languages", True), ("sizes", False)):
                views = [f"{code} {size[0]}" for code, size in self._views if (size == SMALL) == small]
                rows = stops[first : first + STOPS_A_SHEET]
                files = [f"{stop} {view}.jpg" for stop in rows for view in views]
                layout = ["-tile", f"{len(views)}x", "-geometry", "844x568>+4+4", "-background", "#444"]
                if small:
                    layout[3] = "+4+4"
                if files:
                    sheet = f"sheet-{walk}-{kind}-{first // STOPS_A_SHEET + 1}.jpg"
                    subprocess.run(["montage", *files, *layout, sheet], cwd=FOLDER, check=True)
