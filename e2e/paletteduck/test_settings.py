"""The lobby's settings and the owner's own word list."""

import io
import unicodedata

import openpyxl
from playwright.sync_api import expect

from game.core.shell import records
from harness.access import assert_accessible
from harness.browsers import PATIENCE, PHONE
from harness.paletteduck.duck_skills import things
from harness.room.party import Party

ENGLISH, KOREAN = (len(things().entries(language)) for language in ("en", "ko"))
MARKUP = "<img src=x onerror=alert(1)>"
SPREADSHEET = f"""3학년 낱말
번호,단어,분류
1,똠얌꿍,음식
2,"{MARKUP}",
3,짜장면/자장면,음식
4,똠얌 꿍,
5,{"가" * 31},
"""
READ = ["똠얌꿍", MARKUP, "짜장면/자장면"]


def open_file(page, name, data):
    page.get_by_test_id("word-file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def expect_words(page, count):
    expect(page.get_by_test_id("word-count")).to_have_attribute("data-value", str(count))


def preview(page):
    return page.get_by_test_id("word-read").locator("li")


def test_the_owner_sets_the_game_and_opens_a_file_which_outlives_them(visitors):
    party = Party(visitors, "paletteduck")
    host, guest = party.create("Ann", **PHONE), party.join("Bo")
    the_owner_sets_the_game_and_a_guest_sees_it(host, guest)
    a_file_is_previewed_and_a_bad_one_refused(host, guest)
    the_next_owner_sees_the_list_and_plays_it(host, guest)


def the_owner_sets_the_game_and_a_guest_sees_it(host, guest):
    expect(guest.get_by_test_id("game-length")).to_have_text("Up to 8 min · Turns: 4")
    expect(guest.get_by_test_id("word-count")).to_have_text(
        f"In use: {ENGLISH:,} words, in each player’s language"
    )
    expect(guest.get_by_test_id("rounds")).to_be_disabled()

    host.get_by_label("More rounds").tap()
    time = host.get_by_test_id("draw-time")
    time.clear()
    time.press_sequentially("120")
    expect(guest.get_by_test_id("draw-time")).to_have_value("120")
    time.fill("999")
    time.press("Tab")
    expect(time).to_have_value("240")
    host.get_by_test_id("house-rules").locator("summary").tap()
    host.get_by_test_id("turn-limit").fill("5")
    expect(guest.get_by_test_id("rounds")).to_have_value("3")
    expect(guest.get_by_test_id("game-length")).to_have_text("Up to 23 min · Turns: 5")

    host.get_by_test_id("words-ko").tap()
    host.get_by_label("Animals").tap()
    expect_words(guest, len(things().entries("ko", ["animals"])))
    host.get_by_label("Food").tap()
    expect_words(guest, len(things().entries("ko", ["animals", "food"])))
    host.get_by_label("Easy").tap()
    expect_words(guest, len(things().entries("ko", ["animals", "food"], ["easy"])))
    expect(guest.get_by_test_id("word-count")).to_contain_text("한국어 for everyone")
    expect(guest.get_by_label("Hard")).to_be_hidden()
    host.get_by_test_id("free-chat").tap()
    expect(guest.get_by_test_id("free-chat")).not_to_be_checked()
    assert_accessible(guest)


def a_file_is_previewed_and_a_bad_one_refused(host, guest):
    open_file(host, "words.csv", SPREADSHEET.encode("cp949"))
    expect(preview(host)).to_have_text(READ)
    left_out = host.get_by_test_id("word-left-out").locator("li")
    expect(left_out.first).to_have_text("Row 13학년 낱말a title")
    expect(left_out.filter(has_text="똠얌 꿍")).to_contain_text("a repeat")
    assert_accessible(host)
    host.set_viewport_size({"width": 320, "height": 568})
    assert host.get_by_test_id("duck-settings").evaluate("panel => panel.scrollWidth <= panel.clientWidth")

    for name, data, cause in [
        ("words.xls", b"\xd0\xcf\x11\xe0" + bytes(99), "workbook"),
        ("photo.png", b"\x89PNG\r\n\x1a\n" + bytes(2_000_000), "image"),
        ("huge.txt", b"word\n" * 300_000, "too-large"),
        ("many.txt", "\n".join(f"w{n}" for n in range(10_001)).encode(), "too-many"),
    ]:
        open_file(host, name, data)
        expect(host.get_by_test_id("error")).to_have_attribute("data-value", f"word-list-{cause}")
    expect(preview(host)).to_have_text(READ)

    open_file(host, "mac.txt", unicodedata.normalize("NFD", "고양이\t곰").encode("utf-16"))
    expect(preview(host)).to_have_text(["고양이", "곰"])
    expect(host.get_by_test_id("error")).to_be_hidden()
    host.get_by_test_id("word-undo").click()
    expect(preview(host)).to_have_text(READ)
    expect_words(guest, 3)


def the_next_owner_sees_the_list_and_plays_it(host, heir):
    host.get_by_test_id("home-link").click()
    host.get_by_test_id("confirm").click()
    expect(heir.get_by_test_id("rounds")).to_be_enabled()
    host.close()
    heir.get_by_text("See and edit the list").click()
    expect(preview(heir)).to_have_text(READ)
    heir.get_by_test_id("add-duck").click()
    heir.get_by_test_id("start-game").click()
    choices = heir.get_by_test_id("word-choice")
    expect(choices).to_have_count(3)
    assert sorted(choices.all_text_contents()) == [MARKUP, "똠얌꿍", "짜장면"]
    expect(heir.locator("img[src=x]")).to_have_count(0)


def test_one_device_from_what_the_first_release_stored_to_a_second_room_and_a_game(visitors):
    visitors.expect_errors("words/things.csv")
    party = Party(visitors, "paletteduck")
    host = party.open("#/paletteduck", **PHONE)
    for name, value in {"words": "apple; ice cream", "word-source": "ko"}.items():
        record = [f"madang.paletteduck.{name}", records.encode(value)]
        host.evaluate("(record) => localStorage.setItem(...record)", record)
    host.route("**/words/things.csv", lambda route: route.abort(), times=1)
    party.create_on(host, "Ann")
    expect(host.get_by_test_id("error")).to_have_attribute("data-value", "word-list-download")
    host.get_by_test_id("error").get_by_role("button", name="Try again").click()
    expect(host.get_by_test_id("word-count")).to_have_text(f"In use: {KOREAN:,} words, 한국어 for everyone")
    expect(host.get_by_test_id("words-ko")).to_be_checked()
    host.get_by_test_id("words-own").check()
    expect(preview(host)).to_have_text(["apple", "ice cream"])

    a_typed_list_and_the_settings_are_there_in_the_next_room(party, host)
    chosen = the_owner_overrules_the_guesses_about_a_file(host)
    a_list_too_long_for_storage_is_played_all_the_same(host)

    host.get_by_test_id("add-duck").tap()
    host.get_by_test_id("word-list-new").tap()
    expect(host.get_by_test_id("word-preview")).to_be_hidden()
    host.get_by_test_id("start-game").tap()
    expect(host.get_by_test_id("error")).to_have_attribute("data-value", "word-list-empty")
    host.get_by_test_id("error").get_by_label("Close").tap()
    host.get_by_test_id("word-lists").select_option(label="Week 3 · B")
    expect(preview(host)).to_have_text(chosen)
    expect_words(host, ENGLISH + 3)
    host.get_by_test_id("word-mix").select_option("")
    expect_words(host, 3)
    host.get_by_test_id("start-game").tap()
    expect(host.get_by_test_id("word-choice").filter(has_text="مدرسة")).to_be_visible()


def a_typed_list_and_the_settings_are_there_in_the_next_room(party, host):
    host.get_by_test_id("draw-time").fill("45")
    host.get_by_test_id("word-text").fill("apple; ice cream; fig\n\nApple")
    expect_words(host, 3)
    host.get_by_test_id("word-text").fill("a" * 31)
    expect(host.get_by_test_id("word-problem")).to_contain_text("over 30 characters")
    expect_words(host, 3)

    host.evaluate("location.hash = '#/paletteduck'")
    party.create_on(host, "Ann")
    expect_words(host, 3)
    expect(host.get_by_test_id("draw-time")).to_have_value("45")
    expect(host.get_by_test_id("word-preview")).to_be_hidden()
    host.get_by_text("See and edit the list").click()
    expect(preview(host)).to_have_text(["apple", "ice cream", "fig"])


def the_owner_overrules_the_guesses_about_a_file(host):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in (["cat"], ["dog"], ["fish"]):
        book.active.append(row)
    for row in (["Links", "Rechts"], ["school", "مدرسة"], ["library", "مكتبة"], ["house", "بيت"]):
        (book["B"] if "B" in book else book.create_sheet("B")).append(row)
    book.save(data)
    open_file(host, "Week 3.xlsx", data.getvalue())
    expect(preview(host)).to_have_text(["cat", "dog", "fish"], timeout=PATIENCE)
    host.get_by_test_id("word-sheet").select_option("B")
    expect(preview(host).first).to_have_text("Links Rechts")
    expect(host.get_by_test_id("word-guess")).to_be_visible()
    expect(host.get_by_test_id("word-table").locator("tr")).to_have_count(4)
    host.get_by_text("Choose the columns").tap()
    host.get_by_test_id("word-header").tap()
    expect(preview(host).first).to_have_text("school مدرسة")
    host.get_by_test_id("word-column").select_option("1")
    chosen = ["مدرسة school", "مكتبة library", "بيت house"]
    expect(preview(host)).to_have_text(chosen)
    expect(host.get_by_test_id("word-guess")).to_be_hidden()
    expect(host.get_by_test_id("word-reading")).to_be_hidden()
    host.get_by_test_id("word-mix").select_option("en")
    expect_words(host, ENGLISH + 3)
    assert_accessible(host)

    open_file(host, "short.txt", "치킨".encode("cp949"))
    expect(host.get_by_test_id("word-encoding-guess")).to_be_visible()
    host.get_by_test_id("word-encoding").select_option("cp949")
    expect(preview(host)).to_have_text(["치킨"])
    names = host.get_by_test_id("word-lists").locator("option")
    expect(names).to_have_text(["List 1", "Week 3 · Sheet", "Week 3 · B", "short"])
    host.get_by_test_id("word-undo").tap()
    expect(preview(host)).to_have_text(chosen)
    host.get_by_test_id("word-lists").select_option(label="short")
    host.get_by_test_id("word-list-delete").tap()
    expect(preview(host)).to_have_text(["apple", "ice cream", "fig"])
    return chosen


def a_list_too_long_for_storage_is_played_all_the_same(host):
    host.evaluate(
        "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }"
    )
    open_file(host, "long.txt", "\n".join(f"낱개 {n}" for n in range(10_000)).encode())
    expect_words(host, 10_000)
    expect(host.get_by_test_id("word-unsaved")).to_be_visible()
    expect(preview(host)).to_have_count(100)
    host.get_by_test_id("word-more").click()
    expect(preview(host)).to_have_count(400)
