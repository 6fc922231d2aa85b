import json
import os
import socket
import sys
import urllib.request

import pytest
from playwright.sync_api import expect

from e2e.shipping.command import MADANG, run, serving
from game.cli.project import ROOT
from harness.fruitbox.play import clear_some


def fetch(url):
    with urllib.request.urlopen(url) as response:
        return json.load(response)


@pytest.mark.parametrize(("flags", "name"), [((), "PeerJS Server"), (("--worker",), "Nori Madang's broker")])
def test_serve_runs_its_own_broker_and_takes_it_along_when_it_ends(flags, name):
    with serving(MADANG, *flags, cwd=ROOT) as (url, _, process):
        assert fetch(url + "config.json") == {"broker": "broker/", "ice": []}
        assert fetch(url + "broker/")["name"] == name
        process.terminate()
        # The broker shares this pipe, so it closes only once both have ended.
        process.communicate(timeout=30)
        assert process.returncode == 0


def test_a_busy_port_gets_one_sentence():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run([*MADANG, "serve", "--port", str(port)])
    assert (done.returncode, done.stderr) == (
        1,
        f"madang: Port {port} is in use; choose another with --port.\n",
    )


def test_build_takes_its_servers_from_the_environment_and_spares_other_files(tmp_path):
    ice = [{"urls": "turn:127.0.0.1:3478", "username": "u", "credential": "p"}]
    settings = {
        "MADANG_BROKER": "https://127.0.0.1:9",
        "MADANG_ICE": json.dumps(ice),
        "MADANG_RELAY": "https://127.0.0.1:9/relay.json",
        "URL": "https://a.test",
    }
    for _ in range(2):
        assert run([*MADANG, "build", "--out", tmp_path / "a"], env=os.environ | settings).returncode == 0
    assert json.loads((tmp_path / "a/config.json").read_text()) == {
        "broker": "https://127.0.0.1:9/",
        "ice": ice,
    }
    page = (tmp_path / "a/index.html").read_text("utf-8")
    assert "connect-src 'self' wss://127.0.0.1:9 https://127.0.0.1:9;" in page
    assert "connect-src 'self' wss: https://127.0.0.1:9;" in (tmp_path / "a/_headers").read_text()
    assert 'og:image" content="https://a.test/assets/' in page

    (tmp_path / "index.html").write_text("mine")
    assert "choose another folder" in run([*MADANG, "build", "--out", tmp_path]).stderr
    assert (tmp_path / "index.html").read_text() == "mine"


def test_the_wheel_serves_from_anywhere_even_without_node(visitors, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    run([*pip, "wheel", "--no-build-isolation", "--wheel-dir", tmp_path, "."], check=True)
    run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    programs = tmp_path / "env/bin"
    install = [*pip, "--python", programs / "python", "install", "--no-index", "--no-compile"]
    run([*install, *tmp_path.glob("*.whl")], check=True)
    bare = {"PATH": str(programs), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    with serving([programs / "madang"], cwd=tmp_path, env=bare) as (url, said, _):
        assert "rooms need a broker: Node.js 20 or later is needed" in said
        page = visitors.open("#/fruit-box", url=url)
        page.get_by_test_id("start").click()
        picked = clear_some(page)
        expect(page.get_by_test_id("score")).to_have_text(str(picked))
