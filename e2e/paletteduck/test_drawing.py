import base64
import cmath
import struct
import time

import pytest
from playwright.sync_api import expect

from harness.browsers import DESKTOP
from harness.paletteduck.play import (
    BLANK,
    SQUARE,
    choose,
    colours,
    draw,
    draw_by_touch,
    expect_picture,
    expect_same_picture,
    guess,
    on_screen,
    order,
    pick,
    picture,
    wait_for_phase,
)
from harness.room.faults import cut_off
from harness.room.party import player
from harness.touch import Fingers

BLACK, RED, BLUE, WHITE = 0x1E1A18, 0xE5322D, 0x1F6FE0, 0xFFFFFF
CIRCLE = [(800 + z.real, 600 + z.imag) for z in (cmath.rect(200, cmath.tau * n / 10) for n in range(11))]


def stylus(device, kind, point, force=0.5):
    held = {"button": "left", "buttons": int(kind != "mouseReleased"), "pointerType": "pen", "force": force}
    device.send("Input.dispatchMouseEvent", {"type": kind, "x": point[0], "y": point[1], **held})


@pytest.fixture(scope="module")
def bos_turn(lasting_room):
    """Bo draws, so that every operation crosses the network twice. Gives the sheet as his turn began."""
    ann, bo = lasting_room.pages
    choose(ann)
    order(ann, "skip-turn")
    device = bo.context.new_cdp_session(bo)
    device.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    word = bo.get_by_test_id("word-choice").first
    word.hover()
    box, first_tap = word.bounding_box(), time.time()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for at in (first_tap, first_tap + 0.2):
        device.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger], "timestamp": at}
        )
        device.send(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": at + 0.04}
        )
        wait_for_phase(bo, "drawing")
    assert bo.evaluate("({x, y}) => document.elementFromPoint(x, y).tagName", finger) == "CANVAS"
    wait_for_phase(ann, "drawing")
    return picture(bo)


@pytest.fixture
def pair(room, bos_turn):
    ann, bo = room.pages[:2]
    order(ann, "wipe")
    expect(bo.get_by_test_id("undo")).to_be_disabled()
    pick(bo, "pen", "colour-black", "width-2")
    return bo, ann


def test_a_double_tap_on_a_word_leaves_no_dot(bos_turn):
    assert bos_turn == BLANK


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


def test_a_fill_among_many_lines_is_solid_and_keeps_to_its_side_of_them(pair):
    drawer, guesser = pair
    pick(drawer, "width-1")
    teeth = [(200 + 40 * n, 700 + 9 * n if n % 2 else 400) for n in range(31)]  # no two edges alike
    draw(drawer, [*teeth, (1400, 200), (200, 200), teeth[0]])
    pick(drawer, "fill", "colour-red")
    draw(drawer, [(800, 300)])
    expect_same_picture(drawer, guesser)
    assert colours(guesser, 795, 220, 10, 380) == {RED}  # down a tooth, across the bands of the fill
    assert colours(guesser, 835, 520, 10, 380) == {WHITE}  # between two teeth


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


def test_undo_by_key_takes_back_a_stroke_once_a_chat_line_has_gone(pair):
    drawer, _ = pair
    draw(drawer, SQUARE)
    guess(drawer, "oops")
    expect(drawer.get_by_test_id("guess")).to_have_value("")
    drawer.keyboard.press("Control+z")
    assert picture(drawer) == BLANK


def test_a_phone_has_one_row_of_tools_with_the_latest_colours_and_ink_to_the_sheets_edge(pair):
    drawer, _ = pair
    drawer.set_viewport_size({"width": 390, "height": 720})
    row = drawer.locator(".drawing-tools button:visible")
    assert (row.count(), len({key.bounding_box()["y"] for key in row.all()})) == (8, 1)
    pick(drawer, "colour-pink", "colour-navy", "colour-black")
    recent = drawer.get_by_test_id("recent-colour").filter(visible=True)
    assert {each.get_attribute("aria-label") for each in recent.all()} == {"Black", "Navy", "Pink"}
    pick(drawer, "width-3")
    device = drawer.context.new_cdp_session(drawer)
    places = [(x, 1190) for x in range(100, 1600, 200)]  # one above each key
    for x, y in on_screen(drawer, places):
        finger = {"x": x, "y": y, "radiusX": 14, "radiusY": 14}
        device.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert [colours(drawer, *place) for place in places] == [{BLACK}] * len(places)
    drawer.set_viewport_size(DESKTOP["viewport"])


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


def test_a_saved_picture_is_the_sheet_in_a_frame(pair):
    drawer, guesser = pair
    draw(drawer, SQUARE)
    expect_same_picture(drawer, guesser)
    with guesser.expect_download() as saving:
        guesser.get_by_test_id("save").click()
    data = saving.value.path().read_bytes()
    assert saving.value.suggested_filename == "paletteduck.png"
    assert (data[1:4], struct.unpack(">II", data[16:24])) == (b"PNG", (1800, 1750))
    corner = """async (bytes) => {
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), -100 - 400, -380 - 300);
      return [...copy.getImageData(0, 0, 1, 1).data];
    }"""
    assert guesser.evaluate(corner, list(data)) == [*BLACK.to_bytes(3), 255]


def test_ink_and_palette_keep_their_colours_in_forced_dark_mode(pair):
    drawer, _ = pair
    draw(drawer, SQUARE)
    device = drawer.context.new_cdp_session(drawer)
    drawer.emulate_media(color_scheme="dark")
    device.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    places = on_screen(drawer, [(800, 300), (800, 600)])
    for name in ("black", "white"):
        box = drawer.get_by_test_id(f"colour-{name}").bounding_box()
        places.append((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    shot = base64.b64encode(drawer.screenshot()).decode()
    device.send("Emulation.setAutoDarkModeOverride", {})
    read = """async ([shot, places]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(shot), (c) => c.charCodeAt())]));
      const copy = new OffscreenCanvas(image.width, image.height).getContext("2d");
      copy.drawImage(image, 0, 0);
      const pixel = ([x, y]) => new DataView(copy.getImageData(x, y, 1, 1).data.buffer);
      return places.map((place) => pixel(place).getUint32(0) >>> 8);
    }"""
    assert drawer.evaluate(read, [shot, places]) == [BLACK, WHITE, BLACK, WHITE]


def test_every_tool_is_in_reach_on_the_smallest_screens(pair):
    drawer, _ = pair
    keys = drawer.locator(".drawing-tools :is(button, input):not([data-age]), [data-age]:visible")
    out_of_reach = """(keys) => keys.filter((key) => {
      const {x, y, width, height, right, bottom} = key.getBoundingClientRect();
      const inside = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
      const hit = key.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return !(inside && hit && Math.min(width, height) >= 44);
    }).map((key) => key.dataset.testid)"""
    drawer.set_viewport_size({"width": 320, "height": 568})
    drawer.get_by_test_id("palette").click()
    expect(drawer.locator("[data-resting]")).to_have_count(0)
    for width, height in [(320, 568), (568, 320), (640, 280), (667, 375), (390, 664), (412, 720)]:
        drawer.set_viewport_size({"width": width, "height": height})
        for strip in (24, 0):  # the room's news takes this much off the top
            drawer.evaluate(f"document.documentElement.style.setProperty('--strip', '{strip}px')")
            assert keys.count() > 30 and keys.evaluate_all(out_of_reach) == [], (width, height, strip)
    drawer.set_viewport_size(DESKTOP["viewport"])


def test_shapes_show_as_they_are_dragged_and_the_picker_takes_a_colour(pair):
    drawer, guesser = pair
    fingers, preview = Fingers(drawer), drawer.get_by_test_id("shape-preview")
    for shape, start, end in [
        ("rectangle", (100, 100), (700, 500)),
        ("ellipse", (900, 100), (1500, 500)),
        ("line", (100, 700), (1500, 1100)),
    ]:
        pick(drawer, shape)
        before, (first, astray, last) = picture(drawer), on_screen(drawer, [start, (800, 1150), end])
        fingers.press(first)
        fingers.move(astray)
        expect(preview).to_be_visible()
        assert picture(drawer) == before
        fingers.move(last)
        fingers.lift()
        expect(preview).to_be_hidden()
    pick(drawer, "fill", "colour-red")
    draw_by_touch(drawer, [(1200, 300)])
    pick(drawer, "colour-blue", "picker")
    draw_by_touch(drawer, [(1200, 300)])
    expect(drawer.get_by_test_id("colour-red")).to_have_attribute("aria-pressed", "true")
    draw_by_touch(drawer, [(400, 300)])  # with the fill, which was in hand before the picker
    expect_same_picture(drawer, guesser)
    places = {(700, 300): BLACK, (800, 900): BLACK, (130, 130): RED, (1200, 130): RED, (930, 130): WHITE}
    assert {place: colours(guesser, *place) for place in places} == {at: {ink} for at, ink in places.items()}
    assert colours(guesser, 700, 1100, 200, 90) == {WHITE}


def test_a_pinch_leaves_no_ink_and_a_stroke_then_lands_under_the_finger(pair):
    drawer, guesser = pair
    fingers, whole = Fingers(drawer), drawer.get_by_test_id("whole-sheet")
    spans = [(700, 900, 600), (600, 1000, 600), (500, 1100, 600), (800, 1400, 900), (200, 500, 300)]
    near, *moves, dash = (on_screen(drawer, [(left, y), (right, y)]) for left, right, y in spans)
    fingers.press(near[0])
    fingers.press(*near)
    for places in moves:
        fingers.move(*places)
    fingers.lift()
    expect(whole).to_be_visible()
    assert picture(drawer) == BLANK
    expect(drawer.get_by_test_id("redo")).to_be_disabled()
    fingers.drag(*dash)  # at three times the size, with the sheet's middle under (1100, 900)
    expect_same_picture(drawer, guesser)
    assert [colours(guesser, x, 400) for x in (480, 505, 595, 620)] == [{WHITE}, {BLACK}, {BLACK}, {WHITE}]
    whole.click()
    assert on_screen(drawer, [(200, 300), (500, 300)]) == dash


def test_a_flat_thumb_draws_and_a_resting_palm_does_not(pair):
    drawer, guesser = pair
    device = drawer.context.new_cdp_session(drawer)
    palm, slid, start, end = on_screen(drawer, [(1300, 1000), (1400, 900), (200, 200), (600, 200)])

    def touch(kind, *contacts):
        points = [
            {"x": x, "y": y, "radiusX": r, "radiusY": r, "id": n} for n, ((x, y), r) in enumerate(contacts)
        ]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def expect_only_the_line():
        expect_same_picture(drawer, guesser)
        assert (colours(guesser, 400, 200), colours(guesser, 1200, 800, 300, 300)) == ({BLACK}, {WHITE})
        pick(drawer, "clear")

    for resting, drawing in [(120, 60), (60, 10)]:  # a hand beside a thumb; its edge beside a fingertip
        touch("touchStart", (palm, resting))
        touch("touchStart", (palm, resting), (start, drawing))
        touch("touchMove", (slid, resting), (end, drawing))
        touch("touchEnd")
        expect_only_the_line()

    fingers = Fingers(drawer)
    fingers.press(palm)  # no larger than a finger, but a stylus follows it
    stylus(device, "mousePressed", start)
    fingers.move(slid)
    stylus(device, "mouseMoved", end)
    stylus(device, "mouseReleased", end)
    fingers.lift()
    expect_only_the_line()


def test_five_quick_dashes_of_a_stylus_are_five_dashes(pair):
    drawer, guesser = pair
    device, columns = drawer.context.new_cdp_session(drawer), range(700, 900, 40)
    ends = on_screen(drawer, [(x, y) for x in columns for y in (580, 620)])
    for top, bottom in zip(ends[::2], ends[1::2], strict=True):
        stylus(device, "mousePressed", top)
        stylus(device, "mouseMoved", bottom)
        stylus(device, "mouseReleased", bottom)
    expect_same_picture(drawer, guesser)
    assert [(colours(guesser, x, 600), colours(guesser, x + 20, 600)) for x in columns] == [
        ({BLACK}, {WHITE})
    ] * 5
    # Chromium has no Scribble. What keeps an iPad's from taking dashes is that the sheet claims its touches.
    claimed = "(sheet, kind) => !sheet.dispatchEvent(new Event(kind, {cancelable: true}))"
    for kind in ("touchstart", "touchmove"):
        assert [page.get_by_test_id("sheet").evaluate(claimed, kind) for page in pair] == [True, False]


def test_a_stylus_draws_wider_as_it_is_pressed(pair):
    drawer, guesser = pair
    device = drawer.context.new_cdp_session(drawer)
    pick(drawer, "width-3")
    first, *rest = on_screen(drawer, [(x, 600) for x in range(100, 1500, 100)])
    stylus(device, "mousePressed", first, 0.1)
    for step, point in enumerate(rest):
        stylus(device, "mouseMoved", point, 0.1 if step < 2 else 1)
    stylus(device, "mouseReleased", rest[-1], 0)
    expect_same_picture(drawer, guesser)
    places = [(200, 600), (200, 614), (1350, 626), (1350, 640)]
    assert [colours(guesser, *place) for place in places] == [{BLACK}, {WHITE}, {BLACK}, {WHITE}]


def test_what_is_drawn_while_cut_off_reaches_the_others(pair):
    drawer, guesser = pair
    draw(drawer, SQUARE[:2])
    before = expect_same_picture(drawer, guesser)
    with cut_off(drawer):
        draw(drawer, CIRCLE)
        expect(player(guesser, "Bo")).to_have_attribute("data-away", "")
        draw(drawer, SQUARE[1:], lift=False)
        drawn = picture(drawer)
        assert picture(guesser) == before != drawn
    expect_picture(guesser, drawn)
    drawer.mouse.up()
    expect_picture(drawer, drawn)
