import re

from playwright.sync_api import expect

from game.cli.content.typeface import letters
from game.cli.server.site_server import SiteServer
from game.cli.site.phrases import catalogue
from game.core.shell.languages import LANGUAGES
from harness.browsers import PHONE, wait_until_ready
from harness.fireworks.staging import RUN
from harness.languages import speak

RELEASED = """location.host && localStorage.setItem("madang.settings",
  '{"version": 1, "data": {"volume": 35, "language": "%s"}}')"""
# Python never comes, and the phrases only when they are let.
HELD = """{
  const plain = fetch, gate = new Promise((open) => (window.letPhrasesCome = open));
  window.fetch = (url, options) => /wasm$/.test(url) ? new Promise(() => {})
    : /lang.\\w+.json$/.test(url) ? gate.then(() => plain(url, options)) : plain(url, options);
}"""
KEPT = """caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
  .then((requests) => requests.map(({ url }) => url))"""
SAMPLE = """(text) => {
  const sample = document.querySelector("#sample") ?? document.body.appendChild(document.createElement("b"));
  Object.assign(sample, { id: "sample", textContent: text }).getBoundingClientRect();
  return document.fonts.ready.then(() => sample.getBoundingClientRect().width);
}"""
IN_THE_DEVICES_FACE = "(title) => { title.textContent = '直骨'; title.style.font = '40px var(--font)' }"
PHRASES = """
import js
from game.web.shell import language
del language._catalogues["fr"]["fireworks.party-of"]
js.said = "|".join([
    *(language.text("paletteduck.length", count=count) for count in (0, 1, 2, 12000)),
    *(language.text("fireworks.party-of", count=count) for count in (0, 1)),
    language.number(1.5, decimals=2),
])
"""


def languages_among(urls):
    return {found[1] for url in urls if (found := re.search(r"/(\w\w)\.[\w.-]+$", url))} & LANGUAGES.keys()


def expect_language(page, code):
    expect(page.locator("html")).to_have_attribute("lang", LANGUAGES[code].tag)
    expect(page.get_by_test_id("game-fruit-box")).to_contain_text(catalogue(code)["games.fruit-box"])


def test_before_python_home_is_in_the_stored_language_or_else_the_browsers(visitors):
    for locale, script, code in (
        ("zh-CN", "", "zh"),
        ("kok-IN", "", "en"),
        ("de-AT", RELEASED % "ko", "ko"),
        ("de-AT", RELEASED % "en", "en"),
        ("de-AT", RELEASED % "constructor", "de"),
    ):
        page = visitors.open(script=HELD + script, locale=locale, ready=False)
        page.wait_for_load_state("domcontentloaded")
        expect(page.locator("h1")).to_be_visible(visible=code == "en")  # no flash of English
        page.evaluate("letPhrasesCome()")
        expect_language(page, code)
        expect(page.locator("h1")).to_be_visible()
        page.close()


def test_the_list_and_only_the_languages_in_use_are_kept_offline(visitors, site):
    visitors.expect_errors("lang/de.json", "Failed to fetch")
    server = SiteServer(site.site)
    server.start()
    try:
        context, asked = visitors.context(server.url, locale="ja-JP", service_workers="allow", **PHONE), []
        context.on("request", lambda request: asked.append(request.url))
        page = context.new_page()
        page.goto(server.url)
        page.locator("html[data-offline-ready]").wait_for(state="attached")
        choices = page.get_by_test_id("language-list")
        expect(choices.locator("option")).to_have_text([each.name for each in LANGUAGES.values()])
        for code in ("en", "ja"):
            choices.select_option(code)
            expect_language(page, code)
        choices.select_option("vi")
        expect_language(page, "vi")
        choices.select_option("en")
        page.wait_for_function("() => 'offlineReady' in document.documentElement.dataset")
        kept = page.evaluate(KEPT)
        assert languages_among(asked + kept) == {"en", "ja", "vi"}
        for file in site.site.rglob("vi.*"):  # its phrases, face and words
            assert server.url + file.relative_to(site.site).as_posix() in kept
    finally:
        server.stop()

    page.reload()
    wait_until_ready(page)
    expect_language(page, "en")
    choices.select_option("vi")
    expect_language(page, "vi")
    choices.select_option("de")
    expect(page.get_by_test_id("error")).to_contain_text(catalogue("vi")["error.no-language"])
    expect(choices).to_have_value("vi")
    choices.select_option("ja")
    expect_language(page, "ja")
    page.get_by_test_id("game-paletteduck").tap()
    page.locator("html[data-free-bar]").wait_for(state="attached")
    choices.tap(trial=True)
    page.get_by_test_id("solo").tap()
    expect(page.get_by_test_id("word-choice").first).to_have_text(re.compile("[ぁ-鿿]"))
    assert page.locator("html").get_attribute("data-free-bar") is None


def test_faces_glyphs_plurals_and_the_fall_back(visitors):
    page = visitors.open()
    session = page.context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    glyphs = {}
    for code in LANGUAGES:
        speak(page, code)
        spaced = LANGUAGES[code].spaced  # or else Latin letters are no part of its words
        page.evaluate(
            SAMPLE, "".join(c for c in letters(code) if c.isalpha() and (spaced or not c.isascii()))
        )
        root = session.send("DOM.getDocument")["root"]["nodeId"]
        sample = session.send("DOM.querySelector", {"nodeId": root, "selector": "#sample"})
        faces = session.send("CSS.getPlatformFontsForNode", sample)["fonts"]
        assert {face["isCustomFont"] for face in faces} == {code != "zh"}, code
        if code in ("ja", "zh"):
            page.locator("h1").evaluate(IN_THE_DEVICES_FACE)
            glyphs[code] = page.locator("h1").screenshot()
    assert glyphs["ja"] != glyphs["zh"]

    speak(page, "fr")
    page.evaluate(RUN, PHRASES)
    assert page.evaluate("said").split("|") == [
        *("0 lettre", "1 lettre", "2 lettres", "12\u202f000 lettres"),
        *("Bonus for 0 players", "Bonus for 1 player"),
        "1,50",
    ]
