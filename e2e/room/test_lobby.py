import re

from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.browsers import PHONE, PLAIN_HOST
from harness.room.party import (
    Party,
    enter,
    expect_failure,
    expect_notice,
    expect_owner,
    player,
    wait_until_seated,
)

MARKUP = "<img src=x>"
AS_KOREAN_KEYS = str.maketrans("ACDEFGHJKMNPRTUWXY", "ㅁㅊㅇㄷㄹㅎㅗㅓㅏㅡㅜㅔㄱㅅㅕㅈㅌㅛ")
WAKE_LOCKS = """
window.locks = [];
const request = async () => {
  locks.push({released: false, release() { this.released = true; }});
  return locks.at(-1);
};
Object.defineProperty(navigator, "wakeLock", {value: {request}});
"""
SHARE_SHEET = "navigator.share = async (what) => { window.shared = what; };"


def test_the_way_in_refuses_bad_input_and_loads_the_network_only_for_a_room(visitors):
    page = visitors.open("#/fireworks", script=WAKE_LOCKS + SHARE_SHEET, permissions=["clipboard-read"])
    fetched = "performance.getEntriesByType('resource').map((entry) => entry.name).join()"
    enter(page, "   ")
    expect_failure(page, "nickname-empty")
    enter(page, "가" * 17)
    expect_failure(page, "nickname-too-long")
    expect(page.get_by_test_id("nickname")).to_have_value("가" * 17)
    assert_accessible(page)
    enter(page, "👨‍👩‍👧" * 2 + "가" * 14)
    page.get_by_test_id("join-code").fill("ABC")
    page.keyboard.press("Enter")
    expect_failure(page, "bad-code")
    assert_accessible(page)
    assert not re.search("peerjs|bridge|segno|micropip", page.evaluate(fetched))

    page.get_by_test_id("create-room").click()
    link = f"{visitors.url}#/room/{page.get_by_test_id('room-code').inner_text()}"
    expect(page).to_have_url(link)
    expect(page.get_by_test_id("lobby-hint")).to_contain_text("No friends are playing yet")
    expect(page.get_by_test_id("add-duck")).to_have_count(0)
    expect(page.get_by_test_id("room-qr")).to_have_attribute("data-value", link)
    assert re.search(r"segno\.zip", page.evaluate(fetched))
    page.get_by_test_id("copy-link").click()
    expect(page.get_by_test_id("invite-note")).to_have_text("Link copied.")
    assert page.evaluate("navigator.clipboard.readText()") == link
    page.get_by_test_id("share").click()
    page.wait_for_function("(link) => window.shared?.url === link", arg=link)
    page.get_by_test_id("enlarge").click()
    assert_accessible(page)
    page.keyboard.press("Escape")

    # The browser takes the wake lock away from a hidden page.
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => locks.length === 2 && !locks[1].released")
    page.get_by_test_id("home-link").click()
    page.wait_for_function("() => locks.every((lock) => lock.released)")
    page.goto(visitors.url + "#/paletteduck")
    expect(page.get_by_test_id("nickname")).to_have_value("👨‍👩‍👧" * 2 + "가" * 14)


def test_a_lobby_from_joining_by_keyboard_to_switching_game(visitors):
    party = Party(visitors, "fireworks")
    host = party.create(MARKUP, **PHONE)
    guest = party.open("#/paletteduck")
    guest.get_by_test_id("nickname").focus()
    guest.keyboard.type(MARKUP + "\n")
    expect(guest.get_by_test_id("create-room")).to_be_focused()
    guest.keyboard.press("Tab")
    guest.keyboard.type(f"{party.code[:3]} - {party.code[3:]}".translate(AS_KOREAN_KEYS) + "\n")
    wait_until_seated(guest)
    twin = f"{MARKUP} 2"
    for page in (host, guest):
        expect(page.locator("[data-testid=player] bdi")).to_have_text([MARKUP, twin])
        expect(page.locator("[data-testid=player] img")).to_have_count(0)
        expect_owner(page, MARKUP)
    expect(guest.locator("html")).to_have_attribute("data-theme", "fireworks")
    expect(guest.locator("[data-testid=remove]:visible, [data-testid=lock]:visible")).to_have_count(0)

    expect_notice(guest, "renamed")

    start = host.get_by_test_id("start-game")
    expect(start).to_be_disabled()
    expect(host.get_by_test_id("lobby-hint")).to_have_text(f"Waiting for {twin} to get ready.")
    assert_accessible(host)
    player(host, twin).get_by_test_id("bench").tap()
    expect(player(guest, twin)).to_have_attribute("data-state", "watching")
    expect(start).to_be_enabled()
    expect_notice(guest, "benched")
    guest.get_by_test_id("remedy").press("Enter")
    expect(start).to_be_disabled()
    guest.get_by_test_id("ready").press("Space")
    expect(player(guest, twin)).to_have_attribute("data-state", "ready")
    assert_accessible(guest)
    start.tap()

    expect(guest.get_by_test_id("box")).to_be_visible()
    expect(guest.locator("[data-testid=player] bdi")).to_have_text([MARKUP, twin])
    host.get_by_test_id("room-menu").tap()
    assert_accessible(host)
    host.get_by_test_id("end-game").tap()
    assert_accessible(host)
    host.get_by_test_id("confirm").tap()
    host.get_by_test_id("leave").tap()
    host.get_by_test_id("switch-paletteduck").tap()
    expect(guest.locator("html")).to_have_attribute("data-theme", "paletteduck")
    host.get_by_test_id("add-duck").tap()
    expect(player(guest, "Duck").locator(".avatar")).to_have_attribute("data-face", "🦆")
    expect(guest.get_by_test_id("add-duck")).to_be_hidden()
    expect(host.get_by_test_id("duck-strength-2")).to_be_checked()
    host.get_by_test_id("duck-strength-3").tap()
    expect(host.locator(".room-computer")).to_contain_text("as soon as it can")
    assert_accessible(host)
    player(host, "Duck").get_by_test_id("remove").tap()
    expect(player(guest, "Duck")).to_have_count(0)
    party.pages.append(guest)
    party.start()
    expect(guest.get_by_test_id("sheet")).to_be_visible()

    guest.get_by_test_id("room-menu").click()
    guest.get_by_test_id("leave-room").click()
    guest.get_by_test_id("confirm").click()
    expect(player(host, twin)).to_have_count(0, timeout=3000)
    expect(host.get_by_test_id("room-news")).to_have_text(f"{twin} left.")


def test_a_room_on_plain_http(visitors, site):
    party = Party(visitors, "fireworks", site.url.replace("127.0.0.1", PLAIN_HOST))
    host, guest = party.create("Ann"), party.join("Bo", **PHONE)
    assert guest.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    guest.evaluate("addEventListener('copy', () => { window.copied = getSelection().toString(); })")
    guest.get_by_test_id("copy-link").tap()
    expect(guest.get_by_test_id("invite-note")).to_have_text("Link copied.")
    assert guest.evaluate("copied") == f"{party.url}#/room/{party.code}"
    guest.get_by_test_id("enlarge").tap()
    expect(guest.locator("dialog .room-qr")).to_have_attribute("data-value", guest.url)
    guest.get_by_test_id("dismiss").tap()
    party.start()
    host.get_by_test_id("drop").click()
    expect(guest.get_by_test_id("drop")).to_be_enabled()
