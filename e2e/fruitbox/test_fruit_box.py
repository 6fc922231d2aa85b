from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.browsers import DESKTOP, PHONE, PHONE_SIDEWAYS, wait_until_ready
from harness.fruitbox.play import apples, boxes, clear_some, corners, digits, drag, hold
from harness.probes import MEMORY, WATCH
from harness.touch import Fingers
from harness.window_sizes import SIZES, assert_whole, faults_in

# The cells, as [left, top, right, bottom], that pixels of exactly this colour span on the board.
SPAN = """([red, green, blue]) => {
  const board = document.querySelector("[data-testid=board]"), { width, height } = board;
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(board, 0, 0);
  const { data } = copy.getImageData(0, 0, width, height), cell = Math.max(width, height) / 17;
  let span = null;
  for (let i = 0; i < data.length; i += 4) {
    if (data[i] !== red || data[i + 1] !== green || data[i + 2] !== blue || data[i + 3] < 255) continue;
    const x = Math.floor((i / 4) % width / cell), y = Math.floor(i / 4 / width / cell);
    span ??= [x, y, x, y];
    span = [Math.min(span[0], x), span[1], Math.max(span[2], x + 1), y + 1];
  }
  return span;
}"""
APART = ".orchard-crate, .orchard-score, .orchard-clock, .bar .round-button"
BLUE, GREEN, RED = [0x21, 0x96, 0xF3], [0x12, 0x91, 0x3A], [0xE0, 0x2A, 0x1C]
STARS = """(() => { const sky = document.querySelector("[data-ref=stars]");
  return sky.getContext("2d").getImageData(0, 0, sky.width, sky.height).data.some(Boolean); })()"""
# The width of Play again as the result appears.
AT_FIRST = """() => {
  const button = document.querySelector("[data-testid=again]");
  const result = button.closest("[data-testid=result]");
  result.hidden = true, button.offsetWidth, result.hidden = false;
  return button.getBoundingClientRect().width;
}"""


def start(visitors, **options):
    """Time stands still but for what the test lets pass."""
    page = visitors.context(**options).new_page()
    page.clock.install(time=0)
    page.add_init_script(WATCH + MEMORY)
    page.goto(visitors.url + "#/fruit-box")
    wait_until_ready(page)
    page.clock.pause_at(3600)
    page.get_by_test_id("start").click()
    return page


def value(page, name):
    return int(page.get_by_test_id(name).get_attribute("data-value"))


def outlined(page, colour):
    page.clock.run_for(20)
    span = page.evaluate(SPAN, colour)
    return span and tuple(span)


def again(page):
    page.clock.fast_forward(120_000)
    page.get_by_test_id("again").click()


def test_rounds_by_mouse_and_every_size_of_window(visitors):
    page = start(visitors, **DESKTOP)
    a_round_to_the_result_and_again(page)
    a_drag_from_the_margin_or_out_of_the_window_is_clipped(page)
    again(page)
    the_hint_and_the_notes(page)
    again(page)
    sleep_and_a_changed_clock_give_no_time(page)
    a_still_board_uses_no_frames_and_leaving_releases_everything(page)
    access_and_every_size_of_window(page)


def test_touch_sideways_then_upright_in_one_game(visitors):
    page = start(visitors, **PHONE_SIDEWAYS, device_scale_factor=2)
    fingers = Fingers(page)
    touch(page, fingers, 17)
    turning_the_phone_keeps_the_game(page)
    touch(page, fingers, 10)


def a_round_to_the_result_and_again(page):
    rows = digits(page)
    assert ([len(row) for row in rows], sum(map(sum, rows)) % 10, value(page, "time")) == ([17] * 10, 0, 120)

    wrong = boxes(rows, 17)[0]
    hold(page, *corners(page, wrong))
    assert (value(page, "sum"), outlined(page, GREEN)) == (17, None)
    assert outlined(page, RED)
    page.mouse.up()
    assert (digits(page), value(page, "score")) == (rows, 0)

    right = boxes(rows)[0]
    hold(page, *reversed(corners(page, right)))
    assert (value(page, "sum"), outlined(page, GREEN)) == (10, right)
    page.mouse.up()
    score = len(apples(rows, right))
    assert (value(page, "score"), apples(digits(page), right)) == (score, [])
    page.clock.run_for(100)
    assert page.evaluate(STARS)
    page.clock.run_for(1000)
    assert not page.evaluate(STARS)

    page.clock.fast_forward(118_000)
    assert value(page, "time") == 1
    hold(page, *corners(page, boxes(digits(page))[0]))
    page.clock.run_for(1000)
    expect(page.get_by_test_id("result")).to_be_visible()
    assert page.evaluate(AT_FIRST) == 0
    page.mouse.up()
    assert (value(page, "final-score"), value(page, "score"), value(page, "time")) == (score, score, 0)
    page.get_by_test_id("again").hover()
    button = page.get_by_test_id("again").bounding_box()
    hold(page, *((button["x"] + across, button["y"] + 20) for across in (20, 90)))
    page.mouse.up()
    expect(page.get_by_test_id("result")).to_be_visible()

    page.clock.run_for(500)  # or it would be a double click
    page.get_by_test_id("again").click()
    expect(page.get_by_test_id("result")).to_be_hidden()
    assert (value(page, "score"), value(page, "time")) == (0, 120)
    assert all(map(all, digits(page)))


def touch(page, fingers, across):
    board = page.get_by_test_id("board").bounding_box()
    assert len(digits(page)[0]) == across
    assert board["width"] / across == board["height"] / (170 / across) >= 35
    score = value(page, "score") + clear_some(page, fingers)
    assert value(page, "score") == score

    rows = digits(page)
    first, last = corners(page, boxes(rows)[0])
    fingers.press(first)
    fingers.move(last)
    expect(page.get_by_test_id("sum")).to_have_attribute("data-value", "10")
    fingers.cancel()
    expect(page.get_by_test_id("sum")).to_be_hidden()
    assert digits(page) == rows

    middle = board["x"] + board["width"] / 2, board["y"] + board["height"] / 2
    fingers.press(first)
    fingers.press(first, middle)
    fingers.move(last, (middle[0] + 70, middle[1] + 70))
    fingers.lift()
    assert value(page, "score") == score + len(apples(rows, boxes(rows)[0]))


def turning_the_phone_keeps_the_game(page):
    rows, score = digits(page), value(page, "score")
    page.clock.run_for(3010)
    page.set_viewport_size(PHONE["viewport"])
    expect(page.locator("[data-testid=board] tr")).to_have_count(17)
    assert digits(page) == [list(line) for line in zip(*reversed(rows), strict=True)]
    assert (value(page, "score"), value(page, "time")) == (score, 117)


def a_drag_from_the_margin_or_out_of_the_window_is_clipped(page):
    while not (at_edge := [box for box in boxes(digits(page)) if box[0] == 0]):
        again(page)
    rows, (first, last) = digits(page), corners(page, at_edge[0])
    hold(page, (20, first[1]), last)
    assert value(page, "sum") == 10
    page.mouse.move(20, first[1])
    page.mouse.up()
    hold(page, last, (-300, first[1]))
    page.mouse.up()
    assert value(page, "score") == len(apples(rows, at_edge[0]))


def the_hint_and_the_notes(page):
    page.evaluate("seen.notes.length = 0")
    for _ in range(2):
        clear_some(page)
    page.clock.run_for(4000)
    page.mouse.move(500, 500)  # not input
    page.clock.run_for(900)
    assert outlined(page, BLUE) is None
    page.clock.run_for(100)
    hint = outlined(page, BLUE)
    assert sum(apples(digits(page), hint)) == 10

    drag(page, next(box for box in boxes(digits(page)) if box[1] >= hint[3] or box[3] <= hint[1]))
    assert outlined(page, BLUE) == hint
    drag(page, hint)
    assert outlined(page, BLUE) is None
    drag(page, boxes(digits(page), 17)[0])
    clear_some(page)
    one, two = [523, 659, 784], [587, 740, 880]
    assert page.evaluate("seen.notes.map(Math.round)") == one + two + one + two + one


def sleep_and_a_changed_clock_give_no_time(page):
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 50)
    page.clock.run_for(1010)
    assert value(page, "time") == 69
    page.clock.set_system_time(0)
    page.clock.run_for(2000)
    assert value(page, "time") == 67


def a_still_board_uses_no_frames_and_leaving_releases_everything(page):
    clear_some(page)
    page.clock.run_for(6000)
    frames = page.evaluate("seen.frames")
    page.clock.run_for(10_000)
    assert page.evaluate("seen.frames") == frames > 0

    def leave():
        page.get_by_test_id("home-link").click()
        expect(page.get_by_test_id("board")).to_have_count(0)
        return page.evaluate("memory()")["proxies"]

    at_home = leave()
    page.get_by_test_id("game-fruit-box").click()
    page.get_by_test_id("start").click()
    clear_some(page)
    assert page.evaluate("memory()")["proxies"] > at_home
    assert leave() == at_home


def access_and_every_size_of_window(page):
    page.clock.resume()
    page.get_by_test_id("game-fruit-box").click()
    expect(page.get_by_test_id("start")).to_be_focused()
    assert_accessible(page)
    assert_whole(page, "[data-ref=intro] .orchard-card", ".orchard-card")
    page.keyboard.press("Enter")
    expect(page.locator("[data-testid=board] td")).to_have_count(170)
    assert_accessible(page)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert faults_in(page, ".orchard", APART) == []
        across = len(digits(page)[0])
        for box in ((3, 0, 6, 1), (0, 0, across, 2), (across - 2, 0, across, 8)):
            hold(page, *corners(page, box))
            assert faults_in(page, ".orchard", APART.replace(".orchard-crate", ".orchard-sum")) == []
            page.mouse.move(*corners(page, box)[0])
            page.mouse.up()
    page.clock.fast_forward(120_000)
    expect(page.get_by_role("log")).to_contain_text("Your score is 0")
    assert_whole(page, "[data-ref=result] .orchard-card", ".orchard-card")
    assert_accessible(page)
