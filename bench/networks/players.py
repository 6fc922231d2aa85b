"""A person with a device in the lab, and a browser on it. One page serves case after case."""

import shlex
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright

from bench.networks.lab import SITE, Device
from bench.networks.servers import URL
from game.cli.commands.checks import find_chromium
from harness.browsers import FLAGS, Visitors
from harness.room.faults import kill
from harness.room.party import LIGHT, enter, wait_until_seated

_PROBE = Path(__file__).with_name("probe.js").read_text("utf-8")
_FLAGS = [
    *(flag for flag in FLAGS if not flag.startswith(("--host-resolver-rules", "--allow-loopback"))),
    f"--host-resolver-rules=MAP * ~NOTFOUND,EXCLUDE {SITE.rpartition('.')[0]}.*",
    "--no-proxy-server",
    "--ignore-certificate-errors",  # the lab's coturn signs its own
]


class Player:
    def __init__(self, playwright: Playwright, folder: Path, name: str, device: Device) -> None:
        self.name, self.device = name, device
        self._playwright = playwright
        self._storage: Any = None
        # Playwright stays outside, and talks to the browser through a pipe.
        self._program = folder / name
        command = shlex.join([*device.prefix, find_chromium() or playwright.chromium.executable_path])
        self._program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        self._program.chmod(0o755)

    def launch(self, route: str = "#/") -> None:
        self.browser = self._playwright.chromium.launch(executable_path=self._program, args=_FLAGS)
        self._visitors = Visitors(self.browser, URL)
        self.page = self._visitors.open(route, script=_PROBE, storage_state=self._storage, **LIGHT)

    def remember(self) -> None:
        """Keep what the browser has stored for its next launch, as a real profile does."""
        self._storage = self.page.context.storage_state()

    def kill(self) -> float:
        return kill(self.browser)

    def crashes(self) -> list[str]:
        return [fault for fault in self._visitors.faults() if "Traceback" in fault or "uncaught" in fault]

    def go_home(self) -> None:
        self.page.evaluate("location.hash = '#/'")
        self.page.get_by_test_id("game-fireworks").wait_for()

    def come_to_the_door(self, game: str) -> None:
        self.page.evaluate("(game) => location.hash = `#/${game}`", game)
        enter(self.page, self.name)

    def create(self) -> str:
        self.page.get_by_test_id("create-room").click()
        return self.page.get_by_test_id("room-code").get_attribute("data-value") or ""

    def knock(self, code: str) -> float:
        """Returns when Join was pressed."""
        self.page.get_by_test_id("join-code").fill(code)
        self.page.get_by_test_id("join-room").click()
        return float(self.page.evaluate("probe.submitted"))

    def join(self, code: str) -> float:
        """Returns the seconds from pressing Join until the page shows its own seat."""
        began = self.knock(code)
        wait_until_seated(self.page)
        return self.seconds_until("seated", self.name, began)

    def come_back(self) -> None:
        """On a room's link, which may ask for the nickname first."""
        self.page.locator("[data-testid=enter], [data-testid=player][data-me]").first.wait_for(
            state="attached"
        )
        if self.page.get_by_test_id("enter").is_visible():
            enter(self.page, self.name)
        wait_until_seated(self.page)

    def changes(self, what: str, since: float) -> list[tuple[float, str]]:
        noted = self.page.evaluate("probe.changes")
        return [(time - since, value) for time, kind, value in noted if kind == what and time >= since]

    def seconds_until(self, what: str, value: str, since: float) -> float:
        find = "([w, v, s]) => probe.changes.find(([t, what, value]) => t >= s && what === w && value === v)"
        found = self.page.wait_for_function(find, arg=[what, value, since], polling=200).json_value()
        return float(found[0] - since)

    def story(self) -> str:
        """What the page has lately shown, for a case that fails."""
        noted = self.page.evaluate("probe.changes.slice(-12)") if self.browser.is_connected() else []
        return " ".join(f"{time % 1000:.1f}:{what}={value}" for time, what, value in noted)

    def last_welcome(self) -> float:
        return float(self.page.evaluate("probe.welcomes.at(-1) ?? 0"))
