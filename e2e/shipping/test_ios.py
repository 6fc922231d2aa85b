"""Chromium, saying that it is an iPhone or an iPad. It shows only what Pyodide would compile there."""

import subprocess
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from game.cli.packages import node_modules
from game.cli.site.assets import FROM_NPM
from harness.fireworks.staging import RUN
from harness.fruitbox.play import clear_some
from harness.programs import program

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
IPHONE = (f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {SAFARI}", "iPhone", 5)
IPAD = (f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI}", "MacIntel", 5)
MAC = (*IPAD[:2], 0)

# Every way in which a page can hand the browser wasm. A streamed module is noted by its URL.
NOTE_MODULES = """(platform, maxTouchPoints) => {
  for (const [name, value] of Object.entries({ platform, maxTouchPoints }))
    Object.defineProperty(navigator, name, { value });
  window.modules = new Set();
  async function note(source) {
    if (source instanceof Promise) source = await source;
    if (source instanceof Response) modules.add(source.url);
    else if (source.byteLength) modules.add(new Uint8Array(source).toBase64());
  }
  const ways = ["Module", "compile", "compileStreaming", "instantiate", "instantiateStreaming", "validate"];
  for (const name of ways)
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      apply: (plain, self, given) => (note(given[0]), plain.apply(self, given)),
      construct: (Plain, given) => (note(given[0]), new Plain(...given)),
    });
}"""
# Without wasm-gc, errors from JavaScript and calls of C functions take other ways through Pyodide.
CROSSES_THE_BORDER = """
import js, pyodide.ffi
try:
    js.JSON.parse("{")
except pyodide.ffi.JsException as error:
    js.caught = error.name + str(sorted([2, 1]))
"""


def visit(visitors, device):
    agent, platform, touches = device
    script = f"({NOTE_MODULES})({platform!r}, {touches})"
    return visitors.open("#/fruit-box", script=script, user_agent=agent)


def beyond_wasm_2(page, site, tmp_path, streamed=False):
    """How many modules a validator refuses that knows WebAssembly 2.0 and exceptions, and no wasm-gc."""
    validator, refused = program("wasm-validate"), 0
    modules = page.evaluate("[...modules]")
    assert any(module.endswith(".wasm") for module in modules)
    for module in modules:
        if not module.startswith(site.url):
            (file := tmp_path / "module.wasm").write_bytes(b64decode(module))
        elif streamed:
            file = site.site / module.removeprefix(site.url)
        else:
            continue
        refused += (
            subprocess.run([validator, "--enable-exceptions", file], capture_output=True).returncode != 0
        )
    return refused


@pytest.mark.parametrize("device", [IPHONE, IPAD], ids=["iphone", "ipad"])
def test_ios_plays_without_compiling_wasm_gc(visitors, site, tmp_path, device):
    page = visit(visitors, device)
    page.get_by_test_id("start").click()
    picked = clear_some(page)
    expect(page.get_by_test_id("score")).to_have_text(str(picked))
    page.evaluate(RUN, CROSSES_THE_BORDER)
    assert page.evaluate("caught") == "SyntaxError[1, 2]"
    assert beyond_wasm_2(page, site, tmp_path, streamed=device is IPHONE) == 0


def test_a_mac_keeps_wasm_gc_and_the_validator_notices(visitors, site, tmp_path):
    assert beyond_wasm_2(visit(visitors, MAC), site, tmp_path) > 0


def test_pyodide_is_shipped_as_it_was_published(site):
    for name in FROM_NPM["pyodide"]:
        assert next(site.site.rglob(name)).read_bytes() == (node_modules() / "pyodide" / name).read_bytes()
