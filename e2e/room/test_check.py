import socket
import struct
import threading
from contextlib import contextmanager

from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.browsers import served_site
from harness.programs import program
from harness.room.relay import coturn_with_secret

SIZES = ((568, 320), (640, 280), (667, 375), (320, 568))
OVERFLOW = "(screen) => [screen.scrollWidth - screen.clientWidth, screen.scrollHeight - screen.clientHeight]"


@contextmanager
def stun(seen_as=None):
    """Tells every asker that its public port is `seen_as`, or with None says nothing."""

    def answer():
        while asked := server.recvfrom(1500):
            if asked[0] == b"stop":
                return
            if seen_as:
                mapped = struct.pack("!HHHH4B", 1, 8, 1, seen_as, 127, 0, 0, 1)
                server.sendto(struct.pack("!HH", 0x101, len(mapped)) + asked[0][4:20] + mapped, asked[1])

    with socket.socket(type=socket.SOCK_DGRAM) as server:
        server.bind(("127.0.0.1", 0))
        thread = threading.Thread(target=answer, daemon=True)
        thread.start()
        yield {"urls": f"stun:127.0.0.1:{server.getsockname()[1]}"}
        server.sendto(b"stop", server.getsockname())
        thread.join()


def found(page):
    expect(page.locator("[data-testid=check-summary][data-value]")).to_be_visible()
    rows = [page.get_by_test_id(f"check-{row}") for row in ("broker", "direct", "relay")]
    return [f"{row.get_attribute('data-value')} {row.get_attribute('data-cause')}" for row in rows]


def check_again(page, ice=(), **passwords):
    page.unroute_all()
    page.route("**/config.json", lambda route: route.fulfill(json={"broker": "broker/", "ice": list(ice)}))
    page.route("**/relay.json", lambda route: route.fulfill(**passwords))
    page.get_by_test_id("check-again").click()


def test_the_check_names_what_works_and_what_does_not(visitors):
    program("turnserver")
    visitors.expect_errors("relay.json", "WebSocket")
    with coturn_with_secret() as variables, served_site(relay=variables) as site:
        page = visitors.open("#/check", url=site.url, ready=False)
        assert found(page) == ["ok broker.ok", "ok direct.ok", "ok relay.ok"]
        assert_accessible(page)

        check_again(page, status=404)
        assert found(page) == ["ok broker.ok", "ok direct.nearby", "none relay.none"]
        expect(page.get_by_test_id("check-relay")).to_contain_text("This site has no relay")

        site.broker.stop()
        with stun(40001) as one, stun(40002) as other:
            check_again(page, [one, other], status=502)
            assert found(page) == [
                "failed broker.unreachable",
                "failed direct.strict",
                "failed relay.no-password",
            ]
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert page.locator(".screen").evaluate(OVERFLOW) == [0, 0]

        wrong = {"urls": variables["MADANG_TURN_URLS"].split(",")[0], "username": "u", "credential": "p"}
        check_again(page, [wrong], status=404)
        assert found(page)[2] == "failed relay.refuses"


def test_where_nothing_answers_the_check_still_ends_within_15_seconds(visitors):
    page = visitors.context().new_page()
    page.clock.install()
    page.route_web_socket("**/peerjs*", lambda _: None)
    with stun() as silent:
        relay = {"urls": silent["urls"].replace("stun", "turn"), "username": "u", "credential": "p"}
        page.route(
            "**/config.json", lambda route: route.fulfill(json={"broker": "broker/", "ice": [silent, relay]})
        )
        page.route("**/relay.json", lambda _: None)
        with page.expect_request("**/relay.json"):
            page.goto(visitors.url + "#/check")
        began = page.evaluate("performance.now()")
        while not page.locator("[data-testid=check-summary][data-value]").count():
            assert page.evaluate("performance.now()") - began < 15_000
            page.clock.run_for(500)
    assert found(page) == ["failed broker.unreachable", "failed direct.blocked", "failed relay.unreachable"]
