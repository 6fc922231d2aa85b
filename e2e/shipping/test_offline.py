import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from game.cli.project import ROOT
from game.cli.server.site_server import SiteServer
from game.cli.site.build import stamp_release
from game.core.shell.relay_passwords import read_passwords
from harness.browsers import PHONE, wait_until_ready
from harness.fruitbox.play import clear_some
from harness.languages import switch_language
from harness.room.party import LightParty, enter, wait_until_seated
from harness.touch import Fingers

KEPT = '{"version": 1, "data": "사과, 나무"}'
UPDATE = """navigator.serviceWorker.ready.then(async (registration) => {
  // The browser may be in the middle of a look of its own, which this one would only join.
  while (!(registration.installing ?? registration.waiting)) await registration.update().catch(() => {});
  const worker = registration.installing ?? registration.waiting;
  if (worker.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
  return worker.state;
})"""


@pytest.fixture
def server(site):
    server = SiteServer(site.site)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def next_release(site, tmp_path):
    """The same site, with its own files under a new name."""
    folder = shutil.copytree(site.site, tmp_path / "next")
    app = next(folder.glob("assets/app.*"))
    app.rename(app.with_name("app.next"))
    for file in (folder / "index.html", folder / "manifest.webmanifest"):
        file.write_text(file.read_text("utf-8").replace(app.name, "app.next"), "utf-8")
    stamp_release(folder, (ROOT / "static/sw.js").read_text("utf-8"))
    return folder


def installed(visitors, url, route="#/"):
    page = visitors.open(route, url=url, service_workers="allow", **PHONE)
    page.locator("html[data-offline-ready]").wait_for(state="attached")
    return page


def plays(page):
    page.get_by_test_id("start").tap()
    picked = clear_some(page, Fingers(page))
    expect(page.get_by_test_id("score")).to_have_text(str(picked))


def forget_downloads(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def is_next(page):
    return page.locator("html").get_attribute("data-assets") == "assets/app.next/"


@pytest.fixture
def plain_host(tmp_path):
    """A host that knows nothing of the site: its address, and the link to what it serves there."""
    link = tmp_path / "host" / "class 3" / "games"
    link.parent.mkdir(parents=True)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "host")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/class%203/games/", link
        host.shutdown()


def serve(link, folder):
    link.unlink(missing_ok=True)
    if folder:
        link.symlink_to(folder)


def test_under_a_sub_path_it_plays_offline_and_an_update_arrives_whole_and_waits_for_every_game(
    visitors, site, plain_host, next_release
):
    visitors.expect_errors("fruitbox.zip", "Failed to fetch")
    url, link = plain_host
    serve(link, site.site)
    home = installed(visitors, url)
    it_can_be_installed_and_keeps_what_is_seldom_used_once_it_is(home, url)
    home.evaluate("(kept) => localStorage.setItem('madang.words', kept)", KEPT)
    switch_language(home)
    old_caches = home.evaluate("caches.keys()")

    serve(link, next_release)
    bundle = next(next_release.rglob("fruitbox.zip"))
    whole = bundle.read_bytes()
    bundle.unlink()
    assert home.evaluate(UPDATE) == "redundant"
    bundle.write_bytes(whole[:1000])
    assert home.evaluate(UPDATE) == "redundant"
    serve(link, None)
    forget_downloads(home)  # one of which is the one cut short
    playing = home.context.new_page()
    playing.goto(url + "index.html?from=a-chat#/fruit-box")
    plays(playing)
    assert not is_next(playing)

    bundle.write_bytes(whole)
    serve(link, next_release)
    assert playing.evaluate(UPDATE) == "installed"
    home.reload()
    wait_until_ready(home)
    score = int(playing.get_by_test_id("score").inner_text()) + clear_some(playing)
    expect(playing.get_by_test_id("score")).to_have_text(str(score))
    assert (is_next(home), is_next(playing)) == (False, False)

    serve(link, None)
    forget_downloads(home)
    playing.close()
    home.locator("html[data-assets='assets/app.next/'][data-ready]").wait_for(state="attached")
    expect(home.locator("html")).to_have_attribute("lang", "ko")
    assert home.evaluate("localStorage.getItem('madang.words')") == KEPT
    [cache] = home.evaluate("caches.keys()")
    assert cache not in old_caches
    home.get_by_test_id("game-fruit-box").tap()
    plays(home)


def it_can_be_installed_and_keeps_what_is_seldom_used_once_it_is(page, url):
    assert read_passwords(page.request.get(url + "relay.json").body()).servers == []
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    for icon in page.evaluate("fetch('manifest.webmanifest').then((r) => r.json())")["icons"]:
        assert page.request.get(url + icon["src"]).body().startswith(b"\x89PNG")

    stock = "document.documentElement.dataset.vendor + 'python_stdlib.zip'"
    assert not page.evaluate(f"caches.match({stock}).then(Boolean)")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.evaluate(f"fetch({stock}).then((response) => response.blob()).then(() => null)")
    page.evaluate(f"async () => {{ while (!(await caches.match({stock}))); }}")


def test_a_guest_whose_release_dials_an_old_broker_is_updated_and_gets_in(
    visitors, site, server, next_release
):
    visitors.expect_errors("old-broker")
    (next_release / "config.json").write_text(json.dumps({"broker": "old-broker/", "ice": []}))
    stamp_release(next_release, (ROOT / "static/sw.js").read_text("utf-8"))
    server.site = next_release  # the names are the other way round here: this one is the old
    playing = installed(visitors, server.url, "#/fruit-box")
    playing.evaluate("window.untouched = true")

    server.site = site.site
    server.broker.environment = site.broker.environment
    server.broker.start()
    party = LightParty(visitors, "fireworks", server.url)
    party.create("Ann")
    guest = playing.context.new_page()
    guest.goto(f"{server.url}#/room/{party.code}")
    assert is_next(guest)
    enter(guest, "Bo")
    wait_until_seated(guest)
    assert not is_next(guest)

    # The other tab plays on, from files that the server no longer has.
    playing.get_by_test_id("start").tap()
    assert playing.evaluate("untouched && fetch('assets/app.next/bridge.js').then((r) => r.ok)")
    playing.get_by_test_id("home-link").tap()
    playing.locator("html:not([data-assets='assets/app.next/'])").wait_for(state="attached")
    visitors.close()
