"""What is done at each stop of the tour: the measuring, the screenshots and their contact sheets."""

import base64
import shutil
import subprocess
from collections.abc import Sequence

from playwright.sync_api import Page

from game.cli.project import cache
from harness.tour.looking import SIZES, Fault, Size, look_over

FOLDER = cache() / "tour"


class Camera:
    def __init__(self, languages: Sequence[str], larger: bool) -> None:
        shutil.rmtree(FOLDER, ignore_errors=True)
        FOLDER.mkdir(parents=True)
        self._languages, self._sizes = languages, SIZES if larger else SIZES[:1]
        self.faults = 0

    def stop(self, page: Page, name: str) -> None:
        """Leaves one sheet, with a column for each language and a row for each window."""
        session, files = page.context.new_cdp_session(page), []

        def shoot(size: Size, language: str, faults: list[Fault]) -> None:
            for fault in faults:
                print(f"{name}, {fault}", flush=True)
            shot = session.send("Page.captureScreenshot", {"format": "jpeg", "quality": 90})
            files.append(FOLDER / f"{name} {language} {size[0]}.jpg")
            files[-1].write_bytes(base64.b64decode(shot["data"]))

        self.faults += len(look_over(page, self._languages, self._sizes, shoot))
        if shutil.which("montage"):
            layout = ["-tile", f"{len(self._languages)}x", "-geometry", "667x568>+4+4", "-background", "#444"]
            subprocess.run(["montage", *files, *layout, FOLDER / f"sheet-{name}.jpg"], check=True)
