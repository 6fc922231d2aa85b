import pytest
from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.browsers import PHONE
from harness.paletteduck.play import choose, guess, lines, order

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def offered(lasting_room):
    """Bo draws "ice cream", and Ann guesses on her phone."""
    ann, bo = lasting_room.pages
    expect(ann.get_by_test_id("word-choice")).to_have_count(2)
    words = ann.get_by_test_id("word-choice").all_inner_texts()
    choose(ann)
    order(ann, "skip-turn")
    bo.get_by_test_id("own-word").fill("?!")
    bo.get_by_test_id("own-word").press("Enter")
    expect(bo.get_by_test_id("own-fault")).to_have_text("A word needs at least one letter.")
    expect(bo.get_by_test_id("own-word")).to_have_value("?!")
    choose(bo, [ann], own="ice cream")
    return words


class Keyboard:
    """An input method, driven through the browser's own pipeline."""

    def __init__(self, page):
        self.page, self._session = page, page.context.new_cdp_session(page)
        page.get_by_test_id("guess").focus()

    def compose(self, *stages):
        for text in stages:
            self._session.send(
                "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
            )

    def commit(self, text):
        self._session.send("Input.insertText", {"text": text})

    def write(self, *syllables):
        """The last syllable is left in composition, as a Korean keyboard leaves it."""
        for stages in syllables[:-1]:
            self.compose(*stages)
            self.commit(stages[-1])
        self.compose(*syllables[-1])

    def enter_for_the_ime(self, key, kind="rawKeyDown"):
        event = {"type": kind, "key": key, "code": "Enter", "windowsVirtualKeyCode": 229}
        self._session.send("Input.dispatchKeyEvent", event)


def enter_twice(keyboard, last):  # Chromium on macOS and Windows
    keyboard.enter_for_the_ime("Enter")
    keyboard.commit(last)
    keyboard.page.keyboard.press("Enter")


def enter_once(keyboard, last):
    keyboard.enter_for_the_ime("Process")
    keyboard.commit(last)
    keyboard.enter_for_the_ime("Enter", "keyUp")


def enter_without_commit(keyboard, _):
    keyboard.page.keyboard.press("Enter")


def tap_send(keyboard, _):
    keyboard.page.get_by_test_id("send").tap()


def expect_sent(page):
    """These tests type faster than the limit on chatter, which leaves the line whole in its box."""
    page.wait_for_function("""() => !document.querySelector("[data-testid=guess]").value
      || !document.querySelector("[data-testid=too-fast]").hidden""")
    if page.get_by_test_id("guess").input_value():
        expect(page.get_by_test_id("too-fast")).to_be_hidden()
        page.keyboard.press("Enter")
    expect(page.get_by_test_id("guess")).to_have_value("")


def heard_after(count, speaker, listener):
    """A last line shows that nothing more is on its way."""
    guess(speaker, f"end {count}")
    expect(lines(listener).last).to_have_attribute("data-value", f"end {count}")
    return lines(listener).evaluate_all("(lines) => lines.map((line) => line.dataset.value)")[count:-1]


@pytest.mark.parametrize("send", [enter_twice, enter_once, enter_without_commit, tap_send])
def test_a_guess_in_composition_is_sent_whole_and_once(room, offered, send):
    ann, bo = room.pages
    count, keyboard = lines(bo).count(), Keyboard(ann)
    for syllables in (["ㄱ고", "ㅇ야양", "ㅇ이"], ["ㅅ사", "ㄱ고과"], ["ㄴ나", "ㅁ무"]):
        keyboard.write(*syllables)
        send(keyboard, syllables[-1][-1])
        expect_sent(ann)
        expect(ann.get_by_test_id("guess")).to_be_focused()
    assert heard_after(count, ann, bo) == ["고양이", "사과", "나무"]


@pytest.mark.parametrize("key", ["Enter", "Process"])
def test_enter_that_confirms_a_japanese_or_chinese_candidate_sends_nothing(room, offered, key):
    ann, bo = room.pages
    count, keyboard = lines(bo).count(), Keyboard(ann)
    japanese, chinese = [["k", "く", "くろい", "黒い"], ["ねこ", "猫"]], [["xiong", "xiong mao", "熊猫"]]
    for before, clauses in (("", japanese), ("판다 ", chinese)):
        ann.get_by_test_id("guess").fill(typed := before)
        for stages in clauses:
            keyboard.compose(*stages)
            keyboard.enter_for_the_ime(key)
            keyboard.commit(stages[-1])
            keyboard.enter_for_the_ime("Enter", "keyUp")
            typed += stages[-1]
            ann.evaluate("new Promise((done) => setTimeout(done, 100))")  # queued behind any send that is due
            assert ann.get_by_test_id("guess").input_value() == typed
        ann.keyboard.press("Enter")
        expect_sent(ann)
    assert heard_after(count, ann, bo) == ["黒い猫", "판다 熊猫"]


def test_hangul_made_by_deleting_and_inserting_is_sent_whole(room, offered):
    ann, bo = room.pages
    count, keyboard = lines(bo).count(), Keyboard(ann)
    for word in (["ㅅ사", "ㄱ고과"], ["ㄴ나", "ㅁ무"]):
        for first, *rest in word:
            keyboard.commit(first)
            for stage in rest:
                ann.keyboard.press("Backspace")
                keyboard.commit(stage)
        ann.keyboard.press("Enter")
        expect_sent(ann)
    assert heard_after(count, ann, bo) == ["사과", "나무"]


def test_markup_in_a_word_list_and_in_chat_stays_text(room, offered):
    ann, bo = room.pages
    assert sorted(offered) == ["<b>bold<b>", "<img src=x onerror=f>"]
    guess(ann, MARKUP)
    expect(lines(bo).last).to_have_text(f"Ann {MARKUP}")
    expect(bo.get_by_test_id("stage").locator("img")).to_have_count(0)


def test_a_hint_shows_its_cost_first_and_the_mask_keeps_its_gap(room, offered):
    ann, bo = room.pages
    expect(bo.get_by_test_id("word")).to_have_attribute("data-value", "ice cream")
    expect(bo.get_by_test_id("hint-letter")).to_contain_text("costs you 50%, guessers 50 points")
    bo.get_by_test_id("hint-initial").click()
    expect(ann.get_by_test_id("word")).to_have_attribute("data-value", "i__ _____")
    expect(bo.get_by_test_id("hint-initial")).to_contain_text("costs you 18%, guessers 25 points")
    bo.get_by_test_id("hint-letter").click()
    expect(bo.get_by_test_id("hint-letter")).to_be_disabled()  # Half of the word stays hidden.
    assert_accessible(ann)


def test_a_near_miss_is_told_to_its_guesser_alone(room, offered):
    ann, bo = room.pages
    count = lines(bo).count()
    guess(ann, "ice creem")
    expect(lines(ann, "close")).to_have_text("Ann ice creem So close!")
    assert heard_after(count, ann, bo) == []


def test_a_line_too_many_stays_in_its_box_and_is_not_judged(room, offered):
    ann, bo = room.pages
    held = ann.evaluate("""() => {
      const box = document.querySelector("[data-testid=guess]");
      for (let sent = 0; sent < 9 && !box.value; sent++) { box.value = "spam"; box.form.requestSubmit(); }
      box.value = "ice cream";
      box.form.requestSubmit();
      const warning = document.querySelector("[data-testid=too-fast]");
      return [box.value, warning.hidden, warning.textContent];
    }""")
    assert held == ["ice cream", False, "Too fast! Wait a second, then send it again."]
    heard_after(0, ann, bo)
    expect(lines(bo, "right")).to_have_count(0)
    assert ann.get_by_test_id("word").get_attribute("translate") == "no"
    assert not lines(bo).last.locator("bdi").last.evaluate("(said) => said.translate")


def assert_in_view(page, width, top, bottom):
    for name in ("word", "sheet", "guess", "time"):
        box = page.get_by_test_id(name).bounding_box()
        assert 0 <= box["x"] < box["x"] + box["width"] <= width, name
        assert top <= box["y"] < box["y"] + box["height"] <= bottom, name
    sheet = page.get_by_test_id("sheet").bounding_box()
    assert sheet["width"] / sheet["height"] == pytest.approx(4 / 3, abs=0.01)
    assert sheet["height"] > (bottom - top) / 2 or sheet["width"] > 0.9 * width


@pytest.mark.parametrize(("width", "height"), [(320, 300), (390, 470), (360, 540), (844, 190)])
def test_all_is_in_view_above_a_keyboard_that_shrinks_the_page(room, offered, width, height):
    ann = room.host
    ann.get_by_test_id("guess").focus()
    ann.set_viewport_size({"width": width, "height": height})
    ann.wait_for_function("() => document.querySelector('.duck').offsetHeight === innerHeight")
    assert_in_view(ann, width, 0, height)
    ann.set_viewport_size(PHONE["viewport"])


def test_all_is_in_view_above_a_keyboard_that_covers_the_page(room, offered):
    """iOS leaves the page its size and moves the visual viewport, which Chromium cannot be made to do."""
    ann = room.host
    ann.get_by_test_id("guess").focus()
    ann.evaluate("""() => {
      for (const [name, value] of [["height", 420], ["offsetTop", 300]])
        Object.defineProperty(visualViewport, name, {value, configurable: true});
      visualViewport.dispatchEvent(new Event("resize"));
    }""")
    assert_in_view(ann, 390, 300, 720)
    ann.evaluate("""() => {
      delete visualViewport.height, delete visualViewport.offsetTop;
      visualViewport.dispatchEvent(new Event("resize"));
    }""")
    assert ann.get_by_test_id("guess").bounding_box()["y"] > 780
