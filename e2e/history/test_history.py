from playwright.sync_api import expect

from game.core.history import PastGame, Player
from harness.access import assert_accessible
from harness.browsers import PHONE, wait_until_ready
from harness.history import download_results, lesson, stock
from harness.paletteduck.play import SQUARE, choose, draw, order
from harness.room.party import Party

ANDROID = "Mozilla/5.0 (Linux; Android 14; Pixel 8) AppleWebKit/537.36 Chrome/126.0.0.0 Mobile Safari/537.36"
# As Chrome on Android does with a zip.
REFUSES_TO_SHARE = """
navigator.canShare = () => true;
navigator.share = () => Promise.reject(new DOMException("Permission denied", "NotAllowedError"));
"""
IN_AN_APP = "Object.defineProperty(navigator, 'userAgent', { value: navigator.userAgent + ' KAKAOTALK' })"
NEARLY_FULL = "StorageManager.prototype.estimate = async () => ({ quota: 1e9, usage: 0.999e9 })"
FIREWORKS = PastGame("fireworks", (Player(0, "Ann", 300), Player(1, "Bo", 900)), score=1560)


def test_past_games_are_looked_at_downloaded_and_deleted_offline(visitors):
    context = visitors.context(**PHONE, user_agent=ANDROID, service_workers="allow", timezone_id="UTC")
    context.add_init_script(REFUSES_TO_SHARE)
    page, taught = context.new_page(), lesson(4, size=4)
    stock(page, visitors.url, [taught, FIREWORKS])
    page.goto(visitors.url)
    page.locator("html[data-offline-ready]").wait_for(state="attached")
    context.set_offline(True)
    page.reload()
    wait_until_ready(page)
    page.get_by_test_id("history-link").click()
    games = page.get_by_test_id("past-game")
    expect(games).to_contain_text(["Fireworks", "3B"])
    expect(page.get_by_test_id("back-up")).to_be_visible()
    assert_accessible(page)

    games.last.click()
    expect(page.get_by_test_id("gallery-picture").locator("img:visible")).to_have_count(4)
    expect(page.get_by_test_id("place")).to_contain_text([each.name for _, each in taught.places()])
    assert_accessible(page)
    name, rows, pictures = download_results(page)
    assert (name, len(pictures)) == ("3B-Week 4-2026-03-02.zip", 4)
    assert [row[1:3] for row in rows[1:]] == [(each.name, each.points) for _, each in taught.places()]
    assert {"=1+1", "007"} < {row[1] for row in rows}

    page.evaluate(IN_AN_APP)
    page.get_by_test_id("save-results").click()
    page.get_by_test_id("share-file").click()
    expect(
        page.get_by_test_id("cannot-save").get_by_text("open the site in Chrome or Safari")
    ).to_be_visible()
    page.get_by_test_id("dismiss").click()

    page.get_by_test_id("delete-game").click()
    page.get_by_test_id("confirm").click()
    expect(games).to_contain_text(["Fireworks"])
    expect(games).to_have_count(1)
    page.evaluate("location.hash = '#/history/G0'")
    expect(page.get_by_test_id("no-such-game")).to_be_visible()


def test_games_keep_themselves_and_a_full_device_says_so(visitors):
    page = visitors.open("#/paletteduck")
    devtools, origin = page.context.new_cdp_session(page), visitors.url.rstrip("/")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.get_by_test_id("solo").click()
    word = choose(page)
    draw(page, SQUARE)
    order(page, "finish-game")
    expect(page.get_by_test_id("error")).to_have_attribute("data-value", "history-not-kept")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 10**9})
    page.get_by_test_id("retry").click()
    page.get_by_test_id("again").click()

    party = Party(visitors, "fireworks")
    page.evaluate("location.hash = '#/fireworks'")
    party.create_on(page, "Ann")
    party.start()
    for control in ("room-menu", "end-game", "confirm", "again"):
        page.get_by_test_id(control).click()

    other_tab = page.context.new_page()
    other_tab.add_init_script(NEARLY_FULL)
    other_tab.goto(visitors.url + "#/history")
    expect(other_tab.get_by_test_id("short-of-space")).to_be_visible()
    expect(other_tab.get_by_test_id("past-game")).to_contain_text(["Fireworks", "PaletteDuck"])
    other_tab.get_by_test_id("past-game").last.click()
    expect(other_tab.get_by_test_id("exhibit")).to_contain_text([word])
