"""From the way in to a lobby of two, through both games and out again."""

import re

from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.browsers import PHONE
from harness.fireworks.staging import RUN
from harness.paletteduck.play import digest
from harness.room.party import (
    Party,
    choose,
    enter,
    expect_failure,
    expect_notice,
    expect_owner,
    player,
    wait_until_seated,
)
from harness.touch import Fingers

MARKUP = "<img src=x>"
TWIN = f"{MARKUP} 2"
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
SMALL_SHEET = "from game.web.room.lobby import doodles; doodles.MAX_DOODLES = 1"
FIRST_SCREEN = (
    "room-code",
    "room-qr",
    "copy-link",
    "add-duck",
    "switch-fireworks",
    "mode-everyone",
    "rounds",
)
INK = """([x, y]) => {
  const copy = new OffscreenCanvas(1, 1).getContext("2d");
  const sheet = document.querySelector("[data-testid=doodle-sheet]");
  copy.drawImage(sheet, -x * sheet.width, -y * sheet.height);
  return copy.getImageData(0, 0, 1, 1).data[3] > 0;
}"""
TOP, BOTTOM, LEFT, RIGHT, MIDDLE = (0.5, 0.1), (0.5, 0.7), (0.1, 0.4), (0.9, 0.4), (0.5, 0.4)
ANNS, BOS = (0.3, 0.4), (0.5, 0.6)


def refuse_bad_input_then_make_a_room_and_leave_it(page, url):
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
    assert not re.search("peerjs|bridge|qrcodegen|micropip", page.evaluate(fetched))

    page.get_by_test_id("create-room").click()
    code = page.get_by_test_id("room-code").inner_text()
    expect(page).to_have_url(f"{url}#/room/{code}")
    link = f"{page.url}/fireworks"
    expect(page.get_by_test_id("lobby-hint")).to_contain_text("No friends are playing yet")
    expect(page.get_by_test_id("add-duck")).to_have_count(0)
    expect(page.get_by_test_id("room-qr")).to_have_attribute("data-value", link)
    assert re.search(r"qrcodegen\.zip", page.evaluate(fetched))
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
    page.go_back()
    page.get_by_test_id("dismiss").click()
    expect(page.get_by_test_id("lobby")).to_be_visible()
    page.get_by_test_id("home-link").click()
    expect(page.get_by_role("dialog")).to_contain_text("Leave your room?")
    page.get_by_test_id("confirm").click()
    page.wait_for_function("() => locks.every((lock) => lock.released)")
    page.go_back()
    expect(page.get_by_test_id("room-code")).to_have_text(code)
    page.goto(url + "#/fireworks")
    expect(page.get_by_test_id("nickname")).to_have_value("👨‍👩‍👧" * 2 + "가" * 14)


def sheet(page):
    return page.get_by_test_id("doodle-sheet")


def on_screen(page, *places):
    box = sheet(page).bounding_box()
    return [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in places]


def expect_ink(pages, place, inked=True):
    for page in pages:
        page.wait_for_function(f"(place) => ({INK})(place) === {str(inked).lower()}", arg=place, polling=50)


def come_to_the_sheet(page):
    expect(page.get_by_test_id("doodles")).not_to_have_attribute("aria-busy", "true")
    sheet(page).evaluate("(sheet) => sheet.scrollIntoView({block: 'center'})")


def doodle(ann, bo):
    """Ann has a mouse and the controls, and Bo a finger."""
    pages, fingers = (ann, bo), Fingers(bo)

    come_to_the_sheet(bo)
    height = sheet(bo).bounding_box()["y"]
    fingers.drag(*on_screen(bo, TOP, MIDDLE, BOTTOM))
    bo.wait_for_function(
        "([sheet, was]) => sheet.getBoundingClientRect().y > was + 50",
        arg=[sheet(bo).element_handle(), height],
    )
    bo.get_by_test_id("start-doodling").tap()
    assert not bo.evaluate(INK, BOS), "a finger that scrolled has drawn"

    for page in pages:
        come_to_the_sheet(page)
    across, down = on_screen(ann, LEFT, MIDDLE, RIGHT), on_screen(bo, TOP, MIDDLE, BOTTOM)
    ann.mouse.move(*across[0])
    ann.mouse.down()
    fingers.press(down[0])
    for mouse, finger, reached in zip(across[1:], down[1:], (ANNS, BOS), strict=True):
        ann.mouse.move(*mouse)
        fingers.move(finger)
        expect_ink(pages, reached)  # before either has lifted
    ann.mouse.up()
    fingers.lift()
    expect_ink(pages, (0.88, 0.4))
    both = digest(sheet(ann))
    assert digest(sheet(bo)) == both

    expect(bo.get_by_test_id("wipe-doodles")).to_be_hidden()
    choose(ann, TWIN, "mute")
    expect_ink(pages, BOS, inked=False)
    expect_ink(pages, ANNS)
    expect(bo.get_by_test_id("doodles")).to_contain_text("can’t doodle")
    come_to_the_sheet(bo)
    fingers.drag(*on_screen(bo, (0.1, 0.8), (0.3, 0.8)))
    choose(ann, TWIN, "mute")
    expect_ink(pages, BOS)
    bo.get_by_test_id("home-link").tap()  # unasked, since he can come back to all that he had
    expect(player(ann, TWIN)).to_have_count(0)
    bo.go_back()
    wait_until_seated(bo)
    come_to_the_sheet(bo)
    expect_ink(pages, BOS)
    assert digest(sheet(ann)) == digest(sheet(bo)) == both

    bo.evaluate(RUN, SMALL_SHEET)
    come_to_the_sheet(ann)
    ann.mouse.click(*on_screen(ann, TOP)[0])
    expect(bo.get_by_test_id("doodle-note")).to_contain_text("The sheet is full")
    ann.get_by_test_id("wipe-doodles").click()
    for place in (ANNS, BOS):
        expect_ink(pages, place, inked=False)
    expect(bo.get_by_test_id("doodle-note")).to_be_hidden()


def expect_one_screen(owner):
    for width, height in ((390, 720), (1366, 680)):
        owner.set_viewport_size({"width": width, "height": height})
        owner.get_by_test_id("room-code").evaluate("(code) => code.closest('.lobby-panels').scrollTo(0, 0)")
        for part in (*map(owner.get_by_test_id, (*FIRST_SCREEN, "draw-time")), player(owner, TWIN)):
            expect(part).to_be_in_viewport(ratio=0.99)


def test_a_lobby_from_the_way_in_to_leaving(visitors):
    party = Party(visitors, "fireworks")
    host = party.open("#/fireworks", WAKE_LOCKS + SHARE_SHEET, permissions=["clipboard-read"])
    guest = party.open("#/paletteduck", **PHONE)
    refuse_bad_input_then_make_a_room_and_leave_it(host, visitors.url)
    party.create_on(host, MARKUP)
    guest.get_by_test_id("nickname").focus()
    guest.keyboard.type(MARKUP + "\n")
    expect(guest.get_by_test_id("create-room")).to_be_focused()
    guest.keyboard.press("Tab")
    guest.keyboard.type(f"{party.code[:3]} - {party.code[3:]}".translate(AS_KOREAN_KEYS) + "\n")
    wait_until_seated(guest)
    for page in (host, guest):
        expect(page.locator("[data-testid=player] bdi")).to_have_text([MARKUP, TWIN])
        expect(page.locator("[data-testid=player] img")).to_have_count(0)
        expect_owner(page, MARKUP)
    expect(guest.locator("html")).to_have_attribute("data-theme", "fireworks")
    expect(player(guest, MARKUP).get_by_test_id("player-menu")).to_be_hidden()
    expect(guest.get_by_test_id("lock")).to_be_hidden()
    expect_notice(guest, "renamed")

    start = host.get_by_test_id("start-game")
    expect(start).to_be_disabled()
    expect(host.get_by_test_id("lobby-hint")).to_have_text(f"Waiting for {TWIN} to get ready.")
    player(host, TWIN).get_by_test_id("player-menu").press("Enter")
    assert_accessible(host)
    host.keyboard.press("Tab")
    expect(host.get_by_role("button", name=f"Move {TWIN} to the watchers")).to_be_focused()
    host.keyboard.press("Enter")
    expect(player(guest, TWIN)).to_have_attribute("data-state", "watching")
    expect(start).to_be_enabled()
    expect_notice(guest, "benched")
    guest.get_by_test_id("remedy").press("Enter")
    expect(start).to_be_disabled()
    doodle(host, guest)
    host.get_by_test_id("lock").check()
    expect(guest.get_by_test_id("locked")).to_be_visible()
    for control in ("home-link", "confirm"):
        guest.get_by_test_id(control).tap()
    expect(player(host, TWIN)).to_have_count(0)
    guest.go_back()
    wait_until_seated(guest)
    guest.get_by_test_id("ready").press("Space")
    expect(player(guest, TWIN)).to_have_attribute("data-state", "ready")
    assert_accessible(guest)
    start.click()

    expect(guest.get_by_test_id("box")).to_be_visible()
    expect(guest.locator("[data-testid=player] bdi")).to_have_text([MARKUP, TWIN])
    guest.set_viewport_size({"width": 320, "height": 568})
    strip = guest.locator(".players ul")
    assert strip.evaluate("(list) => (list.scrollLeft = 60, list.scrollLeft)")
    smiley = guest.get_by_test_id("react").bounding_box()
    assert smiley["x"] + smiley["width"] <= strip.bounding_box()["x"]
    host.get_by_test_id("room-menu").click()
    assert_accessible(host)
    host.get_by_test_id("end-game").click()
    assert_accessible(host)
    for control in ("confirm", "leave", "switch-paletteduck"):
        host.get_by_test_id(control).click()
    expect(guest.locator("html")).to_have_attribute("data-theme", "paletteduck")
    expect_one_screen(host)
    host.get_by_test_id("add-duck").click()
    expect(player(guest, "Duck").locator(".avatar")).to_have_attribute("data-face", "🦆")
    expect(guest.get_by_test_id("add-duck")).to_be_hidden()
    expect(host.get_by_test_id("duck-strength-2")).to_be_checked()
    host.get_by_test_id("duck-strength-3").click()
    expect(host.locator(".room-computer")).to_contain_text("as soon as it can")
    assert_accessible(host)
    guest.get_by_test_id("watch").tap()
    expect(player(host, TWIN)).to_have_attribute("data-state", "watching")
    start.click()

    expect_notice(guest, "watching")
    for control in ("close-notice", "room-menu", "play"):
        guest.get_by_test_id(control).tap()
    expect(player(host, TWIN)).not_to_have_attribute("data-watching", "")
    for control in ("room-menu", "leave-room", "confirm"):
        guest.get_by_test_id(control).tap()
    expect(player(host, TWIN)).to_have_count(0, timeout=3000)
    expect(host.get_by_test_id("room-news")).to_have_text(f"{TWIN} left.")
