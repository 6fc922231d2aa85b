from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium.webdriver import Keys

from e2e.shipping.engines import WebKit, firefox, webkit
from harness.fruitbox.play import DIGITS, apples, boxes
from harness.paletteduck import play as duck
from harness.room.party import LIGHT, Party, player

pytestmark = pytest.mark.crowded

NO_WEBRTC = Path(__file__).with_name("no_webrtc.js").read_text("utf-8")


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_move_in_each_game(engine, site, visitors):
    with engine() as tab:
        guesses_in_a_room_with_chromium(tab, site, visitors)
        plays_the_solo_games(tab)
        assert tab.run("faults") == []


def plays_the_solo_games(tab):
    tab.run("location.hash = '#/fruit-box'")
    tab.click("start")
    tab.until(f"{DIGITS}.length > 0")
    rows, board = tab.run(DIGITS), tab.box("board")
    move, cell = boxes(rows)[0], board["width"] / len(rows[0])
    tab.trace(
        *[
            (board["x"] + (x + by) * cell, board["y"] + (y + by) * cell)
            for x, y, by in ((*move[:2], 0.2), (*move[2:], -0.2))
        ]
    )
    tab.until(f"document.querySelector('[data-testid=score]').textContent == {len(apples(rows, move))}")

    for control in ("home-link", "game-fireworks", "solo", "drop"):
        tab.click(control)
    tab.until("JSON.parse(document.querySelector('[data-testid=box]').dataset.pile).length === 1")

    tab.run("location.hash = '#/telephone'")
    for control in ("together", "start", "cover"):
        tab.click(control)
    tab.type("line-box", "A cat")
    tab.until("document.querySelector('[data-testid=line-box]').value === 'A cat'")
    for control in ("done", "cover"):
        tab.click(control)
    tab.until("document.querySelector('[data-job=draw]')?.textContent.includes('A cat')")


def guesses_in_a_room_with_chromium(tab, site, visitors):
    """Firefox plays over real WebRTC. The nickname is typed without waiting for Python."""
    stand_in = f"(() => {{{NO_WEBRTC}}})()" if isinstance(tab, WebKit) else "null"
    party = Party(visitors, "paletteduck")
    host = party.create("Ann", **LIGHT)
    host.evaluate(stand_in)
    tab.open(f"{site.url}#/room/{party.code}")
    tab.run(stand_in)
    tab.type("nickname", "Fox")
    for control in ("enter", "ready"):
        tab.click(control)
    host.get_by_test_id("start-game").click()
    word = duck.choose(host)
    duck.draw(host, duck.SQUARE)
    tab.until("!!document.querySelector('[data-phase=drawing]')")
    tab.type("guess", word + Keys.ENTER)
    expect(player(host, "Fox")).to_have_attribute("data-points", "300")
    visitors.close()
