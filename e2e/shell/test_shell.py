import pytest
from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.browsers import PHONE, PLAIN_HOST, wait_until_ready
from harness.fruitbox.play import clear_some
from harness.probes import WATCH

BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name,
    { configurable: true, get() { throw new DOMException("denied", "SecurityError"); } });"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }"
CORRUPT = "location.host && localStorage.setItem('madang.settings', '{\"version\": 1, \"da')"


def set_volume(page, percent):
    page.get_by_test_id("volume").click()
    page.get_by_test_id("volume-slider").fill(str(percent))
    expect(page.get_by_test_id("volume")).to_have_attribute("data-value", str(percent))


def test_routes_follow_back_forward_and_reload(visitors):
    page = visitors.open("#/no-such-game")
    assert_accessible(page)
    page.get_by_test_id("game-fruit-box").press("Enter")
    expect(page.get_by_test_id("start")).to_be_visible()
    expect(page).to_have_title("Fruit Box")
    page.go_back()
    expect(page.get_by_test_id("game-fireworks")).to_be_visible()
    page.go_forward()
    page.reload()
    expect(page.get_by_test_id("start")).to_be_visible()


def test_language_comes_from_the_browser_and_settings_are_kept(visitors):
    page = visitors.open(locale="ko-KR")
    expect(page.get_by_role("heading", level=1)).to_have_text("놀이마당")
    page.get_by_test_id("language").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Nori Madang")
    set_volume(page, 25)
    page.reload()
    wait_until_ready(page)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.get_by_test_id("volume")).to_have_attribute("data-value", "25")


@pytest.mark.parametrize("storage", [BLOCKED, FULL, CORRUPT], ids=["blocked", "full", "corrupt"])
def test_bad_storage_falls_back_to_defaults(visitors, storage):
    page = visitors.open(script=storage, locale="fr-FR")
    expect(page.get_by_test_id("volume")).to_have_attribute("data-value", "70")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    set_volume(page, 0)


def test_a_touch_unlocks_sound_and_brings_it_back_after_an_interruption(visitors):
    page = visitors.open(script=WATCH, **PHONE)
    assert page.evaluate("seen.contexts.length") == 0
    for _ in range(2):
        page.get_by_role("heading", level=1).tap()
        page.wait_for_function("() => seen.contexts.length === 1 && seen.contexts[0].state === 'running'")
        assert page.evaluate("seen.contexts[0].suspend().then(() => seen.contexts[0].state)") == "suspended"


def test_an_in_app_browser_with_no_service_worker_or_clipboard_plays(visitors):
    page = visitors.open("#/fruit-box", url=visitors.url.replace("127.0.0.1", PLAIN_HOST), **PHONE)
    assert page.evaluate("['serviceWorker', 'clipboard'].some((name) => name in navigator)") is False
    page.get_by_test_id("start").tap()
    picked = clear_some(page)
    expect(page.get_by_test_id("score")).to_have_text(str(picked))
