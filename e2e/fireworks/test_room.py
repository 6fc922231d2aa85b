from itertools import pairwise

import pytest
from playwright.sync_api import expect

from game.core.fireworks.physics.snapshot import Snapshot, save
from game.core.fireworks.scoring import final_score, medals
from harness.access import assert_accessible
from harness.browsers import PHONE
from harness.fireworks.bot import spoil
from harness.fireworks.piles import NEARLY_FULL, settled
from harness.fireworks.play import (
    PARTS,
    SKIPPABLE_CLOCK,
    drop,
    hand_x,
    is_over,
    number,
    pile,
    point_in,
    wait_for_rest,
)
from harness.fireworks.staging import stage, unstage
from harness.languages import speak
from harness.room.party import Party, choose, expect_notice, player
from harness.touch import Fingers
from harness.window_sizes import assert_whole

pytestmark = pytest.mark.crowded

SMALL = {"viewport": {"width": 640, "height": 420}}
BUZZER = "window.buzzes = 0; navigator.vibrate = () => ++buzzes;"
SHOWN = """() => ({
    pile: JSON.parse(document.querySelector('[data-testid=box]').dataset.pile),
    points: [...document.querySelectorAll('[data-testid=player]')].map(chip => Number(chip.dataset.points)),
})"""
# Notes the order in which the parts of the reveal come into view.
REVEALED = """() => {
    window.revealed = [];
    new MutationObserver(changes => changes.forEach(({ target }) => {
        if (!target.closest('[data-testid=result]') || target.closest('[data-ref=evening]')) return;
        revealed.push(target.querySelector('b, strong').textContent);
    })).observe(document.body, { subtree: true, attributeFilter: ['class'] });
}"""
# The height at which a lone firework is painted below the line a thirtieth of a second later, or -1.
FALL = """async () => {
    skip(1 / 30);
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const column = new OffscreenCanvas(400, 600).getContext('2d');
    column.drawImage(document.querySelector('[data-testid=box]'), 0, 0, 400, 600);
    const pixels = new Uint32Array(column.getImageData(0, 110, 400, 490).data.buffer);
    return Math.floor(pixels.findIndex(pixel => pixel >>> 24 > 250) / 400);
}"""


def test_two_games_of_three_players(visitors):
    party = Party(visitors, "fireworks")
    party.create("Ann", script=SKIPPABLE_CLOCK + BUZZER, **SMALL)
    party.join("Bo", script=SKIPPABLE_CLOCK + BUZZER, **PHONE)
    party.join("Cy", script=SKIPPABLE_CLOCK + BUZZER, **SMALL)
    party.start()
    everyone_sees_the_aim_and_the_fall_and_a_turn_of_waving_is_under_5_kb(party)
    all_agree_after_every_turn_and_see_the_same_reveal(party)


def everyone_sees_the_aim_and_the_fall_and_a_turn_of_waving_is_under_5_kb(party):
    ann, bo, cy = party.pages
    expect(ann.get_by_test_id("drop")).to_be_enabled()
    for page in (bo, cy):
        expect(page.get_by_test_id("status")).to_have_text("Ann’s turn")
        expect(page.get_by_test_id("drop")).to_be_disabled()
        expect(player(page, "Ann")).to_have_attribute("data-active", "")
    for page in party.pages:
        page.evaluate("pause()")
    drop(ann, 100)
    heights = []
    while len(heights) < 8 and number(cy, "turn") == 1:
        *_, height = (page.evaluate(FALL) for page in party.pages)
        heights += [height] if height > 0 else []
    assert len(heights) == 8
    assert all(0 < lower - upper < 60 for upper, lower in pairwise(heights)), heights
    for page in party.pages:
        page.evaluate("resume()")

    expect(bo.get_by_test_id("drop")).to_be_enabled()
    before, fingers = party.received(cy), Fingers(bo)
    # Nothing that Bo sends arrives, so only Bo's own page can have moved the hand.
    bo.evaluate(
        "() => { window.held = []; for (const c of wire.channels) c.send = (m) => held.push([c, m]) }"
    )
    fingers.press(point_in(bo, "box", 0.8))
    assert (hand_x(bo), hand_x(cy)) == pytest.approx((320, 100), abs=4)
    bo.evaluate(
        "() => { for (const c of wire.channels) delete c.send; for (const [c, m] of held) c.send(m) }"
    )
    while abs(hand_x(cy) - 320) > 4:
        expect(bo.get_by_test_id("drop")).to_be_enabled()
    moves = 0
    while number(cy, "turn") == 2:
        moves += 1
        fingers.move(point_in(bo, "box", moves % 17 / 17))
    print(f"{moves} moves, {party.received(cy) - before} bytes to a guest")
    assert party.received(cy) - before < 5000
    assert_accessible(cy)


def all_agree_after_every_turn_and_see_the_same_reveal(party):
    ann, bo, cy = party.pages
    for control in ("room-menu", "end-game", "confirm"):
        ann.get_by_test_id(control).click()
    stage(ann, NEARLY_FULL, 1)
    for page in party.pages:
        expect(page.get_by_test_id("result")).to_have_count(1)
    for page in party.pages:
        page.evaluate("buzzes = 0, crawl()")  # so that no turn runs out, however slow the machine is
    ann.get_by_test_id("again").click()
    for page in party.pages:
        expect(page.get_by_test_id("result")).to_have_count(0)
    unstage(ann)
    fingers = Fingers(bo)
    cy.evaluate(REVEALED)
    expected, points, received = NEARLY_FULL, [0, 0, 0], []
    while not is_over(ann):
        seat = len(received) % 3
        page, before = party.pages[seat], party.received(cy)
        expect(page.get_by_test_id("drop")).to_be_enabled()
        size = number(page, "hand")
        x = 380 if len(received) < 2 else spoil(expected, size)  # The first two merge, so someone scores.
        wait_for_rest(party.pages, drop(page, x, fingers if page is bo else None))
        fall = settled(expected, (size, x))
        expected = save(fall.pile)
        points[seat] += fall.points
        for page in party.pages:
            assert page.evaluate(SHOWN) == {"pile": list(map(list, expected.places())), "points": points}
        received.append(party.received(cy) - before)
    for page in party.pages:
        page.evaluate("resume()")
    print(f"{len(received)} turns, at most {max(received)} bytes a turn to a guest")
    assert 0 < max(received) < 5000
    assert bo.evaluate("buzzes") == len(received[1::3])

    for page in party.pages:
        expect(page.get_by_test_id("final-score")).to_have_attribute("data-value", str(final_score(points)))
        ranked = sorted(
            zip(medals(points), ("Ann", "Bo", "Cy"), points, strict=True), key=lambda row: -row[2]
        )
        rows = [f"{'🥇🥈🥉'[medal - 1] if own else ''}{name}{own:,}" for medal, name, own in ranked]
        assert page.get_by_test_id("result-row").all_text_contents() == rows
    steps = [*(f"{own:,}" for own in points), f"{sum(points):,}", "×1.48", f"{final_score(points):,}"]
    assert cy.evaluate("revealed") == steps
    speak(bo, "de")
    expect(bo.get_by_test_id("multiplier")).to_have_text("×1,48")
    speak(bo, "en")
    assert_accessible(bo)
    expect(bo.get_by_test_id("again")).to_be_hidden()
    ann.get_by_test_id("room-menu").click()
    choose(ann, "Cy", "remove")
    ann.get_by_test_id("confirm").click()
    expect(bo.get_by_test_id("result-row").filter(has_text="–")).to_have_text(f"–{points[2]:,}")  # no medal
    ann.keyboard.press("Escape")
    ann.get_by_test_id("again").click()
    expect(bo.get_by_test_id("status")).to_have_text("Ann’s turn")
    assert pile(bo) == Snapshot()


def test_coming_late_pointing_ending_early_and_giving_the_room_away(visitors):
    party = Party(visitors, "fireworks")
    ann = party.create("Ann", script=SKIPPABLE_CLOCK, **SMALL)
    party.start()
    for _ in range(2):  # these merge, however long Bo then takes to come
        wait_for_rest([ann], drop(ann, 100))
    bo = party.join("Bo", script=SKIPPABLE_CLOCK, **PHONE)
    fingers = Fingers(bo)
    wait_for_rest(party.pages, drop(ann, 100))
    wait_for_rest(party.pages, drop(bo, 300, fingers))
    for page in party.pages:
        page.evaluate("crawl()")

    expect(bo.get_by_test_id("status")).to_have_text("Ann’s turn")
    fingers.drag(point_in(bo, "box", 0.25))
    face = player(ann, "Bo").locator(".avatar").get_attribute("data-face")
    for page in party.pages:
        expect(page.locator("[data-testid=marker][data-name=Bo][data-value='100,300']")).to_have_text(face)
    for _ in range(5):
        fingers.drag(point_in(bo, "box", 0.75))
    expect(bo.get_by_test_id("box-note")).to_contain_text("Not so fast")
    assert_whole(bo, ".fireworks", PARTS)
    ann.get_by_test_id("room-menu").click()
    choose(ann, "Bo", "mute")
    expect_notice(bo, "muted")
    fingers.drag(point_in(bo, "box"))
    expect(bo.get_by_test_id("box-note")).to_contain_text("muted")
    expect(ann.get_by_test_id("marker")).to_have_count(0)

    shown = ann.evaluate(SHOWN)
    assert sum(shown["points"]) >= 10
    for control in ("end-game", "confirm"):
        ann.get_by_test_id(control).click()
    for page in party.pages:
        page.evaluate("resume()")
    for page in (ann, bo):
        expect(page.get_by_test_id("result")).to_contain_text("The score so far")
        expect(page.get_by_test_id("final-score")).to_have_attribute("data-value", str(sum(shown["points"])))
        expect(page.get_by_test_id("result")).to_contain_text("Bonus (1 at the start)×1.00")
    assert_whole(bo, ".fireworks-card", ".fireworks-card > *")
    ann.get_by_test_id("room-menu").click()
    choose(ann, "Bo", "make-owner")
    ann.get_by_test_id("confirm").click()
    expect(ann.get_by_test_id("result")).to_contain_text("Bo chooses what comes next")
    expect(ann.get_by_test_id("again")).to_be_hidden()
    bo.get_by_test_id("again").tap()
    expect(ann.get_by_test_id("multiplier")).to_have_attribute("data-value", "1.30")
    expect(ann.get_by_test_id("result")).to_have_count(0)
