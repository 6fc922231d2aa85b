import cmath
import struct

import pytest
from playwright.sync_api import expect

from harness.paletteduck.play import (
    BLANK,
    SQUARE,
    choose,
    colours,
    draw,
    draw_by_touch,
    expect_picture,
    expect_same_picture,
    on_screen,
    order,
    pick,
    picture,
)
from harness.touch import Fingers

BLACK, RED, BLUE, WHITE = 0x1E1A18, 0xE5322D, 0x1F6FE0, 0xFFFFFF
CIRCLE = [(800 + z.real, 600 + z.imag) for z in (cmath.rect(200, cmath.tau * n / 10) for n in range(11))]


@pytest.fixture(scope="module")
def bos_turn(lasting_room):
    """Bo draws, so that every operation crosses the network twice."""
    ann, bo = lasting_room.pages
    choose(ann)
    order(ann, "skip-turn")
    choose(bo, [ann])
    bo.context.new_cdp_session(bo).send("Emulation.setTouchEmulationEnabled", {"enabled": True})


@pytest.fixture
def pair(room, bos_turn):
    ann, bo = room.pages[:2]
    order(ann, "wipe")
    expect(bo.get_by_test_id("undo")).to_be_disabled()
    pick(bo, "pen", "colour-black", "width-2")
    return bo, ann


def test_pictures_match_after_every_tool_and_for_a_late_joiner(room, pair):
    drawer, guesser = pair
    draw(drawer, SQUARE)
    draw_by_touch(drawer, CIRCLE)
    outline = expect_same_picture(drawer, guesser)
    pick(drawer, "fill", "colour-red")
    draw(drawer, [(450, 350)])
    filled = expect_same_picture(drawer, guesser)
    assert [colours(guesser, x, 600) for x in (100, 450, 800)] == [{WHITE}, {RED}, {WHITE}]
    for step, wanted in [("undo", outline), ("redo", filled), ("clear", BLANK), ("undo", filled)]:
        pick(drawer, step)
        assert picture(drawer) == wanted
        expect_picture(guesser, wanted)
    pick(drawer, "eraser", "width-4")
    draw(drawer, [(300, 600), (700, 600)])
    pick(drawer, "fill")
    drawer.get_by_test_id("free-colour").fill("#123456")
    draw(drawer, [(100, 100)])
    late = room.join("Cy", device_scale_factor=2, viewport={"width": 500, "height": 700})
    expect_same_picture(drawer, guesser, late)
    assert colours(late, 800, 600) == {0x123456}
    expect(late.get_by_test_id("caption")).to_have_text("You play from the next turn")
    late.close()


def test_a_stroke_is_painted_within_its_event_and_seen_before_it_ends(pair):
    drawer, guesser = pair
    drawer.evaluate("""addEventListener("pointermove", (event) => {
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy.drawImage(event.target, -900, -500);
      window.underPointer = copy.getImageData(0, 0, 1, 1).data[0];
    }, {signal: (window.probe = new AbortController()).signal})""")
    draw(drawer, [(300, 300), (600, 380), (900, 500)], lift=False)
    assert drawer.evaluate("probe.abort(), underPointer") == BLACK >> 16
    expect_same_picture(drawer, guesser)
    drawer.mouse.up()


def test_one_tap_fills_a_circle_once_solidly_and_with_no_halo(pair):
    drawer, guesser = pair
    pick(drawer, "width-1")
    draw(drawer, CIRCLE)
    outline = picture(drawer)
    pick(drawer, "fill", "colour-red")
    draw_by_touch(drawer, [(800, 600)])
    expect_same_picture(drawer, guesser)
    assert colours(guesser, 700, 500, 200, 200) == {RED}
    assert colours(guesser, 100, 100) == {WHITE}
    pick(drawer, "undo")
    assert picture(drawer) == outline
    pick(drawer, "redo", "colour-blue")
    draw(drawer, [(100, 100)])
    expect_same_picture(drawer, guesser)
    # A halo is a pixel that still holds some of the paper.
    assert all(colour >> 8 & 0xFF <= BLUE >> 8 & 0xFF for colour in colours(guesser, 550, 350, 500, 500))


def test_shortcuts_work_but_not_while_chatting(pair):
    drawer, _ = pair
    drawer.get_by_test_id("guess").press("e")
    drawer.get_by_test_id("guess").fill("")
    draw(drawer, [(800, 600)])
    assert (colours(drawer, 800, 600), colours(drawer, 830, 600)) == ({BLACK}, {WHITE})
    drawer.keyboard.press("4")
    draw(drawer, [(800, 600)])
    steps = [("Control+z", WHITE), ("Control+Shift+z", BLACK), ("Delete", WHITE), ("Control+z", BLACK)]
    for key, colour in steps:
        drawer.keyboard.press(key)
        assert colours(drawer, 830, 600) == {colour}, key
    for key, tool in [("e", "eraser"), ("f", "fill"), ("b", "pen")]:
        drawer.keyboard.press(key)
        expect(drawer.get_by_test_id(tool)).to_have_attribute("aria-pressed", "true")


def test_a_guesser_cannot_draw(pair):
    drawer, guesser = pair
    draw_by_touch(guesser, SQUARE)
    assert picture(guesser) == picture(drawer) == BLANK


def test_undo_goes_back_through_a_checkpoint(pair):
    drawer, guesser = pair
    for x in range(24):
        draw(drawer, [(100 + 50 * x, 600)])
    before = picture(drawer)
    draw(drawer, [(100, 100)])
    at_checkpoint = picture(drawer)
    draw(drawer, [(200, 100)])
    for wanted in (at_checkpoint, before):
        drawer.keyboard.press("Control+z")
        assert picture(drawer) == wanted
        expect_picture(guesser, wanted)


def test_a_canvas_that_the_browser_emptied_is_painted_again(pair):
    drawer, guesser = pair
    draw(drawer, SQUARE)
    drawn = expect_same_picture(drawer, guesser)
    guesser.get_by_test_id("sheet").evaluate("(sheet) => sheet.getContext('2d').reset()")
    assert picture(guesser) != drawn
    guesser.get_by_test_id("sheet").dispatch_event("contextrestored")
    expect_picture(guesser, drawn)


def test_a_saved_picture_is_the_sheet_as_a_png(pair):
    drawer, guesser = pair
    draw(drawer, SQUARE)
    expect_same_picture(drawer, guesser)
    with guesser.expect_download() as saving:
        guesser.get_by_test_id("save").click()
    data = saving.value.path().read_bytes()
    assert saving.value.suggested_filename == "paletteduck.png"
    assert (data[1:4], struct.unpack(">II", data[16:24])) == (b"PNG", (1600, 1200))
    corner = """async (bytes) => {
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), -400, -300);
      return [...copy.getImageData(0, 0, 1, 1).data];
    }"""
    assert guesser.evaluate(corner, list(data)) == [*BLACK.to_bytes(3), 255]


def test_a_resting_palm_draws_nothing(pair):
    drawer, guesser = pair
    device = drawer.context.new_cdp_session(drawer)
    palm, slid, start, end = on_screen(drawer, [(1300, 1000), (1400, 900), (200, 200), (600, 200)])

    def touch(kind, *contacts):
        points = [
            {"x": x, "y": y, "radiusX": r, "radiusY": r, "id": n} for n, ((x, y), r) in enumerate(contacts)
        ]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def stylus(kind, point):
        held = {"button": "left", "buttons": int(kind != "mouseReleased"), "pointerType": "pen"}
        device.send("Input.dispatchMouseEvent", {"type": kind, "x": point[0], "y": point[1], **held})

    def expect_only_the_line():
        expect_same_picture(drawer, guesser)
        assert (colours(guesser, 400, 200), colours(guesser, 1200, 800, 300, 300)) == ({BLACK}, {WHITE})
        pick(drawer, "clear")

    touch("touchStart", (palm, 60))  # broad, and a finger draws beside it
    touch("touchStart", (palm, 60), (start, 10))
    touch("touchMove", (slid, 60), (end, 10))
    touch("touchEnd")
    expect_only_the_line()

    fingers = Fingers(drawer)
    fingers.press(palm)  # no larger than a finger, but a stylus follows it
    stylus("mousePressed", start)
    fingers.move(slid)
    stylus("mouseMoved", end)
    stylus("mouseReleased", end)
    fingers.lift()
    expect_only_the_line()
