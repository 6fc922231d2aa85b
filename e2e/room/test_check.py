import socket
import struct
import threading
from contextlib import contextmanager

from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.browsers import PHONE, served_site
from harness.programs import program
from harness.room.relay import coturn_with_secret

SIZES = ((568, 320), (640, 280), (667, 375), (320, 568))
DROPS_FRAMES = "() => { WebSocket.prototype.send = () => {}; }"
NEVER_ANSWERS = "() => { window.WebSocket = class extends EventTarget { close() {} }; }"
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
    """The headline, and each row's state and cause."""
    headline = page.locator("[data-testid=check-summary][data-value]").get_attribute("data-value")
    rows = [page.get_by_test_id(f"check-{row}") for row in ("broker", "direct", "relay")]
    return headline, *(f"{row.get_attribute('data-value')} {row.get_attribute('data-cause')}" for row in rows)


def found_within_15_seconds(page):
    began = page.evaluate("performance.now()")
    while not page.locator("[data-testid=check-summary][data-value]").count():
        assert page.evaluate("performance.now()") - began < 15_000
        page.clock.run_for(500)
    return found(page)


def check_again(page, ice=(), **passwords):
    """With no `passwords`, the site never answers about them."""
    page.unroute_all()
    page.route("**/config.json", lambda route: route.fulfill(json={"broker": "broker/", "ice": list(ice)}))
    page.route("**/relay.json", lambda route: passwords and route.fulfill(**passwords))
    with page.expect_response("**/config.json"):
        page.get_by_test_id("check-again").click()


def test_the_check_names_what_works_and_what_does_not_within_15_seconds(visitors):
    program("turnserver")
    visitors.expect_errors("relay.json", "WebSocket")
    with (
        coturn_with_secret() as variables,
        served_site(relay=variables) as site,
        stun(40001) as one,
        stun(40001) as agreeing,
        stun(40002) as other,
        stun() as silent,
    ):
        page = visitors.context(site.url, **PHONE).new_page()
        page.clock.install()  # it keeps real time until it is hurried
        page.goto(site.url + "#/check")
        assert found(page) == ("anyone", "ok broker.ok", "ok direct.unsure", "ok relay.ok")
        assert_accessible(page)

        check_again(page, status=404)
        assert found(page) == ("nearby", "ok broker.ok", "ok direct.nearby", "none relay.none")
        expect(page.get_by_test_id("check-relay")).to_contain_text("This site has no relay")

        check_again(page, [one, agreeing], status=502)
        assert found(page) == ("most", "ok broker.ok", "ok direct.ok", "failed relay.no-password")

        check_again(page, [one, other], json=page.request.get(site.url + "relay.json").json())
        assert found(page) == ("relayed", "ok broker.ok", "failed direct.strict", "ok relay.ok")

        site.broker.stop()
        wrong = {"urls": variables["MADANG_TURN_URLS"].split(",")[0], "username": "u", "credential": "p"}
        check_again(page, [one, wrong], status=404)
        assert found(page)[1:] == (
            "failed broker.unreachable",
            "failed direct.strict",
            "failed relay.refuses",
        )
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert page.locator(".screen").evaluate(OVERFLOW) == [0, 0]
        site.broker.start()

        page.evaluate(DROPS_FRAMES)
        check_again(page, [one, silent], status=404)
        assert found(page) == ("nobody", "failed broker.drops", "ok direct.unsure", "none relay.none")

        page.evaluate(NEVER_ANSWERS)
        check_again(page, [silent, wrong | {"urls": silent["urls"].replace("stun", "turn")}])
        _, broker, direct, relay = found_within_15_seconds(page)
        assert (broker, relay) == ("failed broker.unreachable", "failed relay.unreachable")
        assert direct in ("failed direct.blocked", "failed direct.nowhere")  # the clock may outrun a channel
