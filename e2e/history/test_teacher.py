import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.core.paletteduck.settings import Settings
from game.core.room import Codec
from game.core.shell import records
from harness.access import assert_accessible
from harness.history import download_results, sheets_of
from harness.paletteduck.play import SQUARE, draw, guess, order, wait_for_phase
from harness.room.party import LightParty

LAPTOP = {"viewport": {"width": 1366, "height": 680}}
MEANINGS = {"library": "도서관", "market": "시장", "volcano": "화산"}
# A word is missed only when its time runs out, and ten seconds is the least.
QUICK = records.encode(Codec(Settings).encode(Settings(guess_time=10)))
QUICK_GUESSING = f"if (location.host) localStorage['madang.paletteduck.settings'] ??= {json.dumps(QUICK)};"


def tap_in_view(page, name):
    control = page.get_by_test_id(name)
    expect(control).to_be_in_viewport(ratio=1)
    control.click()


def test_from_home_to_a_projected_code_with_no_scrolling(visitors):
    page = visitors.open(**LAPTOP)
    tap_in_view(page, "teacher-link")
    tap_in_view(page, "start-lesson")
    expect(page.locator("html")).to_have_attribute("data-projector", "")
    expect(page.get_by_test_id("room-code")).to_be_in_viewport(ratio=1)
    for switch in ("class-mode", "mode-everyone", "filter"):
        expect(page.get_by_test_id(switch)).to_be_checked()


def first_picture(party, missed_by):
    """Plays until one pupil has missed the first word, and ends the game. Gives who did what."""
    teacher, pupils = party.host, dict(zip(("Ann", "=1+1", "Cy"), party.pages[1:], strict=True))
    words = {}
    for name, page in pupils.items():
        wait_for_phase(page, "sketching")
        words[name] = page.get_by_test_id("word").get_attribute("data-value")
        draw(page, SQUARE[:2])
        page.get_by_test_id("done-drawing").click()
    for page in party.pages:
        wait_for_phase(page, "drawing")
    (drew,) = [name for name, page in pupils.items() if page.locator("[data-role=artist]").count()]
    missed, got = sorted(pupils.keys() - {drew}, key=lambda name: name != missed_by)
    guess(pupils[got], words[drew])
    wait_for_phase(teacher, "result")
    order(teacher, "finish-game")
    teacher.get_by_test_id("podium").wait_for()
    return words[drew], got, missed


@pytest.mark.crowded
def test_two_lessons_add_up_to_the_table_of_the_class(visitors):
    party = LightParty(visitors, "paletteduck")
    teacher = party.open("#/teacher", QUICK_GUESSING, **LAPTOP)
    teacher.get_by_test_id("word-text").fill("\n".join(f"{a} - {b}" for a, b in MEANINGS.items()))
    expect(teacher.get_by_test_id("word-count")).to_have_attribute("data-value", "3")
    teacher.get_by_test_id("class-name").fill("3/B")
    assert_accessible(teacher)
    teacher.get_by_test_id("start-lesson").click()
    party.code, party.pages = teacher.get_by_test_id("room-code").inner_text(), [teacher]
    for name in ("Ann", "=1+1", "Cy"):
        party.join(name)
    party.start()
    played = [first_picture(party, missed_by="Ann")]

    party.reload(teacher)  # after which a pupil's page is host
    teacher.get_by_test_id("exhibit").last.get_by_test_id("strike").click()
    teacher.get_by_test_id("confirm").click()
    expect(teacher.get_by_test_id("exhibit")).to_have_count(2)
    from_podium = download_results(teacher)
    assert from_podium.name.startswith("3 B-List 1-20")
    teacher.get_by_test_id("practise").click()
    played.append(first_picture(party, missed_by=played[0][2]))
    teacher.get_by_test_id("again").click()
    wait_for_phase(teacher, "sketching")
    (word,) = {word for word, _, _ in played}

    pupil = party.pages[1].context.new_page()
    pupil.goto(visitors.url + "#/history")
    expect(pupil.get_by_test_id("no-past-games")).to_be_visible()
    for page in (pupil, *party.pages[1:]):
        page.close()
    desk = teacher.context.new_page()
    desk.goto(visitors.url + "#/history")
    expect(desk.get_by_test_id("past-game")).to_contain_text(["3 pictures", "2 pictures"])
    desk.get_by_test_id("past-game").last.click()
    assert download_results(desk) == from_podium

    desk.evaluate("location.hash = '#/teacher'")
    expect(desk.get_by_test_id("class-name")).to_have_value("3/B")
    desk.get_by_test_id("class-link").click()
    expect(desk.get_by_test_id("lessons")).to_have_text("2 lessons")
    assert_accessible(desk)
    table = {
        name: (sum(name == got for _, got, _ in played), sum(name == missed for *_, missed in played))
        for name in ("=1+1", "Ann", "Cy")
    }
    for row, (name, (got, missed)) in zip(
        desk.get_by_test_id("class-pupil").all(), table.items(), strict=True
    ):
        expect(row).to_contain_text(name)
        assert [row.get_attribute(f"data-{each}") for each in ("got", "tried")] == [
            f"{got}",
            f"{got + missed}",
        ]
        assert row.get_by_test_id("missed-word").all_inner_texts() == [[], [word], [f"{word} ×2"]][missed]
    expect(desk.get_by_test_id("class-word")).to_contain_text([f"{word} {MEANINGS[word]} 50%"])
    with desk.expect_download() as download:
        desk.get_by_test_id("save-class").click()
    pupils, words = sheets_of(Path(download.value.path()).read_bytes())
    assert [row[:4] for row in pupils[1:]] == [(name, 2, *counts) for name, counts in table.items()]
    assert words[1:] == [(word, MEANINGS[word], 2, 2, 0.5)]

    desk.get_by_test_id("join-pupils").click()
    desk.get_by_test_id("join-spelling").select_option("=1+1")
    desk.get_by_test_id("join-name").select_option("Cy")
    desk.get_by_test_id("join").click()
    expect(desk.get_by_test_id("class-pupil")).to_have_count(2)
    desk.get_by_test_id("split").last.click()
    expect(desk.get_by_test_id("class-pupil")).to_have_count(3)
    desk.get_by_test_id("missed-list").click()
    expect(desk.get_by_test_id("word-count")).to_have_attribute("data-value", "1")
    expect(desk.get_by_test_id("lesson-list").locator(":checked")).to_have_text("Review: 3/B")
