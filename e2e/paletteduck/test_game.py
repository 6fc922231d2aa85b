import pytest
from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.browsers import PHONE
from harness.fireworks.play import SKIPPABLE_CLOCK
from harness.paletteduck.play import (
    BLANK,
    SQUARE,
    choose,
    double_tap,
    draw,
    draw_by_touch,
    exhibit_digests,
    expect_picture,
    expect_same_picture,
    guess,
    lines,
    order,
    picture,
    use_words,
    wait_for_phase,
)
from harness.room.party import Party, expect_host, player

pytestmark = pytest.mark.crowded

SMALL = {"viewport": {"width": 960, "height": 560}}
NAMES = ["Ann", "Bo", "Cy", "Dee"]
WORDS = ["사과", "고양이", "자전거", "무지개", "기차", "우산", "수박", "안경", "나무", "로켓", "토끼", "피자"]


def expect_points(pages, points):
    for page in pages:
        for name, total in points.items():
            expect(player(page, name)).to_have_attribute("data-points", str(total))


def hurry_past(pages, phase):
    """In steps too short for a room to take them for a frozen tab. The first page is the host."""
    while pages[0].get_by_test_id("layout").get_attribute("data-phase") == phase:
        for page in pages:
            page.evaluate("skip(0.5), new Promise(done => setTimeout(done, 30))")


def test_four_players_play_a_whole_game(visitors):
    party = Party.gather(visitors, "paletteduck", 3, script=SKIPPABLE_CLOCK, **SMALL)
    phone = party.join("Dee", script=SKIPPABLE_CLOCK, **PHONE)
    ann, bo, cy, _ = pages = party.pages
    ann.get_by_test_id("rounds").fill("1")
    use_words(ann, WORDS)
    party.start()
    hurry_past(pages, "countdown")
    # The hint given, the three guessers' points, and the drawer's: rank × 150% × hint factor × easy factor.
    turns = [
        ("", [300, 220, 160], 68 + 54 + 42),
        ("hint-initial", [275, 195, 135], 64 + 57 + 51),
        ("hint-letter", [250, 170, 110], 38 + 34 + 30),
        ("", [300, 220, 160], 68 + 54 + 42),
    ]
    points, pictures = dict.fromkeys(NAMES, 0), []
    for index, (hint, guessed, drawn) in enumerate(turns):
        drawer = pages[index]
        guessers = [page for page in pages if page is not drawer]
        word = choose(drawer, guessers)
        (draw_by_touch if drawer is phone else draw)(drawer, SQUARE[: index + 2])
        pictures.append(expect_same_picture(drawer, *guessers))
        if hint:
            drawer.get_by_test_id(hint).click()
            expect(phone.get_by_test_id("word")).to_contain_text("_")
        if drawer is bo:
            phone.get_by_test_id("like").tap()
        for page, gain in zip(guessers, guessed, strict=True):
            assert page.get_by_test_id("word").get_attribute("data-value") != word
            guess(page, word)
            expect(page.get_by_test_id("word")).to_have_attribute("data-value", word)
            points[NAMES[pages.index(page)]] += gain
        points[NAMES[index]] += drawn
        if drawer is bo:
            expect(phone.get_by_test_id("award").last).to_have_text("Dee #3: 160 − small hints 1×25 +135")
            sums = phone.get_by_test_id("drawer-sum")
            expect(sums.last).to_have_text("Guess #3: 40 × players 150% × hints 85% × easy 100% = 51")
        expect_points(pages, points)
        hurry_past(pages, "result")
    assert points == {"Ann": 989, "Bo": 862, "Cy": 677, "Dee": 569}
    for page in pages:
        expect(page.get_by_test_id("podium").get_by_test_id("place")).to_have_text(
            ["1 Ann 989", "2 Bo 862", "3 Cy 677", "4 Dee 569"]
        )
    assert exhibit_digests(cy) == pictures
    exhibits = cy.get_by_test_id("exhibit")
    exhibits.nth(1).get_by_test_id("like").click()
    favourite = ann.get_by_test_id("exhibit").nth(1)
    expect(favourite.get_by_test_id("like")).to_have_text("Like 2")
    expect(favourite.get_by_test_id("favourite")).to_be_visible()
    assert_accessible(ann)
    expect(bo.get_by_test_id("again")).to_be_hidden()
    ann.get_by_test_id("again").click()
    expect(bo.get_by_test_id("podium")).to_have_count(0)
    expect_points(pages, dict.fromkeys(NAMES, 0))


def test_a_teacher_runs_a_game_from_a_projector(visitors):
    party = Party.gather(visitors, "paletteduck", 3)
    teacher, bo, cy = party.pages
    teacher.get_by_test_id("watch").click()
    teacher.get_by_test_id("draw-time").fill("240")
    party.start()
    wait_for_phase(bo, "choosing")
    assert_accessible(bo)
    choose(bo, [teacher, cy], own="ice cream")
    assert_accessible(bo)
    draw(bo, SQUARE)
    expect_same_picture(bo, teacher)
    order(teacher, "wipe")
    expect_picture(bo, BLANK)
    expect(bo.get_by_test_id("undo")).to_be_disabled()
    draw(bo, SQUARE[:3])
    drawn = expect_same_picture(bo, teacher, cy)

    guess(cy, "rude")
    expect(lines(bo, "say")).to_be_visible()
    teacher.get_by_test_id("teacher").click()
    teacher.get_by_role("checkbox", name="Cy").check()
    teacher.get_by_role("checkbox", name="Dislikes").uncheck()
    assert_accessible(teacher)
    teacher.get_by_test_id("dismiss").click()
    expect(cy.get_by_test_id("dislike")).to_be_hidden()
    expect(lines(bo, "say")).to_be_hidden()
    expect(cy.get_by_test_id("guess")).to_be_focused()
    cy.keyboard.type("boo\n")
    expect(lines(cy, "unheard")).to_have_count(1)
    guess(bo, "an ice cream")
    expect(lines(bo, "inside")).to_have_count(1)
    assert "ice cream" not in teacher.get_by_test_id("stage").inner_html()
    cy.keyboard.type("icecream\n")
    expect(lines(teacher).filter(visible=True)).to_have_text(["Cy got it!"])
    expect(teacher.locator("[data-ref=announcer]")).to_contain_text("The word was ice cream")
    assert_accessible(cy)

    wait_for_phase(teacher, "choosing")
    order(teacher, "finish-game")
    expect_points([teacher], {"Bo": 52, "Cy": 300})
    expect(cy.get_by_test_id("cut-short")).to_be_visible()
    assert exhibit_digests(cy) == [drawn]
    teacher.get_by_test_id("to-lobby").click()
    cy.get_by_test_id("last-game").click()
    assert exhibit_digests(cy) == [drawn]
    expect(cy.get_by_test_id("wrong-guesses")).to_have_text("")  # Hers went when she was muted.
    assert_accessible(cy)


def test_a_host_who_is_drawing_reloads_and_finishes_the_turn(visitors):
    party = Party(visitors, "paletteduck")
    ann, bo = party.create("Ann", **PHONE), party.join("Bo")
    ann.get_by_test_id("draw-time").fill("240")
    use_words(ann, ["watermelon", "helicopter", "strawberry"])
    party.start()
    word = ann.get_by_test_id("word-choice").first.inner_text()
    double_tap(ann.get_by_test_id("word-choice").first)
    wait_for_phase(bo, "drawing")
    double_tap(ann.get_by_test_id("hint-initial"))
    guess(ann, "that was all")
    expect(lines(ann, "inside")).to_have_count(1)
    expect(bo.get_by_test_id("word")).to_have_attribute("data-value", word[0] + "_" * 9)
    assert picture(ann) == BLANK
    draw_by_touch(ann, SQUARE[:3])
    begun = expect_same_picture(ann, bo)
    guess(bo, "<b>fence</b>")
    expect(lines(ann, "say")).to_have_count(1)

    party.reload(ann)
    expect_host(ann, "Bo")
    expect(ann.get_by_test_id("word")).to_have_attribute("data-value", word)
    expect_picture(ann, begun)
    draw_by_touch(ann, SQUARE[2:])
    finished = expect_same_picture(ann, bo)
    assert finished != begun
    guess(bo, word)
    expect_points([ann, bo], {"Ann": 64, "Bo": 275})

    expect(bo.get_by_test_id("teacher")).to_be_hidden()  # His browser is host, but the room is still Ann's.
    order(ann, "finish-game")
    party.reload(bo)
    late = party.join("Cy")
    assert [exhibit_digests(page) for page in (ann, bo, late)] == [[finished]] * 3
    expect(late.get_by_test_id("wrong-guesses")).to_have_text("<b>fence</b>")
    ann.get_by_test_id("again").tap()
    expect(late.get_by_test_id("podium")).to_have_count(0)
    order(ann, "finish-game")
    expect(late.get_by_test_id("winner")).to_have_text("Nobody scored this time")
