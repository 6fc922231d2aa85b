import re
import socket
import tomllib
import urllib.request
from urllib.error import HTTPError

import pytest

from game.cli.project import ROOT
from harness.brokers.serving import BROKERS, served

NO_PYTHON = "delete window.WebAssembly"
VIOLATION = """(url) => new Promise((resolve) => {
  document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
  if (url) new WebSocket(url);
  else document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" }));
})"""


def get(url):
    with urllib.request.urlopen(url) as response:
        return response.headers, response.read()


@pytest.fixture(params=BROKERS)
def server(request, site):
    with served(BROKERS[request.param], site=site.site) as running:
        yield running


def test_types_caching_and_the_headers_of_netlify(server):
    deployed = tomllib.loads((ROOT / "netlify.toml").read_text("utf-8"))["headers"][0]["values"]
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
        path = next(server.site.rglob(pattern)).relative_to(server.site).as_posix()
        headers, body = get(server.url + path)
        assert headers["content-type"].startswith(kind)
        assert ("immutable" in headers["cache-control"]) == bool(re.match(r"assets/\w+\.[0-9a-f]{12}/", path))
        assert {name: headers[name] for name in deployed} == deployed
        assert body == (server.site / path).read_bytes()
    for missing in ("assets/app.old/site.css", "%2e%2e%2f" * 8 + str(ROOT / "LICENSE")):
        with pytest.raises(HTTPError, match="404"):
            get(server.url + missing)


def test_the_headers_file_for_cloudflare_holds_netlifys_rules(site):
    written = {}
    for line in filter(None, (site.site / "_headers").read_text("utf-8").splitlines()):
        if line.startswith("/"):
            rule = written[line] = {}
        elif not line.startswith("#"):
            rule.update([line.strip().split(": ", 1)])
    rules = tomllib.loads((ROOT / "netlify.toml").read_text("utf-8"))["headers"]
    assert written == {rule["for"]: rule["values"] for rule in rules}


def test_the_policy_is_enforced(visitors, site):
    visitors.expect_errors("Content Security Policy", "another origin: wss://127.0.0.1")
    page = visitors.open(script=NO_PYTHON, ready=False)
    page.wait_for_load_state("domcontentloaded")
    assert page.evaluate(VIOLATION) == "script-src-elem"
    with socket.create_server(("127.0.0.1", 0)) as other:
        elsewhere = f"wss://127.0.0.1:{other.getsockname()[1]}/"
        assert page.evaluate(VIOLATION, elsewhere) == "connect-src"


def test_link_previews_and_licences(site):
    tags = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)"', get(site.url)[1].decode()))
    assert "놀이마당" in tags["title"]
    assert get(site.url + tags["image"])[1].startswith(b"\x89PNG")
    licences = get(site.url + "licences.txt")[1].decode()
    assert "Permission to use" in licences.partition("=\ncodedent\n=")[2][:300]
    inside_pyodide = ("CPython", "Emscripten", "libffi", "mpdecimal", "zstd")
    for name in ("Pyodide", *inside_pyodide, "@pyscript/core", "peerjs", "micropip", "qrcodegen"):
        assert f"=\n{name}\n=" in licences
