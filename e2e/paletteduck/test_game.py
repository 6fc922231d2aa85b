"""Taking turns. The tests follow one another in one room, since starting a page costs more than a turn."""

import re

import pytest
from playwright.sync_api import expect

from game.core.words import headword, prompt
from harness.access import assert_accessible
from harness.browsers import PHONE, wait_until_ready
from harness.fireworks.play import SKIPPABLE_CLOCK
from harness.languages import speak
from harness.paletteduck import duck_skills
from harness.paletteduck.play import (
    BLANK,
    SQUARE,
    choose,
    draw,
    draw_by_touch,
    draw_sun,
    exhibit_digests,
    expect_picture,
    expect_same_picture,
    guess,
    hurry_past,
    lines,
    order,
    picture,
    use_words,
    wait_for_phase,
    word_on,
)
from harness.room.party import Party, expect_host, player
from harness.room.party import choose as choose_control
from harness.touch import double_tap

pytestmark = pytest.mark.crowded

STILL = {"script": SKIPPABLE_CLOCK, "reduced_motion": "reduce"}
SMALL = STILL | {"viewport": {"width": 960, "height": 560}}
NAMES = ["Ann", "Bo", "Cy", "Dee"]
WORDS = ["사과", "고양이", "자전거", "무지개", "기차", "우산", "수박", "안경", "나무", "로켓", "토끼", "피자"]
FETCHED = "performance.getEntriesByType('resource').filter((each) => each.name.includes('/duck/')).length"
# Presses Share the result in the frame that first shows the podium, and counts the pictures on the card.
SHARE_AT_ONCE = """() => {
  window.onCard = 0;
  const drawImage = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (source, ...place) {
    onCard += this.canvas.width === 1080 && source.width === 1600;
    drawImage.call(this, source, ...place);
  };
  new MutationObserver((_, observer) => {
    const share = document.querySelector("[data-testid=save-card]");
    if (share) observer.disconnect(), share.click();
  }).observe(document.body, {subtree: true, childList: true});
}"""


@pytest.fixture(scope="module")
def lasting_party(lasting_visitors):
    party = Party(lasting_visitors, "paletteduck")
    party.create("Ann", **STILL, **PHONE).get_by_test_id("draw-time").fill("240")
    party.join("Bo", **SMALL)
    return party


@pytest.fixture
def party(lasting_party):
    """Ann is owner, on a phone."""
    yield lasting_party
    assert lasting_party.visitors.faults() == []


def start(party):
    party.start()
    hurry_past(party.pages, "countdown")


def expect_points(pages, points):
    for page in pages:
        for name, total in points.items():
            expect(player(page, name)).to_have_attribute("data-points", str(total))


def test_a_host_who_is_drawing_reloads_and_the_duck_plays_on_under_the_new_host(party):
    ann, bo = party.pages
    speak(bo, "ko")
    expect(bo.get_by_test_id("word-count")).to_have_attribute("data-value", re.compile(r"\d"))
    assert ann.evaluate(FETCHED) == 0
    ann.get_by_test_id("add-duck").tap()
    start(party)
    choose(ann, [bo], own="sun")
    assert (ann.evaluate(FETCHED), bo.evaluate(FETCHED)) == (2, 0)
    draw_sun(ann)
    begun = expect_same_picture(ann, bo)
    guess(bo, "<b>fence</b>")
    expect(bo.locator("[data-mood=biding], [data-mood=puzzled]").first).to_contain_text(re.compile("[가-힣]"))

    ann.reload(wait_until="commit")
    expect_host(bo, "Bo")
    bo.evaluate("crawl()")  # A busy machine's reload can outlast the 15 s that a turn waits for its drawer.
    wait_until_ready(ann)
    expect_host(ann, "Bo")
    bo.evaluate("resume()")
    expect(ann.get_by_test_id("word")).to_have_attribute("data-value", "sun")
    expect_picture(ann, begun)
    draw_by_touch(ann, [(800, 600), (810, 610)])
    finished = expect_same_picture(ann, bo)
    assert finished != begun
    expect_points([bo], {"Duck": 0})
    guess(bo, "sun")
    expect_points([ann, bo], {"Ann": 60 + 47, "Bo": 300, "Duck": 220})

    expect(bo.get_by_test_id("teacher")).to_be_hidden()  # His browser is host, but the room is still Ann's.
    order(ann, "finish-game")
    wait_for_phase(bo, "podium")
    party.reload(bo)
    expect(bo.get_by_test_id("recap")).to_contain_text("sun")
    speak(bo, "en")
    late = party.join("Cy", **SMALL)
    assert [exhibit_digests(page, 1) for page in party.pages] == [[finished]] * 3
    expect(late.get_by_test_id("wrong-guesses")).to_contain_text("<b>fence</b>")
    ann.get_by_test_id("again").tap()
    expect(late.get_by_test_id("podium")).to_have_count(0)
    order(ann, "finish-game")
    expect(late.get_by_test_id("winner")).to_have_text("Nobody scored this time")
    ann.get_by_test_id("to-lobby").tap()
    choose_control(ann, "Duck", "remove")
    expect(player(bo, "Duck")).to_have_count(0)


def test_three_languages_through_a_whole_game(party):
    things, (ann, bo, cy) = duck_skills.things(), party.pages
    pages, names = {"ko": bo, "ja": cy, "en": ann}, {"ko": "Bo", "ja": "Cy", "en": "Ann"}
    for language, page in pages.items():
        speak(page, language)
    ann.get_by_test_id("rounds").fill("1")
    start(party)
    points = dict.fromkeys(NAMES[:3], 0)
    for language, drawer in pages.items():
        guessers = [code for code in pages if code != language]
        choices = drawer.get_by_test_id("word-choice")
        choices.first.wait_for()
        offered = [
            next(t for t in things if prompt(t.entry(language)) == w) for w in choices.all_inner_texts()
        ]
        thing = max(offered, key=lambda thing: len(thing.word(guessers[0])) + len(thing.word(guessers[1])))
        choices.nth(offered.index(thing)).click()
        wait_for_phase(drawer, "drawing")
        drawer.get_by_test_id("hint-initial").click()
        for code in guessers:
            expect(pages[code].get_by_test_id("word")).not_to_have_attribute("data-value", "")
            mask, word = word_on(pages[code]), thing.word(code)
            assert len(mask) == len(word)
            assert mask != word
            assert all(a == b or a == "_" or "ㄱ" <= a <= "ㅎ" for a, b in zip(mask, word, strict=True))
        first, second = (pages[code] for code in guessers)
        guess(first, thing.word(guessers[0]))
        expect(lines(drawer, "right").last).to_have_attribute("data-name", names[guessers[0]])
        expect(first.get_by_test_id("word")).to_have_attribute("data-value", thing.word(guessers[0]))
        guess(second, headword(thing.entry(language)))  # in the drawer's language
        for word in {thing.word(code) for code in guessers} - {thing.word(language)}:
            expect(drawer.get_by_test_id("meaning")).to_contain_text(word)
        for code, gain in zip([language, *guessers], (64 + 57, 275, 195), strict=True):
            points[names[code]] += gain
        hurry_past(party.pages, "result")
    expect_points(party.pages, points)
    expect(bo.get_by_test_id("exhibit").nth(2)).to_contain_text(thing.word("ko"))
    for page in party.pages:
        speak(page, "en")
    ann.get_by_test_id("to-lobby").tap()


def test_four_players_play_a_whole_game(party):
    party.join("Dee", **SMALL)
    ann, bo, cy, dee = pages = party.pages
    use_words(ann, WORDS)
    start(party)
    # The hint given, the three guessers' points, and the drawer's: rank × 150% × hint factor × easy factor.
    turns = [
        (dee, "", [300, 220, 160], 68 + 54 + 42),
        (bo, "hint-letter", [250, 170, 110], 38 + 34 + 30),
        (cy, "", [300, 220, 160], 68 + 54 + 42),
        (ann, "hint-initial", [275, 195, 135], 64 + 57 + 51),
    ]
    points, pictures = dict.fromkeys(NAMES, 0), []
    for index, (drawer, hint, guessed, drawn) in enumerate(turns):
        guessers = [page for page in pages if page is not drawer]
        if drawer is ann:  # whose double taps each count once
            word = ann.get_by_test_id("word-choice").first.inner_text()
            double_tap(ann.get_by_test_id("word-choice").first)
            wait_for_phase(ann, "drawing")
            double_tap(ann.get_by_test_id(hint))
            assert picture(ann) == BLANK
            cy.evaluate(SHARE_AT_ONCE)
        else:
            word = choose(drawer, guessers)
            if hint:
                drawer.get_by_test_id(hint).click()
        (draw_by_touch if drawer is ann else draw)(drawer, SQUARE[: index + 2])
        pictures.append(expect_same_picture(drawer, *guessers))
        if hint:
            expect(dee.get_by_test_id("word")).to_contain_text("_")
        if drawer is bo:
            ann.get_by_test_id("like").tap()
        for page, gain in zip(guessers, guessed, strict=True):
            assert word_on(page) != word
            guess(page, word)
            expect(page.get_by_test_id("word")).to_have_attribute("data-value", word)
            points[NAMES[pages.index(page)]] += gain
        points[NAMES[pages.index(drawer)]] += drawn
        if drawer is ann:
            sums = dee.get_by_test_id("drawer-sum")
            expect(dee.get_by_test_id("award")).to_have_text(["Bo +275", "Cy +195", "Dee +135"])
            expect(sums).to_have_count(0)
            dee.get_by_test_id("explain").click()
            expect(dee.get_by_test_id("award").last).to_have_text("Dee #3: 160 − small hints 1×25 +135")
            expect(sums.last).to_have_text("Guess #3: 40 × players 150% × hints 85% × easy 100% = 51")
            expect(dee.get_by_test_id("caption")).to_have_text("Everyone got it!")
            with cy.expect_download():
                hurry_past(pages, "result")
            assert cy.evaluate("onCard") == 3
        else:
            hurry_past(pages, "result")
        expect_points(pages, points)
    for page in pages:
        expect(page.get_by_test_id("podium").get_by_test_id("place")).to_have_text(
            ["1 Ann 1,022", "2 Bo 817", "3 Cy 689", "4 Dee 569"]
        )
    cy.get_by_test_id("recap").last.click()
    expect(cy.get_by_test_id("recap").last).to_contain_text("Dee #3: 160 − small hints 1×25 +135")
    assert exhibit_digests(cy, 4) == pictures
    cy.get_by_test_id("exhibit").nth(1).get_by_test_id("like").click()
    favourite = ann.get_by_test_id("exhibit").nth(1)
    expect(favourite.get_by_test_id("like")).to_have_text("Like 2")
    expect(favourite.get_by_test_id("favourite")).to_be_visible()
    assert_accessible(ann)
    expect(bo.get_by_test_id("again")).to_be_hidden()
    ann.get_by_test_id("again").tap()
    expect(bo.get_by_test_id("podium")).to_have_count(0)
    expect_points(pages, dict.fromkeys(NAMES, 0))
