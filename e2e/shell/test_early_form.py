"""The way in, while Python is still on its way."""

import json

from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.browsers import PHONE, wait_until_ready
from harness.room.party import LIGHT, enter, player, wait_until_seated

HELD = """{
  const { instantiateStreaming } = WebAssembly, held = new Promise((resolve) => (window.letGo = resolve));
  WebAssembly.instantiateStreaming = (...given) => held.then(() => instantiateStreaming(...given));
}"""


def without_python(visitors, route, **options):
    """The page, and the function that lets Python come."""
    page = visitors.context(**options).new_page()
    page.add_init_script(HELD)
    page.goto(visitors.url + route, wait_until="commit")
    return page, lambda: page.evaluate("letGo()")


def test_a_name_an_avatar_and_enter_are_kept_and_lead_into_the_room(visitors):
    ann, let_python_come = without_python(visitors, "#/", **LIGHT)
    ann.get_by_test_id("game-fireworks").click()
    field = ann.get_by_test_id("nickname")
    field.fill("x" * 17)
    field.press("Enter")
    field.evaluate("(field) => (window.first = field)")
    let_python_come()
    expect(ann.get_by_test_id("error")).to_have_attribute("data-value", "nickname-too-long")
    expect(ann.get_by_test_id("solo")).to_be_visible()
    assert field.evaluate("(field) => field === first && field === document.activeElement")
    enter(ann, "Ann")
    ann.get_by_test_id("create-room").click()
    code = ann.get_by_test_id("room-code").inner_text()

    options = PHONE | {"locale": "ko-KR", "service_workers": "allow"}
    bo, let_python_come = without_python(visitors, f"#/room/{code.lower()}", **options)
    expect(bo.locator(".way-in-top p")).to_contain_text(code)
    expect(bo.get_by_test_id("enter")).to_contain_text("방")
    assert_accessible(bo)
    enter(bo, "<b>보</b>")
    bo.get_by_test_id("change-avatar").tap()
    let_python_come()
    wait_until_ready(bo)
    assert bo.evaluate("navigator.serviceWorker.getRegistration()") is None  # the line is kept clear
    choice = bo.locator("[data-testid=avatar-choice][aria-pressed=false]").first
    face = choice.inner_text()
    choice.tap()
    wait_until_seated(bo)
    expect(player(ann, "<b>보</b>").locator(".avatar")).to_have_attribute("data-face", face)
    assert json.loads(bo.evaluate("localStorage['madang.nickname']"))["data"] == "<b>보</b>"
    bo.locator("html[data-offline-ready]").wait_for(state="attached")
