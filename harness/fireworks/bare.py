"""The core and its bot in Pyodide on an empty page, with none of the site round them."""

import io
import zipfile
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, Route

from game.cli.packages import node_modules
from game.cli.project import ROOT

START = """async () => {
    const { loadPyodide } = await import("./pyodide.mjs");
    window.pyodide = await loadPyodide();
    pyodide.unpackArchive(await (await fetch("source.zip")).arrayBuffer(), "zip");
}"""


def _source() -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in (*ROOT.glob("game/core/**/*.py"), ROOT / "harness/fireworks/bot.py"):
            archive.write(path, path.relative_to(ROOT))
    return packed.getvalue()


def open_bare_python(context: BrowserContext, url: str) -> Page:
    """The page has `pyodide` as a global. Playwright answers its requests, so `url` needs no server."""

    def answer(route: Route) -> None:
        name = Path(route.request.url).name
        if name == "bare.html":
            route.fulfill(content_type="text/html", body='<link rel="icon" href="data:,">')
        elif name == "source.zip":
            route.fulfill(body=_source())
        else:
            kind = "application/wasm" if name.endswith(".wasm") else "text/javascript"
            route.fulfill(path=node_modules() / "pyodide" / name, content_type=kind)

    page = context.new_page()
    page.route("**/*", answer)
    page.goto(url + "bare.html")
    page.evaluate(START)
    return page
