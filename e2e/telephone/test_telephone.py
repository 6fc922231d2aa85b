"""With MADANG_SHOTS set to a folder, each screen is saved there."""

import os
import struct
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.brokers.serving import served
from harness.browsers import PHONE, Visitors, wait_until_ready
from harness.paletteduck.play import expect_picture, picture
from harness.room.party import Party, player
from harness.telephone.play import CAT, draw, expect_job, finish, has_ink, layout, turn_pages, write
from harness.touch import double_tap

SMALL = PHONE | {"viewport": {"width": 320, "height": 568}}
WITH_KEYBOARD = {"width": 320, "height": 300}
LONG = "<b>A very fat cat</b> who is quite sure that he is a tiger 🐯 and more"
FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name)"
IN_THE_PAGE = """() => {
  const sheets = [...document.styleSheets, ...document.adoptedStyleSheets];
  const rules = sheets.flatMap((sheet) => [...sheet.cssRules]);
  const all = document.documentElement.outerHTML + rules.map((rule) => rule.cssText);
  return ['id="telephone-game"', "telephone.done", ".tel-verdict"].filter((sign) => all.includes(sign));
}"""
PICTURES = "[data-testid=album-page] canvas"


def shoot(page, name):
    if folder := os.environ.get("MADANG_SHOTS"):
        page.screenshot(path=f"{folder}/{name}.png", animations="disabled")


def shoot_wide(page, name):
    if "MADANG_SHOTS" in os.environ:
        page.set_viewport_size({"width": 1440, "height": 900})
        shoot(page, f"{name}-desktop")
        page.set_viewport_size(SMALL["viewport"])


def fits_with_keyboard(page, name, *test_ids):
    page.set_viewport_size(WITH_KEYBOARD)
    for test_id in ("line-box", "done", *test_ids):
        expect(page.get_by_test_id(test_id)).to_be_in_viewport(ratio=1)
    shoot(page, f"{name}-keyboard")
    page.set_viewport_size(SMALL["viewport"])


def lift_cover(page, name):
    expect(page.get_by_test_id("cover")).to_have_attribute("data-value", name)
    for hidden in ("prompt", "sheet", "line-box"):
        expect(page.get_by_test_id(hidden)).to_be_hidden()
    page.get_by_test_id("cover").tap()


def saved(page, kind):
    with page.expect_download() as download:
        page.locator(f"[data-testid=save-{kind}]:visible").click()
    if folder := os.environ.get("MADANG_SHOTS"):
        download.value.save_as(f"{folder}/book.{kind}")
    return Path(download.value.path()).read_bytes()


def test_one_phone_plays_to_the_end_by_touch_with_the_server_stopped_and_through_reloads(browser, site):
    with served(site=site.site) as server, closing(Visitors(browser, server.url)) as visitors:
        page = visitors.open("#/", service_workers="allow", **SMALL)
        page.locator("html[data-offline-ready]").wait_for(state="attached")
        server.stop()
        play_one_phone(page)
        visitors.expect_errors("ERR_CONNECTION_REFUSED", "ERR_FAILED")
        assert visitors.faults() == []


def play_one_phone(page):
    for test_id in ("game-telephone", "together", "add-player", "add-player"):
        page.get_by_test_id(test_id).tap()
    for box, name in zip(
        page.get_by_test_id("player-name").all(), ("Ann", "보라", "Cy", "", "Maximiliana"), strict=True
    ):
        box.fill(name)
    shoot(page, "names")
    page.get_by_test_id("start").tap()
    shoot(page, "cover")
    lift_cover(page, "Ann")
    expect(page.get_by_test_id("line-box")).not_to_have_attribute("placeholder", "…")
    shoot(page, "write")
    shoot_wide(page, "write")
    page.get_by_test_id("idea").tap()
    expect(page.get_by_test_id("line-box")).not_to_have_value("")
    write(page, LONG, "write")
    expect(page.get_by_test_id("line-box")).to_have_value(LONG[:60])
    fits_with_keyboard(page, "write", "idea")
    double_tap(page.get_by_test_id("done"))

    lift_cover(page, "보라")
    expect(page.get_by_test_id("prompt")).to_have_text(LONG[:60])
    expect(page.get_by_test_id("time")).to_be_hidden()
    draw(page, CAT)
    drawn = picture(page)
    page.reload()
    wait_until_ready(page)
    page.get_by_test_id("resume").tap()
    lift_cover(page, "보라")
    expect_picture(page, drawn)
    shoot(page, "draw")
    shoot_wide(page, "draw")
    assert_accessible(page)
    finish(page)

    lift_cover(page, "Cy")
    has_ink(page)
    write(page, "a surprised potato")
    shoot(page, "describe")
    shoot_wide(page, "describe")
    fits_with_keyboard(page, "describe", "sheet")
    page.get_by_test_id("line-box").press("Enter")
    lift_cover(page, "P4")
    expect(page.get_by_test_id("prompt")).to_have_text("a surprised potato")
    draw(page, CAT[:1] + CAT[3:5])
    finish(page)
    lift_cover(page, "Maximiliana")
    write(page, "bowling ball")
    finish(page)

    expect(page.get_by_test_id("next-page")).to_be_visible()
    shoot(page, "gather")
    turn_pages(page, 2)
    has_ink(page, PICTURES)
    page.get_by_test_id("heart").last.tap()
    turn_pages(page, 1)
    expect(page.locator("[data-new]")).to_have_count(0)
    shoot(page, "album")
    turn_pages(page, 2)
    kinds = page.get_by_test_id("album-page").evaluate_all("(all) => all.map((each) => each.dataset.kind)")
    assert kinds == ["line", "picture", "line", "picture", "line"]
    expect(page.get_by_test_id("verdict")).to_have_attribute("data-value", "changed")
    expect(page.get_by_test_id("verdict")).to_be_in_viewport(ratio=0.99)
    shoot(page, "verdict")
    shoot_wide(page, "verdict")
    assert_accessible(page)
    page.get_by_test_id("next-page").tap()
    expect(page.get_by_test_id("medal")).to_have_attribute("data-name", "보라")
    shoot(page, "medals")
    shoot_wide(page, "medals")
    width, height = struct.unpack(">II", saved(page, "png")[16:24])
    assert (width, height > 3 * width / 2) == (1080, True)
    gif = saved(page, "gif")
    assert gif.startswith(b"GIF89a")
    assert gif.count(b"\x21\xf9\x04") >= 35
    assert len(gif) < 500_000
    page.get_by_test_id("home-link").tap()
    page.get_by_test_id("history-link").tap()
    page.get_by_test_id("past-game").tap()
    expect(page.get_by_test_id("gallery-picture")).to_have_count(2)
    expect(page.get_by_test_id("exhibit").last).to_contain_text("a surprised potato")
    expect(page.get_by_test_id("exhibit").last).to_contain_text("bowling ball")
    shoot(page, "history")


def test_a_first_visit_to_another_game_downloads_nothing_of_telephone_but_its_card(visitors):
    party = Party(visitors, "paletteduck")
    pages = [party.create("Ann"), party.join("Bo")]
    party.start()
    pages[0].get_by_test_id("word-choice").first.wait_for()
    for page in pages:
        names = {url.rpartition("/")[2] for url in page.evaluate(FETCHED)}
        assert "paletteduck.zip" in names
        assert {name for name in names if "telephone" in name} <= {"card-telephone.svg"}
    assert pages[0].evaluate(IN_THE_PAGE) == []


def test_a_class_plays_in_a_room_through_a_reload_and_the_teacher_looks_first(visitors):
    party = Party(visitors, "telephone")
    teacher = party.create("Ms Han", viewport={"width": 1280, "height": 720})
    teacher.get_by_test_id("class-mode").check()
    teacher.get_by_test_id("look-first").check()
    teacher.get_by_test_id("pace").select_option("slow")
    ann, bo, cy = pupils = [party.join(name, **SMALL) for name in ("Ann", "Bo", "Cy")]
    expect(cy.get_by_test_id("pace")).to_have_value("slow")
    shoot(teacher, "lobby")
    teacher.get_by_test_id("projector").click()
    party.start()

    write(ann, "fuck", "write")
    finish(ann)
    expect(ann.get_by_test_id("line-problem")).to_be_visible()
    fits_with_keyboard(ann, "rude")
    for page in pupils:
        write(page, "A cat", "write")
    finish(ann)
    expect(player(teacher, "Ann")).to_contain_text("✅")
    shoot(teacher, "projector-working")
    shoot(ann, "room-done")
    expect(ann.get_by_test_id("done")).to_have_attribute("aria-pressed", "true")
    finish(ann)
    expect(ann.get_by_test_id("done")).to_have_attribute("aria-pressed", "false")
    teacher.get_by_test_id("pause-game").click()
    expect(bo.get_by_test_id("paused")).to_be_visible()
    shoot(teacher, "projector-paused")
    teacher.get_by_test_id("resume-game").click()
    bo.get_by_test_id("line-box").fill("")
    idea = bo.get_by_test_id("line-box").get_attribute("placeholder")
    for page in pupils:
        finish(page)

    draw(ann, CAT)
    draw(bo)
    draw(cy)
    shoot(ann, "room-draw")
    finish(ann)
    double_tap(bo.get_by_test_id("done"))
    expect(player(teacher, "Bo")).to_contain_text("✅")
    prompt, drawn = bo.get_by_test_id("prompt").inner_text(), picture(bo)
    party.reload(bo)
    expect(bo.get_by_test_id("prompt")).to_have_text(prompt)
    expect_picture(bo, drawn)
    expect(bo.get_by_test_id("done")).to_have_attribute("aria-pressed", "true")
    finish(cy)
    for page, line in zip(pupils, ("cat!", "a tick", "CAT"), strict=True):
        expect_job(page, "describe")
        has_ink(page)
        write(page, line)
    fits_with_keyboard(ann, "room-describe", "sheet", "time")
    for page in pupils:
        finish(page)

    expect(teacher.get_by_test_id("uncover")).to_be_visible()
    expect(teacher.get_by_test_id("album-page")).to_have_count(0)
    teacher.get_by_test_id("uncover").click()
    expect(teacher.get_by_test_id("album-page")).to_have_count(9)
    shoot(teacher, "projector-review")
    shoot(ann, "room-waiting")
    teacher.get_by_test_id("album-page").filter(has_text="a tick").get_by_test_id("strike").click()
    teacher.get_by_test_id("confirm").click()
    teacher.get_by_test_id("open-album").click()
    expect(teacher.get_by_test_id("album-page")).to_have_count(1)
    turn_pages(teacher, 1)
    artist = teacher.get_by_test_id("album-page").last.get_attribute("data-name")
    fan = bo if artist == "Ann" else ann
    expect(fan.get_by_test_id("album-page")).to_have_count(2)
    fan.get_by_test_id("heart").last.tap()
    expect(player(teacher, artist)).to_have_attribute("data-points", "1")
    has_ink(teacher, PICTURES)
    shoot(teacher, "projector-album")
    open_pages = teacher.locator("[data-testid=album-page]:visible")
    while not (open_pages.count() == 3 and "A cat" in open_pages.first.inner_text()):
        turn_pages(teacher, 1)
    expect(cy.locator("[data-testid=verdict][data-value=survived]:visible")).to_be_visible()
    shoot(teacher, "projector-survived")
    shoot(cy, "room-survived")
    turn_pages(teacher, 8 - teacher.get_by_test_id("album-page").count())
    teacher.get_by_test_id("turn-itself").click()
    expect(cy.get_by_test_id("medal")).to_have_attribute("data-name", artist)
    expect(layout(cy)).not_to_contain_text("a tick")
    cy.get_by_test_id("open-book").first.tap()
    has_ink(cy, "[data-testid=book]:not([hidden]) canvas")
    shoot(cy, "room-medals")
    shoot(teacher, "projector-medals")
    assert_accessible(teacher)
    teacher.get_by_test_id("again").click()
    expect_job(cy, "write")
    expect(cy.get_by_test_id("line-box")).to_have_value("")
    assert not teacher.get_by_test_id("album-page").count()

    for test_id in ("room-menu", "end-game", "confirm", "uncover", "open-album"):
        teacher.get_by_test_id(test_id).click()
    for turned in (1, 2, 3):
        expect(teacher.get_by_test_id("album-page")).to_have_count(turned)
        teacher.get_by_test_id("heart").last.click()
        teacher.get_by_test_id("next-page").click()
    expect(cy.get_by_test_id("evening")).to_have_attribute("data-value", "2")
    expect(cy.get_by_test_id("evening").locator("[data-leads]")).to_have_attribute("data-name", artist)
    shoot(cy, "room-evening")
    shoot(teacher, "projector-evening")

    history = teacher.context.new_page()
    history.goto(visitors.url + "#/history")
    expect(history.get_by_test_id("past-game")).to_have_count(2)
    history.get_by_test_id("past-game").last.click()
    expect(history.get_by_test_id("gallery-picture")).to_have_count(3)
    expect(history.get_by_test_id("exhibit").filter(has_text=idea)).to_have_count(1)
