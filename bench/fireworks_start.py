"""The longest stall of a slow host that presses Start Game, beside that of the same host in its lobby."""

from statistics import median

from playwright.sync_api import Page, sync_playwright

from bench.result import Result
from harness.browsers import PHONE, Visitors, launch, served_site
from harness.room.party import LIGHT, Party, expect_host

RUNS = 3
SECONDS = 6
SLOWDOWN = 6

# The longest gap, in milliseconds, between the ticks of a timer that asks for one every 10.
WATCH = """([seconds, press]) => new Promise(done => {
    const began = performance.now();
    let last = began, longest = 0;
    if (press) setTimeout(() => document.querySelector('[data-testid=start-game]').click());
    const timer = setInterval(() => {
        const now = performance.now();
        longest = Math.max(longest, now - last);
        last = now;
        if (now - began > seconds * 1000) clearInterval(timer), done(longest);
    }, 10);
})"""


def stalls(host: Page, guest: Page) -> tuple[float, float]:
    guest.get_by_test_id("ready").click()
    host.locator("[data-testid=start-game]:enabled").wait_for()
    host.context.new_cdp_session(host).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    waiting, starting = (float(host.evaluate(WATCH, [SECONDS, press])) for press in (False, True))
    guest.get_by_test_id("box").wait_for()
    expect_host(guest, "Ann")
    return starting, waiting


def run() -> Result:
    runs = []
    with served_site() as site, sync_playwright() as playwright, launch(playwright) as browser:
        for _ in range(RUNS):
            visitors = Visitors(browser, site.url)
            party = Party(visitors, "fireworks")
            runs.append(
                stalls(party.create("Ann", **PHONE, device_scale_factor=2), party.join("Bo", **LIGHT))
            )
            visitors.close()
    starting, waiting = zip(*runs, strict=True)
    notes = (
        f"the longest stall in {SECONDS} s, 390×844 at pixel ratio 2, CPU slowed {SLOWDOWN}×\n"
        f"the median of: {', '.join(f'{stall:.0f}' for stall in starting)} ms"
    )
    return Result(median(starting), median(waiting), "ms", notes)
