import json
from math import ceil

import pytest
from playwright.sync_api import expect

from game.cli.project import ROOT
from game.core.fireworks.physics.snapshot import save
from harness.access import assert_accessible
from harness.browsers import PHONE
from harness.fireworks.bare import open_bare_python
from harness.fireworks.bot import play, spoil
from harness.fireworks.piles import NEARLY_FULL, pile_of, settled
from harness.fireworks.play import (
    STOPPED_CLOCK,
    hand_x,
    is_over,
    number,
    places,
    play_move,
    point_in,
    start_solo,
    wait_for_rest,
)
from harness.fireworks.staging import RUN, stage, unstage
from harness.touch import Fingers

# Notes each file that starts or stops playing, by its length in bytes. The first gain made is the volume.
LISTENER = """
window.heard = [];
window.decoded = 0;
const files = new WeakMap(), { decodeAudioData, createGain } = AudioContext.prototype;
AudioContext.prototype.decodeAudioData = async function (data) {
    const bytes = data.byteLength, sound = await decodeAudioData.call(this, data);
    return decoded++, files.set(sound, bytes), sound;
};
for (const verb of ["start", "stop"]) {
    const act = AudioBufferSourceNode.prototype[verb];
    AudioBufferSourceNode.prototype[verb] = function () {
        heard.push([verb, files.get(this.buffer)]);
        act.call(this);
    };
}
AudioContext.prototype.createGain = function () {
    const gain = createGain.call(this);
    return window.master ??= gain, gain;
};
"""
QUIETER = """location.host && (localStorage["madang.settings"] = '{"version": 1, "data": {"volume": 50}}');"""
FILES = {path.stat().st_size: path.stem for path in (ROOT / "static/sounds").glob("*.mp3")}
# A 5 that is dropped by the left wall comes to rest above the line.
BRIMFUL = pile_of((8, 328, 528), (9, 97, 316), (6, 49, 191), (7, 255, 418), (10, 117, 500), awake=False)
FRAME_COUNTER = """
window.asked = 0;
const ask = requestAnimationFrame;
window.requestAnimationFrame = (paint) => (asked++, ask(paint));
window.still = async () => {
    const before = asked;
    for (let frame = 0; frame < 20; frame++) await new Promise(ask);
    return asked === before;
};
"""
SKY_LIT = """() => {
    const sky = document.querySelector('.fireworks-sky'), { width, height } = sky;
    const pixels = new Uint32Array(sky.getContext('2d').getImageData(0, 0, width, height).data.buffer);
    const thirds = new Set();
    pixels.forEach((pixel, index) => pixel && thirds.add(Math.floor(index % width / width * 3)));
    return thirds.size === 3;
}"""
# Each frame's script starts `late` milliseconds into it. Counts the game's frames, and those that paint the
# sky, and notes the widest part of the box that was painted.
LATE_FRAMES = """{
    window.late = 0;
    window.painted = { frames: 0, sky: 0, widest: 0 };
    const frame = requestAnimationFrame, clear = CanvasRenderingContext2D.prototype.clearRect;
    window.requestAnimationFrame = (paint) => frame((time) => (painted.frames++, paint(time - late)));
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
        if (this.canvas.dataset.ref === "box") painted.widest = Math.max(painted.widest, area[2]);
        else if (area[2] > 1) painted.sky++;
        clear.apply(this, area);
    };
    window.during = async (frames) => {
        const before = { ...painted };
        while (painted.frames < before.frames + frames) await new Promise(frame);
        return painted.sky - before.sky;
    };
}"""
# Plays on in short steps. Then counts, on each canvas, the pixels that are painted, and those that are no
# longer the same once it has been emptied and painted whole.
LEFT_BEHIND = """async () => {
    const canvases = ["box", "sky"].map(name => document.querySelector(`[data-ref=${name}]`));
    const frames = async count => { while (count--) await new Promise(requestAnimationFrame); };
    const read = canvas => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    for (let step = 0; step < 8; step++) skip(0.05), await frames(1);
    await frames(3);
    const before = canvases.map(read);
    canvases[0].dispatchEvent(new Event("contextrestored"));
    await frames(2);
    return canvases.map(read).map((after, which) => {
        let shown = 0, wrong = 0;
        for (let alpha = 3; alpha < after.length; alpha += 4) {
            shown += after[alpha] > 0;
            wrong += Math.abs(after[alpha] - before[which][alpha]) > 64;
        }
        return [shown, wrong];
    });
}"""
# The most pictures that were made for the box or the chart in one task.
PICTURES = """{
    window.most = 0;
    let made = 0;
    const gradient = CanvasRenderingContext2D.prototype.createRadialGradient;
    CanvasRenderingContext2D.prototype.createRadialGradient = function (...circles) {
        if (!made++) queueMicrotask(() => (made = 0));
        most = Math.max(most, made);
        return gradient.apply(this, circles);
    };
}"""


def heard(page):
    return [f"{verb} {FILES[size]}" for verb, size in page.evaluate("heard.splice(0)")]


def new_game(page, *staged):
    """From the home screen, or from a game."""
    page.evaluate("location.hash = '#/'")
    if staged:
        stage(page, *staged)
    page.get_by_test_id("game-fireworks").click()
    start_solo(page)


def value(page, test_id):
    return page.get_by_test_id(test_id).get_attribute("data-value")


def test_games_alone_on_a_phone(visitors):
    probes = LISTENER + PICTURES + FRAME_COUNTER + LATE_FRAMES
    page = visitors.open("#/", script=STOPPED_CLOCK + QUIETER + probes, **PHONE)
    new_game(page)
    pictures_are_made_a_few_at_a_time(page)
    music_starts_at_the_volume_kept_from_the_last_visit(page)
    buttons_drag_and_keys_aim_and_after_ten_seconds_it_falls_from_there(page)
    a_game_by_touch_matches_cpython_and_ends_in_the_reveal(page)
    two_tens_explode_and_fill_the_sky_and_then_a_still_screen_asks_for_no_frames(page)
    only_what_moves_is_painted_again_and_it_leaves_no_trace(page)
    only_a_slow_device_paints_the_sky_in_every_second_frame(page)
    each_sound_plays_on_its_event(page)
    page.evaluate(RUN, SPRITE_POOL)
    page.evaluate(SLOW_PICTURES)
    page.evaluate(RUN, PICTURE_IN_TIME)


def a_game_by_touch_matches_cpython_and_ends_in_the_reveal(page):
    new_game(page, NEARLY_FULL, 1)
    unstage(page)
    fingers, expected, points = Fingers(page), NEARLY_FULL, 0
    while not is_over(page):
        size = number(page, "hand")
        x = spoil(expected, size) if points > 10 else 380  # past the score of the game before
        play_move(page, x, fingers)
        fall = settled(expected, (size, x))
        expected, points = save(fall.pile), points + fall.points
        assert places(page) == [list(place) for place in expected.places()]

    expect(page.get_by_test_id("final-score")).to_have_attribute("data-value", str(points))
    assert (value(page, "party-score"), value(page, "multiplier")) == (str(points), "1.00")
    expect(page.get_by_test_id("result")).to_contain_text("A new best!")
    assert_accessible(page)
    page.get_by_test_id("again").tap()
    expect(page.get_by_test_id("drop")).to_be_enabled()
    assert (places(page), value(page, "party-score"), is_over(page)) == ([], "0", False)


def buttons_drag_and_keys_aim_and_after_ten_seconds_it_falls_from_there(page):
    fingers = Fingers(page)
    began = page.evaluate("performance.now()")
    fingers.press(point_in(page, "left"))
    while hand_x(page) > 14:
        assert page.evaluate("skip(0.101), performance.now()") < began + 2000
    fingers.lift()
    fingers.drag(point_in(page, "box", 0.2), point_in(page, "box", 0.75))
    assert hand_x(page) == pytest.approx(300, abs=2)
    page.keyboard.press("ArrowRight")
    x = hand_x(page)
    assert x > 304
    while (left := 10 - (page.evaluate("performance.now()") - began) / 1000) > 0:
        expect(page.get_by_test_id("time")).to_have_attribute("data-value", str(ceil(left)))
        expect(page.get_by_test_id("drop")).to_be_enabled()
        page.evaluate("new Promise(done => setTimeout(done, 100)).then(() => skip(0.901))")
    expect(page.get_by_test_id("time")).to_have_attribute("data-stopped", "")
    wait_for_rest([page], 1)
    assert places(page) == [[1, pytest.approx(x, abs=2), pytest.approx(587, abs=0.2)]]

    page.get_by_test_id("right").click()
    page.keyboard.press("Space")
    wait_for_rest([page], 2)
    assert value(page, "party-score") == "10"
    page.get_by_test_id("volume").click()
    page.get_by_test_id("volume-slider").click()
    x, volume = hand_x(page), value(page, "volume")
    page.keyboard.press("ArrowLeft")
    assert (hand_x(page), value(page, "volume")) == (pytest.approx(x - 6, abs=1.5), volume)
    assert_accessible(page)


def music_starts_at_the_volume_kept_from_the_last_visit(page):
    page.wait_for_function("() => heard.length && decoded == 4")
    assert heard(page) == ["start music"]
    assert (value(page, "volume"), page.evaluate("master.gain.value")) == ("50", 0.25)


def each_sound_plays_on_its_event(page):
    new_game(page, pile_of((1, 13, 587), awake=False), 1)
    assert heard(page)[-1] == "start music"
    play_move(page, 13)
    assert heard(page) == ["start drop", "start merge"]
    page.get_by_test_id("home-link").click()
    stage(page, BRIMFUL, 5, 39)
    assert heard(page) == ["stop music"]

    page.get_by_test_id("game-fireworks").click()
    start_solo(page)
    page.wait_for_function("() => heard.length")
    page.keyboard.press("Space")
    page.evaluate("skip(0.95)")
    expect(page.get_by_test_id("status")).to_have_text("Over the line!")
    expect(page.get_by_test_id("drop")).to_be_disabled()
    assert heard(page) == ["start music", "start drop"]
    wait_for_rest([page], 1)
    assert heard(page) == ["stop music", "start gameover"]


def two_tens_explode_and_fill_the_sky_and_then_a_still_screen_asks_for_no_frames(page):
    tens = pile_of((10, 100, 500), (9, 315, 515), (8, 328, 358.6), awake=False)
    new_game(page, tens, 8, 328)
    page.get_by_test_id("drop").tap()
    wait_for_rest([page], 1)
    assert value(page, "party-score") == str(850 + 1200 + 2000)
    page.evaluate("skip(0.9)")
    page.wait_for_function(SKY_LIT, polling=200)
    assert not page.evaluate("still()")
    page.evaluate("skip(6), still()")
    assert page.evaluate("still()")
    assert not page.evaluate(SKY_LIT)
    assert places(page) == []


def only_what_moves_is_painted_again_and_it_leaves_no_trace(page):
    new_game(page, pile_of((8, 328, 528), (3, 24, 576), (2, 66, 582), awake=False), 2, 60)
    page.wait_for_function("() => still()")
    page.evaluate("painted.widest = 0")
    page.keyboard.press("ArrowRight")
    page.wait_for_function("() => painted.widest")
    assert page.evaluate("painted.widest") < 50
    page.keyboard.press("Space")
    boxes, skies = zip(*(page.evaluate(LEFT_BEHIND) for _ in range(5)), strict=True)
    assert max(shown for shown, _ in skies) > 500
    assert [wrong for _, wrong in boxes + skies] == [0] * 10


def only_a_slow_device_paints_the_sky_in_every_second_frame(page):
    new_game(page, pile_of((5, 200, 561), awake=False), 5, 200)
    page.evaluate("painted.sky = 0")
    page.get_by_test_id("drop").tap()
    page.wait_for_function("() => painted.sky || skip(0.05)")
    assert page.evaluate("during(20)") == 20
    page.evaluate("late = 10, during(10)")
    assert page.evaluate("during(20)") == 10
    page.evaluate("late = 0, during(15)")
    assert page.evaluate("during(20)") == 20


SPRITE_POOL = """
from game.web.fireworks.paint.sprites import FEWEST_KEPT, Sprite
sprite = Sprite(10, 400)  # so large that only the fewest are kept
first = sprite.paint(0.0)
while sprite.prepare():
    pass
assert sprite.count == FEWEST_KEPT
assert not sprite.has_angle(0.011) and sprite.nearest(0.011) is first and sprite.nearest(-0.011) is first
second = sprite.paint(0.011)
assert (sprite.count, sprite.nearest(0.0), sprite.nearest(0.011)) == (FEWEST_KEPT, first, second)
for angle in (0.021, 0.031, 0.041, 0.061, 0.071):  # each takes the place of the one unused for longest
    sprite.paint(angle)
assert (sprite.count, first.width, sprite.has_angle(0.0)) == (FEWEST_KEPT, 0, False)
assert sprite.nearest(0.011) is second
"""
# Each picture of a firework takes 5 ms, and is counted.
SLOW_PICTURES = """() => {
    const transfer = OffscreenCanvas.prototype.transferToImageBitmap;
    OffscreenCanvas.prototype.transferToImageBitmap = function () {
        return window.made++, skip(0.005), transfer.call(this);
    };
}"""
PICTURE_IN_TIME = """
from game.core.fireworks.physics.fall import Fall
from game.core.fireworks.physics.snapshot import Snapshot
from game.web.fireworks.paint.box import Box
from game.web.shell import canvas, clock, dom
box, fall, made = Box(canvas.blank_canvas(1, 1), False), Fall(Snapshot()), []
box.fit(300, 450)
fall.pile.place(8, 200, 600).angle = 0.2
dom.window.made = 0
for seconds_left in (0.004, 0.004, 0.006):
    box.paint(fall, 0, None, clock.now(), clock.now() + seconds_left)
    made.append(dom.window.made)
assert made == [1, 1, 2], made  # the first is needed to show the firework at all
"""


def pictures_are_made_a_few_at_a_time(page):
    expect(page.locator(".fireworks-chart img[src]")).to_have_count(10)
    assert 0 < page.evaluate("most") <= 2


def test_a_whole_game_in_the_browser_gives_the_same_bits_as_cpython(visitors):
    trace = "[[(s.size, s.x.hex(), s.y.hex(), s.angle.hex()) for s in t.fall.pile.bodies] for t in play(3)]"
    page = open_bare_python(visitors.context(), visitors.url)
    source = f"import json; from harness.fireworks.bot import play; json.dumps({trace})"
    here = json.loads(json.dumps(eval(trace, {"play": play})))
    assert len(here) > 100
    assert json.loads(page.evaluate("source => pyodide.runPython(source)", source)) == here
