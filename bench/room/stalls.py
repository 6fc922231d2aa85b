"""The longest task on a slow host, from its lobby through a game of each kind and back.

The peer is 3 s of silence, which is about when guests give their host up.
"""

from collections.abc import Callable, Iterator
from random import Random
from statistics import median

from playwright.sync_api import Page, expect, sync_playwright

from bench.frames.fireworks import longest_chain
from bench.result import Result
from bench.tasks import slowed
from game.cli.project import Problem
from harness.browsers import PHONE, Visitors, launch, served_site
from harness.fireworks import play as fireworks
from harness.fireworks.staging import stage
from harness.paletteduck import play as duck
from harness.room.party import LIGHT, Party, expect_host

RUNS = 3
SLOWDOWN = 6
SILENCE = 3000
STROKES = 12

# Tasks that follow each other can keep a timer waiting for longer than any one of them takes.
WATCH = """() => {
    let seen = { task: 0, wait: 0 }, last = performance.now();
    new PerformanceObserver(tasks => {
        for (const { duration } of tasks.getEntries()) seen.task = Math.max(seen.task, duration);
    }).observe({ type: "longtask" });
    setInterval(() => { seen.wait = Math.max(seen.wait, -last + (last = performance.now())); }, 20);
    window.longest = async () => {
        await new Promise(done => requestAnimationFrame(() => setTimeout(done, 50)));
        return [seen, seen = { task: 0, wait: 0 }][0];
    };
}"""

# A game is played by a generator, which names each part once it is over.
Parts = Iterator[str]


def _press(page: Page, *test_ids: str) -> None:
    for test_id in test_ids:
        page.get_by_test_id(test_id).click()


def _lobby(party: Party) -> Page:
    guest = party.join("Bo", **LIGHT)
    guest.get_by_test_id("chat").fill("hello")
    _press(guest, "send-chat")
    expect(party.host.get_by_test_id("chat-line")).to_have_count(1)
    return guest


def _fireworks(party: Party) -> Parts:
    host, guest = party.host, _lobby(party)
    yield "lobby"
    party.start()
    host.locator("[data-testid=drop]:enabled").wait_for()
    host.wait_for_timeout(2000)  # a player aims, and pictures and music are made ready
    yield "start"
    _press(host, "room-menu", "end-game", "confirm")
    host.get_by_test_id("again").wait_for()
    chain = longest_chain()
    stage(host, chain.before, chain.size, chain.x)
    _press(host, "again")
    host.locator("[data-testid=drop]:enabled").wait_for()
    host.wait_for_timeout(1000)
    yield "again, from a full box"
    turn = fireworks.number(host, "turn")
    _press(host, "drop")
    fireworks.wait_for_rest(party.pages, turn)
    fireworks.wait_for_rest(party.pages, fireworks.drop(guest, 100))
    yield "drops"
    _press(host, "room-menu", "end-game", "confirm")
    host.get_by_test_id("again").wait_for()
    host.wait_for_timeout(1500)
    yield "result"
    _press(host, "leave")
    host.get_by_test_id("lobby").wait_for()
    yield "lobby again"


def _scribble(page: Page) -> None:
    between = Random(0).uniform
    for _ in range(STROKES):
        duck.draw(page, [(between(200, 1400), between(200, 1000)) for _ in range(4)])
    page.keyboard.press("KeyF")
    duck.draw(page, [(20, 20)])
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+y")


def _paletteduck(party: Party) -> Parts:
    host, guest = party.host, _lobby(party)
    host.get_by_test_id("rounds").fill("1")
    _press(host, "add-duck")
    yield "lobby"
    party.start()
    host.get_by_test_id("word-choice").first.wait_for()
    yield "start"
    for drawer, guesser, part in ((host, guest, "drawing"), (guest, host, "guessing")):
        word = duck.choose(drawer, [guesser])
        _scribble(drawer)
        duck.guess(guesser, "wrong")
        duck.guess(guesser, word)
        host.wait_for_timeout(1500)  # the duck looks
        _end_turn(host)
        yield part
    duck.wait_for_phase(host, "drawing")
    host.wait_for_timeout(4000)
    _end_turn(host)
    yield "the duck's turn"
    host.get_by_test_id("podium").wait_for()
    host.wait_for_timeout(2000)
    yield "podium"
    _press(host, "to-lobby")
    host.get_by_test_id("lobby").wait_for()
    yield "lobby again"


def _end_turn(host: Page) -> None:
    if host.get_by_test_id("layout").get_attribute("data-phase") == "drawing":
        duck.order(host, "skip-turn")
    duck.wait_for_phase(host, "result")


GAMES: dict[str, Callable[[Party], Parts]] = {"fireworks": _fireworks, "paletteduck": _paletteduck}


def _play(party: Party) -> dict[str, dict[str, float]]:
    """For each part of the game, the longest `task` and the longest `wait` of a timer."""
    party.host.evaluate(WATCH)
    with slowed(party.host, SLOWDOWN):
        parts = {f"{party.game}, {p}": party.host.evaluate("longest()") for p in GAMES[party.game](party)}
    expect_host(party.pages[1], "Ann")
    return parts


def run(*games: str) -> Result:
    if unknown := set(games) - GAMES.keys():
        raise Problem(f"The benchmark stalls has no part {min(unknown)}; choose from {', '.join(GAMES)}.")
    longest_chain()  # takes seconds, and is kept
    runs = [dict[str, dict[str, float]]() for _ in range(RUNS)]
    with served_site() as site, sync_playwright() as playwright, launch(playwright) as browser:
        for parts in runs:
            for game in games or GAMES:
                visitors = Visitors(browser, site.url)
                party = Party(visitors, game)
                party.create("Ann", **PHONE, device_scale_factor=3)
                parts |= _play(party)
                visitors.close()
    longest = [max(part["task"] for part in parts.values()) for parts in runs]
    notes = [
        f"390×844 at pixel ratio 3, CPU slowed {SLOWDOWN}× (target: 0.15×)",
        f"the median of: {', '.join(f'{task:.0f}' for task in longest)} ms",
    ]
    for name in runs[0]:
        task, wait = (median(parts[name][kind] for parts in runs) for kind in ("task", "wait"))
        notes.append(f"{name}: a task of {task:.0f} ms, and a timer waited {wait:.0f} ms")
    return Result(median(longest), SILENCE, "ms", "\n".join(notes))
