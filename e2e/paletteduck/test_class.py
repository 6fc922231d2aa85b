import pytest
from playwright.sync_api import expect

from game.core.words.judging import headword, prompt
from harness.access import assert_accessible
from harness.browsers import PHONE
from harness.history import download_results
from harness.paletteduck import duck_skills
from harness.paletteduck.play import (
    BLANK,
    SQUARE,
    assert_whole_at_every_size,
    draw,
    draw_by_touch,
    expect_picture,
    guess,
    lines,
    picture,
    use_words,
    wait_for_phase,
)
from harness.room.party import LightParty, enter, expect_failure, expect_notice, player

pytestmark = pytest.mark.crowded

MEANINGS = {"library": "도서관", "market": "시장", "volcano": "화산"}


def word_on(page):
    return page.get_by_test_id("word").get_attribute("data-value")


def test_a_lesson_in_which_everyone_draws(visitors):
    party = LightParty(visitors, "paletteduck")
    teacher = party.create("Ms Han", viewport={"width": 1280, "height": 720})
    teacher.get_by_test_id("class-mode").check()
    teacher.get_by_test_id("mode-everyone").check()
    teacher.get_by_test_id("look-first").check()
    teacher.get_by_test_id("draw-time").fill("240")
    teacher.get_by_test_id("guess-time").fill("40")
    use_words(teacher, [f"{word} - {meaning}" for word, meaning in MEANINGS.items()])
    expect(teacher.get_by_test_id("filter")).to_be_checked()
    pupils = {name: party.join(name, **PHONE) for name in ("=1+1", "민준")}
    pupils["Stinky"] = party.knock("shiiit", **PHONE)
    party.pages.append(pupils["Stinky"])
    expect_failure(pupils["Stinky"], "rude-name", within=30)
    enter(pupils["Stinky"], "Stinky")
    bo, min_jun, cy = pupils.values()
    for name in ("own-words", "dislikes", "allow-votes", "allow-doodles"):
        expect(teacher.get_by_test_id(name)).not_to_be_checked()
    expect(bo.get_by_test_id("doodles")).to_be_hidden()
    bo.get_by_test_id("chat").fill("씨 발")
    bo.get_by_test_id("send-chat").click()
    expect(bo.get_by_test_id("chat-note")).to_contain_text("isn’t allowed")
    player(teacher, "Stinky").get_by_test_id("rename").click()
    teacher.get_by_test_id("new-name").fill("Cy")
    teacher.get_by_test_id("confirm").click()
    expect_notice(cy, "given-name")
    pupils["Cy"] = pupils.pop("Stinky")
    teacher.get_by_test_id("projector").click()
    assert_accessible(teacher)
    party.start()

    words, pictures = {}, {}
    for corners, (name, page) in enumerate(pupils.items(), 3):
        wait_for_phase(page, "sketching")
        words[name] = word_on(page)
        expect(page.get_by_test_id("meaning")).to_have_text(MEANINGS[words[name]])
        expect(page.get_by_test_id("guess")).to_be_disabled()
        draw_by_touch(page, SQUARE[:corners])
        pictures[name] = picture(page)
    assert_whole_at_every_size(bo)
    for page in (bo, min_jun):
        page.get_by_test_id("done-drawing").tap()
    expect(teacher.get_by_test_id("tally")).to_have_text("2 of 3 done")
    assert (picture(teacher), word_on(teacher)) == (BLANK, "")
    party.reload(teacher)  # the host, who alone held the others' pictures
    expect(teacher.get_by_test_id("tally")).to_have_text("2 of 3 done")
    cy.get_by_test_id("done-drawing").tap()

    teacher.get_by_test_id("uncover").click()
    expect(teacher.get_by_test_id("preview").locator("img:visible")).to_have_count(3)
    assert_accessible(teacher)
    teacher.locator("[data-testid=preview][data-name=Cy]").get_by_test_id("leave-out").click()
    teacher.get_by_test_id("show-pictures").click()

    def next_picture(number):
        for page in party.pages:
            page.locator(f"[data-phase=drawing] [data-testid=round][data-value='{number}']").wait_for(
                state="attached"
            )
        (name,) = [name for name, page in pupils.items() if word_on(page) == words[name]]
        return name, next(page for page in (bo, min_jun) if page is not pupils[name])

    first, other = next_picture(1)
    guess(cy, words["Cy"])
    guess(cy, "fuuuck")
    guess(cy, "a box")
    expect(lines(cy)).to_have_count(3)
    expect(lines(other)).to_have_text(["Cy a box"])
    guess(cy, words[first])
    expect(teacher.get_by_test_id("solver")).to_have_text(["Cy"])
    teacher.get_by_test_id("pause-game").click()
    expect(other.get_by_test_id("pause")).to_contain_text("The game is paused")
    assert_accessible(teacher)
    assert words[first] not in teacher.locator("body").inner_text()
    teacher.get_by_test_id("pause-game").press("Enter")
    guess(other, words[first])
    expect_picture(teacher, pictures[first])
    second, other = next_picture(2)
    teacher.get_by_test_id("teacher").click()
    sheet, dialog = (
        each.bounding_box() for each in (teacher.get_by_test_id("sheet"), teacher.locator("dialog"))
    )
    assert dialog["x"] >= sheet["x"] + sheet["width"], "the controls cover the picture"
    teacher.get_by_test_id("dismiss").click()
    guess(other, words[second])
    expect(teacher.get_by_test_id("solver")).to_have_count(1)
    teacher.get_by_test_id("teacher").click()
    teacher.get_by_test_id("skip-turn").click()
    expect(teacher.get_by_test_id("meaning")).to_have_text(MEANINGS[words[second]])

    expect(cy.get_by_test_id("exhibit")).to_have_count(2)
    teacher.get_by_test_id("exhibit").last.get_by_test_id("strike").click()
    teacher.get_by_test_id("confirm").click()
    expect(cy.get_by_test_id("exhibit")).to_have_count(1)
    _, rows, saved = download_results(teacher)
    assert saved == [f"01-{words[first]}-{first}.png"]
    assert {name: str(total) for _, name, total, *_ in rows[1:]} == {
        name: player(cy, name).get_attribute("data-points") for name in pupils
    }

    teacher.go_back()
    teacher.get_by_test_id("confirm").click()
    teacher.get_by_test_id("game-paletteduck").click()
    party.create_on(teacher, "Ms Han")
    expect(teacher.get_by_test_id("class-mode")).to_be_checked()
    expect(teacher.get_by_test_id("filter")).to_be_checked()


def test_three_languages_through_a_whole_game(visitors):
    things, party = duck_skills.things(), LightParty(visitors, "paletteduck")
    pages = {
        "en": party.create("Ann"),
        "ko": party.join("Bo", locale="ko"),
        "ja": party.join("Cy", locale="ja"),
    }
    pages["en"].get_by_test_id("rounds").fill("1")
    pages["en"].get_by_test_id("draw-time").fill("240")
    party.start()
    points = dict.fromkeys(pages, 0)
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
        draw(drawer, SQUARE)
        drawer.get_by_test_id("hint-initial").click()
        for code in guessers:
            expect(pages[code].get_by_test_id("word")).not_to_have_attribute("data-value", "")
            mask, word = word_on(pages[code]), thing.word(code)
            assert len(mask) == len(word)
            assert mask != word
            assert all(a == b or a == "_" or "ㄱ" <= a <= "ㅎ" for a, b in zip(mask, word, strict=True))
        guess(pages[guessers[0]], thing.word(guessers[0]))
        expect(lines(drawer, "right").last).to_have_attribute("data-name", name_of(guessers[0]))
        expect(pages[guessers[0]].get_by_test_id("word")).to_have_attribute(
            "data-value", thing.word(guessers[0])
        )
        guess(pages[guessers[1]], headword(thing.entry(language)))  # in the drawer's language
        others = {thing.word(code) for code in guessers} - {thing.word(language)}
        for word in others:
            expect(drawer.get_by_test_id("meaning")).to_contain_text(word)
        for code, gain in zip([language, *guessers], (64 + 57, 275, 195), strict=True):
            points[code] += gain
    for page in pages.values():
        page.get_by_test_id("podium").wait_for()
        for code, total in points.items():
            expect(player(page, name_of(code))).to_have_attribute("data-points", str(total))
    expect(pages["ko"].get_by_test_id("exhibit").last).to_contain_text(thing.word("ko"))


def name_of(language):
    return {"en": "Ann", "ko": "Bo", "ja": "Cy"}[language]
