"""A site on a plain static host, whose broker and relay passwords are a Worker's."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from game.cli.site.build import build
from game.cli.site.config import read_config
from harness.brokers.serving import WATCHED_WORKER, served, watch
from harness.programs import program
from harness.room.activities import Dropping
from harness.room.party import LightParty
from harness.room.relay import coturn_with_secret
from harness.room.scenarios import ROUTES

# Worse than a tab that has long been hidden, whose timers still fire once a minute.
HIDEABLE = """{
  const { setTimeout: once, setInterval: often, requestAnimationFrame: frame } = window;
  const whenShown = (action) => (...given) =>
    document.hidden ? document.addEventListener("visibilitychange", () => action(...given), { once: true })
      : action(...given);
  window.setTimeout = (action, ...more) => once(whenShown(action), ...more);
  window.setInterval = (action, ...more) => often(() => document.hidden || action(), ...more);
  window.requestAnimationFrame = (action) => frame(whenShown(action));
  window.hide = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}"""
RELAY_ONLY = "wire.relayOnly = true;"


@contextmanager
def static_host(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()


def test_a_hidden_host_is_joined_and_the_game_outlives_the_eviction_of_its_object(visitors, tmp_path):
    program("turnserver")
    with (
        static_host(tmp_path) as url,
        coturn_with_secret() as variables,
        served(WATCHED_WORKER, variables | {"MADANG_ORIGINS": url}) as worker,
    ):
        build(tmp_path, read_config(worker.url + "broker/", "[]", worker.url))
        visitors.expect_errors(*(f"another origin: {kind}{worker.url[4:]}" for kind in ("http", "ws")))
        party = LightParty(visitors, Dropping.game, url)
        ann = party.open(f"#/{party.game}", script=RELAY_ONLY + HIDEABLE)
        with ann.expect_websocket(lambda socket: "-0&" in socket.url) as door:
            party.create_on(ann, "Ann")
        ann.evaluate("hide(true)")
        door.value.wait_for_event("framesent", lambda frame: "HEARTBEAT" in frame)
        assert "in-a-room" in ann.evaluate(
            "navigator.locks.query().then(({held}) => held.map((l) => l.name))"
        )
        bo = party.join("Bo", script=RELAY_ONLY)
        assert bo.evaluate(ROUTES) == ["relay"]
        ann.evaluate("hide(false)")

        game = Dropping(party)
        with door.value.expect_event("close"):
            watch(worker, evict=party.code)
        game.carry_on(party.pages)
        party.reload(bo)  # which takes the broker to get back in
        game.carry_on(party.pages)
        visitors.close()
