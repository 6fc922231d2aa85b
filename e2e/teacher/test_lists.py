"""Word lists on the teacher's desk, with no room."""

import zlib
from base64 import urlsafe_b64encode

from playwright.sync_api import expect

from game.core.paletteduck.wordlist import read_words
from harness.access import assert_accessible
from harness.browsers import PATIENCE, PHONE

MARKUP = "<img src=x onerror=alert(1)>"
PAIRS = {MARKUP: "<b>markup</b>"} | {f"word{n}": f"뜻 {n * n}" for n in range(299)}


def expect_words(page, count):
    expect(page.get_by_test_id("word-count")).to_have_attribute("data-value", str(count), timeout=PATIENCE)


def preview(page):
    return page.get_by_test_id("word-read").locator("li")


def names(page):
    return page.get_by_test_id("word-lists").locator("option")


def link_of(page):
    page.get_by_test_id("share-list").click()
    return page.get_by_test_id("list-link").get_attribute("data-value")


def open_file(page, name, data):
    page.get_by_test_id("word-file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def test_a_list_is_made_saved_and_sent_to_a_device_that_is_offline(visitors):
    teacher = visitors.open("#/teacher")
    a_guess_is_shown_and_the_other_reading_is_one_tap_away(teacher)
    short = link_of(teacher)
    expect(teacher.get_by_test_id("list-qr")).to_have_attribute("data-value", short)
    assert_accessible(teacher)
    teacher.get_by_test_id("dismiss").click()

    teacher.get_by_test_id("word-list-name").fill("Week 3")
    teacher.get_by_test_id("word-text").fill(
        "\n".join(f"{word} - {meaning}" for word, meaning in PAIRS.items())
    )
    link = link_of(teacher)  # before the list has been read
    expect(teacher.get_by_test_id("list-qr")).to_be_hidden()
    teacher.get_by_test_id("dismiss").click()
    with teacher.expect_download() as download:
        teacher.get_by_test_id("save-list").click()
    saved = read_words(download.value.path().read_bytes())
    assert download.value.suggested_filename == "Week 3.txt"
    assert dict(zip(saved.words, saved.meanings, strict=True)) == PAIRS
    an_older_tab_never_writes_over_a_newer_list(teacher)

    other = visitors.open("#/teacher", service_workers="allow", **PHONE)
    other.get_by_test_id("word-list-name").fill("Week 3")
    other.get_by_test_id("word-text").fill("mine")
    other.locator("html[data-offline-ready]").wait_for(state="attached")
    other.wait_for_function("() => navigator.serviceWorker.controller")
    open_file(other, "photo.txt", bytes(range(256)))
    expect(other.get_by_test_id("error")).to_have_attribute(
        "data-value", "word-list-binary", timeout=PATIENCE
    )
    other.evaluate(UNTIL_CHARDET_IS_KEPT)
    other.context.set_offline(True)
    other.context.new_cdp_session(other).send("Network.clearBrowserCache")
    other.goto("about:blank")
    a_link_is_offered_and_replaces_nothing(other, link)
    open_file(other, "été.txt", "café\nété\nl’œuf".encode("cp1252"))
    expect(preview(other)).to_have_text(["café", "été", "l’œuf"], timeout=PATIENCE)


UNTIL_CHARDET_IS_KEPT = """async () => {
  const { vendor, wheels } = document.documentElement.dataset;
  while (!(await caches.match(vendor + wheels.match(/chardet\\S+/)[0])));
}"""


def a_guess_is_shown_and_the_other_reading_is_one_tap_away(page):
    page.get_by_test_id("word-text").fill("Hund;chien\nKatze;chat\nPferd;cheval")
    expect(preview(page)).to_have_text(["Hund chien", "Katze chat", "Pferd cheval"])
    expect(page.get_by_test_id("word-guess")).to_be_visible()
    assert_accessible(page)
    page.get_by_test_id("word-swap").click()
    expect(preview(page).first).to_have_text("chien Hund")
    page.get_by_test_id("word-grid").click()
    expect_words(page, 6)
    page.get_by_test_id("word-cards").click()
    expect_words(page, 3)


def an_older_tab_never_writes_over_a_newer_list(page):
    """A tab cannot tell who wrote a record, so a script stands in for the newer tab."""
    newer = """(text) => {
      const record = JSON.parse(localStorage["madang.paletteduck.list.1"]);
      record.data.text = text;
      localStorage["madang.paletteduck.list.1"] = JSON.stringify(record);
    }"""
    page.evaluate(newer, "newer")
    page.get_by_test_id("word-list-delete").click()
    expect(preview(page)).to_have_text(["newer"])
    page.get_by_test_id("error").get_by_label("Close").click()
    page.evaluate(newer, "newest")
    page.get_by_test_id("word-text").fill("older")
    expect(page.get_by_test_id("word-unsaved")).to_contain_text("Another tab")
    for number, text in (("1", "newest"), ("2", "older")):
        page.get_by_test_id("word-lists").select_option(number)
        expect(preview(page)).to_have_text([text])


def a_link_is_offered_and_replaces_nothing(page, link):
    page.goto(link)
    expect_words(page, 300)
    expect(preview(page).first).to_have_text(f"{MARKUP} <b>markup</b>")
    expect(page.locator("img[src=x]")).to_have_count(0)
    assert_accessible(page)
    page.get_by_test_id("drop-list").tap()
    expect(preview(page)).to_have_text(["mine"])
    expect(names(page)).to_have_text(["Week 3"])
    for _ in range(2):
        page.goto(link)
        page.get_by_test_id("keep-list").tap()
        expect(names(page)).to_have_text(["Week 3", "Week 3 (2)"])

    huge = urlsafe_b64encode(zlib.compress(b"\na" * 20_000_000)).decode().rstrip("=")
    for address, cause in (
        (link[:-20], "cut"),
        (f"{link.partition('#')[0]}#/teacher/list/{huge}Z", "too-large"),
    ):
        page.goto(address)
        expect(page.get_by_test_id("error")).to_have_attribute("data-value", f"word-list-link-{cause}")
    expect_words(page, 300)  # read again from what was kept, by the worker
