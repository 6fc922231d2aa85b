import io
import zipfile

from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.browsers import wait_until_ready
from harness.fireworks.staging import RUN
from harness.fruitbox.play import clear_some

INSTALLS_A_WHEEL_THAT_HAS_NO_BUNDLE = """
from game.web.shell import bundles
bundles._homes.pop("qrcodegen", None)
assert (await bundles.install("qrcodegen")).QrSegment.make_numeric("12").get_num_chars() == 2
"""
COMPILES_NO_METHODS = """
import dataclasses, sys
from game.web.shell import bundles
compiled = []
sys.addaudithook(lambda event, given: event == "compile" and compiled.append(given[0]))
await bundles.load_part("paletteduck")
methods = lambda: [source for source in compiled if b"__create_fn__" in (source or b"")]
assert not methods(), methods()
assert dataclasses.make_dataclass("Unforeseen", ["x"])(1).x == 1 and methods()
"""
GIVES_THE_PAGE_A_TURN_BETWEEN_SLICES = """
import asyncio, js
from game.web.shell.scope import Scope
async def work(slices):
    for _ in range(slices):
        await asyncio.sleep(0)
await asyncio.gather(work(40), work(40))
channel, heard, slices = js.MessageChannel.new(), [], 0
Scope().listen(channel.port1, "message", heard.append)
channel.port1.start()
channel.port2.postMessage(0)
while not heard:
    await work(1)
    slices += 1
assert slices < 10, slices
"""


def error(page):
    return page.get_by_test_id("error")


def plays(page):
    page.get_by_test_id("start").click()
    picked = clear_some(page)
    expect(page.get_by_test_id("score")).to_have_text(str(picked))


def test_each_failed_download_gets_a_retry_and_home_shows_before_python_with_real_progress(visitors):
    visitors.expect_errors("ERR_FAILED", "Failed to fetch", "wave is in no bundle")
    page, held = visitors.context(locale="ko-KR").new_page(), []
    page.add_init_script("window.couldSwitch = 'Suspending' in WebAssembly")
    for lost in ("*.wasm", "pyodide.asm.mjs", "core-*.js"):
        page.route(f"**/{lost}", lambda route: route.abort())
        with page.expect_navigation(wait_until="commit"):
            page.goto(visitors.url) if lost == "*.wasm" else page.get_by_test_id("retry").click()
        expect(error(page)).to_have_attribute("data-value", "download-failed")
        page.unroute(f"**/{lost}")

    page.route("**/*.wasm", lambda route: held.append(route))
    page.route("**/fruitbox.zip", lambda route: route.abort())
    with page.expect_navigation(wait_until="commit"):
        page.get_by_test_id("retry").click()
    expect(page.get_by_test_id("game-fruit-box")).to_contain_text("사과 게임")
    page.wait_for_function("() => document.querySelector('progress').value > 0.03")
    assert page.evaluate("document.querySelector('progress').value") < 0.5
    page.get_by_test_id("game-fruit-box").click()
    held[0].continue_()
    wait_until_ready(page)
    expect(error(page)).to_have_attribute("data-value", "download-failed")
    page.unroute("**/fruitbox.zip")
    page.get_by_test_id("retry").click()
    plays(page)
    expect(page.get_by_test_id("loading")).to_be_hidden()
    python_has_the_whole_library_its_own_stack_and_dataclasses_made_ahead(page)


def test_no_webassembly_gets_a_message(visitors):
    page = visitors.open(script="delete window.WebAssembly", ready=False)
    expect(error(page)).to_contain_text("no WebAssembly")
    expect(page.get_by_test_id("retry")).to_be_visible()
    assert_accessible(page)


def test_a_start_that_never_ends_gets_a_message(visitors):
    page = visitors.context().new_page()
    page.clock.install()
    page.add_init_script("WebAssembly.instantiateStreaming = () => new Promise(() => {})")
    page.goto(visitors.url)
    page.wait_for_function("() => document.querySelector('progress').value > 0.9499")
    page.clock.fast_forward(31_000)
    expect(error(page)).to_have_attribute("data-value", "start-failed")
    expect(page.get_by_test_id("retry")).to_be_visible()


def test_bytecode_of_another_python_falls_back_to_source(visitors, site):
    visitors.expect_errors("")  # the first Python dies loudly
    with (
        zipfile.ZipFile(next(site.site.rglob("python-library.zip"))) as old,
        zipfile.ZipFile(out := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, b"\xa7\r" + old.read(name)[2:])
    page = visitors.context().new_page()
    page.route("**/python-library.zip", lambda route: route.fulfill(body=out.getvalue()))
    with page.expect_request("**/source.zip"):
        page.goto(visitors.url + "#/fruit-box")
    plays(page)
    page.evaluate(RUN, INSTALLS_A_WHEEL_THAT_HAS_NO_BUNDLE)


def python_has_the_whole_library_its_own_stack_and_dataclasses_made_ahead(page):
    with page.expect_request("**/micropip-*"):  # as for a wheel that a fork adds
        page.evaluate(RUN, INSTALLS_A_WHEEL_THAT_HAS_NO_BUNDLE)
    with page.expect_request("**/python_stdlib.zip"):
        page.evaluate(RUN, "import wave; assert wave.WAVE_FORMAT_PCM == 1")

    assert page.evaluate("couldSwitch")
    page.evaluate(RUN, "import js, pyodide.ffi; js.canSwitch = pyodide.ffi.can_run_sync()")
    assert page.evaluate("canSwitch") is False

    page.evaluate(RUN, COMPILES_NO_METHODS)
    page.evaluate(RUN, GIVES_THE_PAGE_A_TURN_BETWEEN_SLICES)
