"""What earlier releases stored opens, is played on, and goes to another device in a backup."""

import gzip

from playwright.sync_api import expect

from game.core.shell import records
from harness.access import assert_accessible
from harness.browsers import PHONE
from harness.fireworks.play import STOPPED_CLOCK, places, play_move
from harness.fireworks.staging import RUN
from harness.languages import speak
from harness.paletteduck.play import draw
from harness.stored import as_left_by, stored_by

HAS_NO_HISTORY = "from game.web.shell import storage; assert await storage.listed() == []"


def click(page, *test_ids):
    for test_id in test_ids:
        page.locator(f"[data-testid={test_id}]:visible").last.click()


def expect_value(page, test_id, value):
    expect(page.get_by_test_id(test_id)).to_have_attribute("data-value", str(value))


def go(page, route):
    page.evaluate("route => { location.hash = route; }", route)


def storage_of(page):
    return page.evaluate("({...localStorage})")


def opened(visitors, commit, **options):
    page = visitors.open("#/fireworks", script=STOPPED_CLOCK + as_left_by(commit), **options)
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    expect_value(page, "volume", 35)
    expect(page.get_by_test_id("nickname")).to_have_value("민지 <b>")
    speak(page, "en")
    return page


def hosts_with_its_settings(page, commit, words):
    go(page, "#/paletteduck")
    expect(page.get_by_test_id("free-drawing")).to_be_visible()
    click(page, "enter", "create-room")
    expect(page.get_by_test_id("draw-time")).to_have_value("120")
    expect(page.get_by_test_id("choices")).to_have_value("4")
    expect_value(page, "word-count", words)
    assert storage_of(page)["madang.secret"] == stored_by(commit)["madang.secret"]
    go(page, "#/history")


def restore(page, data, outcome):
    file = {"name": "a.madang", "mimeType": "application/octet-stream", "buffer": data}
    page.get_by_test_id("backup-file").set_input_files(file)
    expect_value(page, "backup-outcome", outcome)


def test_both_releases_open_whole_and_one_s_backup_joins_the_other(visitors):
    second = opened(visitors, "acd252b")
    for way, score, shells in (("resume", 20, 3), ("resume-relaxed", 20, 2), ("resume-alone", 10, 2)):
        click(second, way)
        expect_value(second, "party-score", score)
        assert len(places(second)) == shells
        click(second, "pause", "leave")
    click(second, "resume-alone")
    play_move(second, 300)
    expect_value(second, "party-score", 20)
    click(second, "pause", "scores")
    expect(second.get_by_test_id("best-points")).to_have_text(["4,321", "2,500"])
    go(second, "#/paletteduck")
    click(second, "free-drawing")
    draw(second, [(300, 300), (900, 500)])
    click(second, "back")
    hosts_with_its_settings(second, "acd252b", 4)
    expect(second.get_by_test_id("past-game")).to_have_count(1)
    with second.expect_download() as download:
        click(second, "back-up")
    expect(second.get_by_test_id("backup-outcome")).to_contain_text(
        "Word lists: 2, saved games: 4, score tables: 3, past games: 1."
    )
    backup, kept = download.value.path().read_bytes(), storage_of(second)
    assert records.decode(kept["madang.secret"]).encode() not in gzip.decompress(backup)
    second.close()

    first = opened(visitors, "5932ae4", **PHONE)
    click(first, "relaxed")
    play_move(first, 50)
    click(first, "pause", "scores", "scores-alone")
    expect(first.get_by_test_id("best-points")).to_have_text(["4,321"])
    hosts_with_its_settings(first, "5932ae4", 3)
    expect(first.get_by_test_id("backup")).to_be_visible()
    before = storage_of(first)
    restore(first, backup[:-1], "corrupt")
    restore(first, b"word,meaning", "foreign")
    assert storage_of(first) == before
    first.evaluate(RUN, HAS_NO_HISTORY)

    restore(first, backup, "restored")
    expect(first.get_by_test_id("own-games")).to_be_visible()
    assert_accessible(first)
    after = storage_of(first)
    assert before.keys() <= after.keys()
    assert all(after[key] == text for key, text in before.items())
    assert {text for key, text in kept.items() if ".list." in key or ".scores." in key} <= {*after.values()}
    expect(first.get_by_test_id("past-game")).to_have_count(1)
    go(first, "#/fireworks")
    click(first, "resume-alone")
    expect_value(first, "party-score", 20)
