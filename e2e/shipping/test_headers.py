import re
import tomllib

from game.cli.project import ROOT

NO_PYTHON = "delete window.WebAssembly"
VIOLATION = """(url) => new Promise((resolve) => {
  document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
  if (url) new WebSocket(url);
  else document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" }));
})"""


def test_types_and_caching(visitors, site):
    get = visitors.context().request.get
    for pattern, kind in {
        "*.wasm": "application/wasm",
        "pyodide.mjs": "text/javascript",
        "site.css": "text/css",
        "logo.svg": "image/svg+xml",
        "drop.mp3": "audio/mpeg",
        "manifest.webmanifest": "application/manifest+json",
        "sw.js": "text/javascript",
        "config.json": "application/json",
        "index.html": "text/html",
    }.items():
        path = next(site.site.rglob(pattern)).relative_to(site.site).as_posix()
        headers = get(site.url + path).headers
        assert headers["content-type"].startswith(kind)
        assert ("immutable" in headers["cache-control"]) == bool(re.match(r"assets/\w+\.[0-9a-f]{12}/", path))
    assert get(site.url + "%2e%2e%2f" * 8 + "etc/passwd").status == 404


def test_the_headers_file_for_cloudflare_pages_holds_netlifys_rules(site):
    written = {}
    for line in filter(None, (site.site / "_headers").read_text("utf-8").splitlines()):
        if line.startswith("/"):
            rule = written[line] = {}
        elif not line.startswith("#"):
            rule.update([line.strip().split(": ", 1)])
    rules = tomllib.loads((ROOT / "netlify.toml").read_text("utf-8"))["headers"]
    assert written == {rule["for"]: rule["values"] for rule in rules}


def test_the_policy_is_netlifys_and_is_enforced(visitors, site):
    visitors.expect_errors("Content Security Policy", "another origin: wss://127.0.0.1")
    page = visitors.open(script=NO_PYTHON, ready=False)
    page.wait_for_load_state("domcontentloaded")
    deployed = tomllib.loads((ROOT / "netlify.toml").read_text("utf-8"))["headers"][0]["values"]
    sent = page.request.get(site.url).headers
    assert {name: sent[name.lower()] for name in deployed} == deployed
    assert page.evaluate(VIOLATION) == "script-src-elem"
    assert page.evaluate(VIOLATION, f"wss://127.0.0.1:{site.broker.port}/") == "connect-src"


def test_link_previews_and_licences(visitors, site):
    page = visitors.open(script=NO_PYTHON, ready=False)
    assert "놀이마당" in page.locator("meta[property='og:title']").get_attribute("content")
    picture = page.locator("meta[property='og:image']").get_attribute("content")
    assert page.request.get(site.url + picture).body().startswith(b"\x89PNG")
    licences = page.request.get(site.url + "licences.txt").text()
    for name in ("Pyodide", "CPython", "@pyscript/core", "peerjs", "micropip", "segno"):
        assert f"=\n{name}\n=" in licences
