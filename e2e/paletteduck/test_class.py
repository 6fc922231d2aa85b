"""A teacher at a projector and three pupils. The tests follow one another in one room."""

import pytest
from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.browsers import PHONE, wait_until_ready
from harness.fireworks.play import SKIPPABLE_CLOCK
from harness.history import download_results
from harness.paletteduck.play import (
    BLANK,
    SQUARE,
    assert_whole_at_every_size,
    choose,
    draw_by_touch,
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
from harness.room.activities import name_on, showing
from harness.room.party import LightParty, enter, expect_failure, expect_notice, player
from harness.room.party import choose as choose_control

pytestmark = pytest.mark.crowded

MEANINGS = {"library": "도서관", "market": "시장", "volcano": "화산"}
NAMES = ("=1+1", "민준", "Cy")
TABLET = PHONE | {"script": SKIPPABLE_CLOCK}


@pytest.fixture(scope="module")
def lasting_class(lasting_visitors):
    party = LightParty(lasting_visitors, "paletteduck")
    teacher = party.create("Ms Han", script=SKIPPABLE_CLOCK, viewport={"width": 1280, "height": 720})
    teacher.get_by_test_id("class-mode").check()
    teacher.get_by_test_id("mode-everyone").check()
    teacher.get_by_test_id("look-first").check()
    teacher.get_by_test_id("draw-time").fill("240")
    teacher.get_by_test_id("guess-time").fill("40")
    use_words(teacher, [f"{word} - {meaning}" for word, meaning in MEANINGS.items()])
    expect(teacher.get_by_test_id("filter")).to_be_checked()
    for name in NAMES[:2]:
        party.join(name, **TABLET)
    party.pages.append(late := party.knock("shiiit", **TABLET))
    expect_failure(late, "rude-name", within=30)
    enter(late, "Stinky")
    choose_control(teacher, "Stinky", "rename")
    teacher.get_by_test_id("new-name").fill("Cy")
    teacher.get_by_test_id("confirm").click()
    expect_notice(late, "given-name")
    return party


@pytest.fixture
def party(lasting_class):
    yield lasting_class
    assert lasting_class.visitors.faults() == []


def in_view(page):
    """All the text that can be seen. What a screen reader has been told cannot."""
    return page.locator("body").inner_text().replace(page.locator("[data-ref=announcer]").inner_text(), "")


def all_draw(party):
    """Each pupil's word and picture, by name."""
    hurry_past(party.pages, "countdown")
    words, pictures = {}, {}
    for corners, (name, page) in enumerate(zip(NAMES, party.pages[1:], strict=True), 3):
        wait_for_phase(page, "sketching")
        words[name] = word_on(page)
        expect(page.get_by_test_id("meaning")).to_have_text(MEANINGS[words[name]])
        expect(page.get_by_test_id("guess")).to_be_disabled()
        draw_by_touch(page, SQUARE[:corners])
        pictures[name] = picture(page)
    return words, pictures


def test_the_lobby_of_a_class_keeps_words_and_chat_off_the_projector(party):
    teacher, bo, *_ = party.pages
    for name in ("own-words", "dislikes", "allow-votes", "allow-doodles"):
        expect(teacher.get_by_test_id(name)).not_to_be_checked()
    expect(bo.get_by_test_id("doodles")).to_be_hidden()
    for text in ("Ana is ugly", "씨 발"):
        bo.get_by_test_id("chat").fill(text)
        bo.get_by_test_id("chat").press("Enter")
    expect(bo.get_by_test_id("chat-note")).to_contain_text("isn’t allowed")
    expect(lines(teacher)).to_be_visible()
    teacher.get_by_test_id("projector").click()
    expect(teacher.get_by_test_id("room-qr")).to_be_in_viewport(ratio=1)
    expect(teacher.get_by_test_id("word-text")).to_be_hidden()
    assert not [text for text in (*MEANINGS, *MEANINGS.values(), "Ana is") if text in in_view(teacher)]
    assert_accessible(teacher)


def test_a_lesson_in_which_everyone_draws(party):
    teacher, bo, min_jun, cy = party.pages
    pupils = dict(zip(NAMES, party.pages[1:], strict=True))
    party.start()
    words, pictures = all_draw(party)
    assert_whole_at_every_size(bo)
    for page in (bo, min_jun):
        page.get_by_test_id("done-drawing").tap()
    expect(teacher.get_by_test_id("tally")).to_have_text("2 of 3 done")
    assert (picture(teacher), word_on(teacher)) == (BLANK, "")
    # The host, who alone held the others' pictures, opens the link in a new tab.
    old, link = teacher, teacher.url
    teacher = party.pages[0] = old.context.new_page()
    old.close(run_before_unload=True)
    teacher.goto(link)
    wait_until_ready(teacher)
    teacher.locator("[data-testid=enter]:visible, [data-testid=layout]").first.wait_for()
    if teacher.get_by_test_id("enter").is_visible():
        teacher.get_by_test_id("enter").click()
    expect(teacher.get_by_test_id("tally")).to_have_text("2 of 3 done")
    cy.get_by_test_id("done-drawing").tap()
    hurry_past(party.pages, "collecting")

    expect(teacher.get_by_test_id("preview")).to_have_count(3)
    assert not [word for word in MEANINGS if word in in_view(teacher)]
    teacher.get_by_test_id("uncover").click()
    assert exhibit_digests(teacher, 3, "preview") == list(pictures.values())
    assert_accessible(teacher)
    teacher.locator("[data-testid=preview][data-name=Cy]").get_by_test_id("leave-out").click()
    teacher.get_by_test_id("show-pictures").click()

    def next_picture(number):
        for page in party.pages:
            shown = page.locator(f"[data-phase=drawing] [data-testid=round][data-value='{number}']")
            shown.wait_for(state="attached")
        (name,) = [name for name, page in pupils.items() if word_on(page) == words[name]]
        return name, next(page for page in (bo, min_jun) if page is not pupils[name])

    first, other = next_picture(1)
    for text in (words["Cy"], "fuuuck", "a box"):
        guess(cy, text)
    expect(lines(cy)).to_have_count(3)
    expect(lines(other)).to_have_text(["Cy a box"])
    guess(cy, words[first])
    expect(teacher.get_by_test_id("solver")).to_have_text(["Cy"])
    teacher.get_by_test_id("pause-game").click()
    expect(other.get_by_test_id("pause")).to_contain_text("The game is paused")
    assert_accessible(teacher)
    assert not [text for text in (words[first], "a box") if text in in_view(teacher)]
    teacher.get_by_test_id("pause-game").press("Enter")
    guess(other, words[first])
    expect_picture(teacher, pictures[first])
    hurry_past(party.pages, "result")
    second, other = next_picture(2)
    guess(other, words[second])
    expect(teacher.get_by_test_id("solver")).to_have_count(1)
    teacher.get_by_test_id("teacher").click()
    sheet, dialog = (
        each.bounding_box() for each in (teacher.get_by_test_id("sheet"), teacher.locator("dialog"))
    )
    assert dialog["x"] >= sheet["x"] + sheet["width"], "the controls cover the picture"
    teacher.get_by_test_id("skip-turn").click()
    expect(teacher.get_by_test_id("meaning")).to_have_text(MEANINGS[words[second]])
    hurry_past(party.pages, "result")

    assert exhibit_digests(cy, 2) == [pictures[first], pictures[second]]
    expect(cy.get_by_test_id("wrong-guesses").first).to_have_text("a box")
    expect(teacher.get_by_test_id("wrong-guesses")).to_have_text(["", ""])
    teacher.get_by_test_id("projector-chat").click()
    expect(teacher.get_by_test_id("wrong-guesses").first).to_have_text("a box")
    teacher.get_by_test_id("exhibit").last.get_by_test_id("strike").click()
    teacher.get_by_test_id("confirm").click()
    expect(cy.get_by_test_id("exhibit")).to_have_count(1)
    _, rows, saved = download_results(teacher)
    assert saved == [f"01-{words[first]}-{first}.png"]
    assert {name: str(total) for _, name, total, *_ in rows[1:]} == {
        name: player(cy, name).get_attribute("data-points") for name in pupils
    }


def test_a_game_ended_while_all_draw_keeps_every_picture_for_the_teacher_to_check(party):
    teacher, bo, *_ = party.pages
    teacher.get_by_test_id("again").click()
    _, pictures = all_draw(party)
    order(teacher, "finish-game")
    wait_for_phase(bo, "podium")
    wait_for_phase(teacher, "podium")
    assert [page.get_by_test_id("gallery").is_visible() for page in (teacher, bo)] == [False, False]
    assert len(download_results(teacher).pictures) == 3
    teacher.get_by_test_id("to-lobby").click()
    teacher.get_by_test_id("projector").click()
    teacher.get_by_test_id("last-game").click()
    assert exhibit_digests(teacher, 3) == list(pictures.values())
    expect(teacher.get_by_test_id("unchecked")).to_be_visible()
    teacher.get_by_test_id("dismiss").click()


def test_a_teacher_keeps_order_while_they_take_turns_and_then_removes_a_pupil(party):
    teacher, *pupils = party.pages
    teacher.get_by_test_id("mode-turns").check()
    teacher.get_by_test_id("house-rules").locator("summary").click()
    for name in ("own-words", "dislikes"):
        teacher.get_by_test_id(name).check()
    party.start()
    hurry_past(party.pages, "countdown")
    drawer = showing(pupils, "[data-testid=word-choice]")
    muted, rude = (page for page in pupils if page is not drawer)
    artist, quiet, pig = map(name_on, (drawer, muted, rude))
    choose(drawer, party.pages, own="ice cream")
    draw_by_touch(drawer, SQUARE)
    expect_same_picture(drawer, teacher)
    order(teacher, "wipe")
    expect_picture(drawer, BLANK)
    expect(drawer.get_by_test_id("undo")).to_be_disabled()
    draw_by_touch(drawer, SQUARE[:3])
    drawn = expect_same_picture(drawer, teacher, muted)

    guess(muted, "silly")
    guess(rude, "a pig")
    expect(lines(drawer, "say")).to_have_count(2)
    player(teacher, quiet).get_by_test_id("player-menu").click()
    teacher.get_by_role("button", name=f"Mute {quiet}").click()
    expect(player(rude, quiet).get_by_test_id("player-menu")).to_be_hidden()
    teacher.get_by_test_id("teacher").click()
    teacher.get_by_role("checkbox", name="Dislikes").uncheck()
    assert_accessible(teacher)
    teacher.get_by_test_id("dismiss").click()
    expect(teacher.get_by_test_id("dislike")).to_be_hidden()
    expect(lines(drawer, "say").first).to_be_hidden()
    guess(muted, "boo")
    expect(lines(muted, "unheard")).to_have_count(1)
    guess(drawer, "an ice cream")
    expect(lines(drawer, "inside")).to_have_count(1)
    assert "ice cream" not in teacher.get_by_test_id("stage").inner_html()
    guess(rude, "icecream")
    expect(lines(teacher, "right")).to_have_count(1)
    guess(muted, "icecream")
    expect(lines(teacher).filter(visible=True)).to_have_text(
        [f"{pig} a pig", f"{pig} got it!", f"{quiet} got it!"]
    )
    expect(teacher.locator("[data-ref=announcer]")).to_contain_text("The word was ice cream")
    assert_accessible(muted)

    order(teacher, "finish-game")
    for pupil in (drawer, muted):
        expect_notice(pupil, "cut-short")
    expect(muted.get_by_test_id("winner")).to_contain_text(pig)
    expect(muted.get_by_test_id("wrong-guesses")).to_have_text("a pig")  # The muted pupil's has gone.
    teacher.get_by_test_id("room-menu").click()
    choose_control(teacher, pig, "remove")
    teacher.get_by_test_id("confirm").click()
    expect(muted.get_by_test_id("place")).to_have_text([f"1 {quiet} 220", f"2 {artist} 107"])
    assert not [text for text in (pig, "a pig") if text in muted.get_by_test_id("stage").inner_html()]
    teacher.keyboard.press("Escape")
    assert [row[1] for row in download_results(teacher).rows[1:]] == [quiet, artist]
    teacher.get_by_test_id("to-lobby").click()
    muted.get_by_test_id("last-game").click()
    assert exhibit_digests(muted, 1) == [drawn]
    assert_accessible(muted)


def test_the_next_room_is_a_class_too(party):
    teacher = party.host
    teacher.go_back()
    teacher.get_by_test_id("confirm").click()
    teacher.get_by_test_id("game-paletteduck").click()
    party.create_on(teacher, "Ms Han")
    expect(teacher.get_by_test_id("class-mode")).to_be_checked()
    expect(teacher.get_by_test_id("filter")).to_be_checked()
