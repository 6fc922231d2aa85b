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


def fits_with_keyboard(page, *test_ids):
    page.set_viewport_size(WITH_KEYBOARD)
    for test_id in ("line-box", "done", *test_ids):
        expect(page.get_by_test_id(test_id)).to_be_in_viewport(ratio=1)
    page.set_viewport_size(SMALL["viewport"])


def lift_cover(page, name):
    expect(page.get_by_test_id("cover")).to_have_attribute("data-value", name)
    for hidden in ("prompt", "sheet", "line-box"):
        expect(page.get_by_test_id(hidden)).to_be_hidden()
    page.get_by_test_id("cover").tap()


def saved(page, kind):
    with page.expect_download() as download:
        page.locator(f"[data-testid=save-{kind}]:visible").click()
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
    page.get_by_test_id("start").tap()
    lift_cover(page, "Ann")
    expect(page.get_by_test_id("line-box")).not_to_have_attribute("placeholder", "…")
    page.get_by_test_id("idea").tap()
    expect(page.get_by_test_id("line-box")).not_to_have_value("")
    write(page, LONG, "write")
    expect(page.get_by_test_id("line-box")).to_have_value(LONG[:60])
    fits_with_keyboard(page, "idea")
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
    assert_accessible(page)
    finish(page)

    lift_cover(page, "Cy")
    has_ink(page)
    write(page, "a surprised potato")
    fits_with_keyboard(page, "sheet")
    page.get_by_test_id("line-box").press("Enter")
    lift_cover(page, "P4")
    expect(page.get_by_test_id("prompt")).to_have_text("a surprised potato")
    draw(page, CAT[:1] + CAT[3:5])
    finish(page)
    lift_cover(page, "Maximiliana")
    write(page, "bowling ball")
    finish(page)

    expect(page.get_by_test_id("next-page")).to_be_visible()
    turn_pages(page, 2)
    has_ink(page, PICTURES)
    page.get_by_test_id("heart").last.tap()
    turn_pages(page, 1)
    expect(page.locator("[data-new]")).to_have_count(0)
    turn_pages(page, 2)
    kinds = page.get_by_test_id("album-page").evaluate_all("(all) => all.map((each) => each.dataset.kind)")
    assert kinds == ["line", "picture", "line", "picture", "line"]
    expect(page.get_by_test_id("verdict")).to_have_attribute("data-value", "changed")
    expect(page.get_by_test_id("verdict")).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)
    page.get_by_test_id("next-page").tap()
    expect(page.get_by_test_id("medal")).to_have_attribute("data-name", "보라")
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
    teacher.get_by_test_id("projector").click()
    party.start()

    write(ann, "fuck", "write")
    finish(ann)
    expect(ann.get_by_test_id("line-problem")).to_be_visible()
    fits_with_keyboard(ann)
    for page in pupils:
        write(page, "A cat", "write")
    finish(ann)
    expect(player(teacher, "Ann")).to_contain_text("✅")
    expect(ann.get_by_test_id("done")).to_have_attribute("aria-pressed", "true")
    finish(ann)
    expect(ann.get_by_test_id("done")).to_have_attribute("aria-pressed", "false")
    teacher.get_by_test_id("pause-game").click()
    expect(bo.get_by_test_id("paused")).to_be_visible()
    teacher.get_by_test_id("resume-game").click()
    bo.get_by_test_id("line-box").fill("")
    idea = bo.get_by_test_id("line-box").get_attribute("placeholder")
    for page in pupils:
        finish(page)

    draw(ann, CAT)
    draw(bo)
    draw(cy)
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
    fits_with_keyboard(ann, "sheet", "time")
    for page in pupils:
        finish(page)

    expect(teacher.get_by_test_id("uncover")).to_be_visible()
    expect(teacher.get_by_test_id("album-page")).to_have_count(0)
    teacher.get_by_test_id("uncover").click()
    expect(teacher.get_by_test_id("album-page")).to_have_count(9)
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
    open_pages = teacher.locator("[data-testid=album-page]:visible")
    while not (open_pages.count() == 3 and "A cat" in open_pages.first.inner_text()):
        turn_pages(teacher, 1)
    expect(cy.locator("[data-testid=verdict][data-value=survived]:visible")).to_be_visible()
    turn_pages(teacher, 8 - teacher.get_by_test_id("album-page").count())
    teacher.get_by_test_id("turn-itself").click()
    expect(cy.get_by_test_id("medal")).to_have_attribute("data-name", artist)
    expect(layout(cy)).not_to_contain_text("a tick")
    cy.get_by_test_id("open-book").first.tap()
    cy.locator("[data-testid=book]:not([hidden]) canvas").scroll_into_view_if_needed()
    has_ink(cy, "[data-testid=book]:not([hidden]) canvas")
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

    history = teacher.context.new_page()
    history.goto(visitors.url + "#/history")
    expect(history.get_by_test_id("past-game")).to_have_count(2)
    history.get_by_test_id("past-game").last.click()
    expect(history.get_by_test_id("gallery-picture")).to_have_count(3)
    expect(history.get_by_test_id("exhibit").filter(has_text=idea)).to_have_count(1)
