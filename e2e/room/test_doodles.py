from playwright.sync_api import expect

from harness.browsers import PHONE
from harness.paletteduck.play import digest
from harness.room.party import Party, player
from harness.touch import Fingers

INK = """([x, y]) => {
  const copy = new OffscreenCanvas(1, 1).getContext("2d");
  const sheet = document.querySelector("[data-testid=doodle-sheet]");
  copy.drawImage(sheet, -x * sheet.width, -y * sheet.height);
  return copy.getImageData(0, 0, 1, 1).data[3] > 0;
}"""
TOP, BOTTOM, LEFT, RIGHT, MIDDLE = (0.5, 0.1), (0.5, 0.7), (0.1, 0.4), (0.9, 0.4), (0.5, 0.4)
ANNS, BOS = (0.3, 0.4), (0.5, 0.6)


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


def test_everyone_doodles_on_one_sheet(visitors):
    party = Party(visitors, "paletteduck")
    pages = ann, bo = party.create("Ann"), party.join("Bo", **PHONE)
    fingers = Fingers(bo)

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
    mute = player(ann, "Bo").get_by_test_id("mute")
    mute.click()
    expect_ink(pages, BOS, inked=False)
    expect_ink(pages, ANNS)
    expect(bo.get_by_test_id("doodles")).to_contain_text("can’t doodle")
    come_to_the_sheet(bo)
    fingers.drag(*on_screen(bo, (0.1, 0.8), (0.3, 0.8)))
    mute.click()
    expect_ink(pages, BOS)
    party.reload(bo)
    come_to_the_sheet(bo)
    expect_ink(pages, BOS)
    assert digest(sheet(ann)) == digest(sheet(bo)) == both

    ann.get_by_test_id("wipe-doodles").click()
    for place in (ANNS, BOS):
        expect_ink(pages, place, inked=False)
