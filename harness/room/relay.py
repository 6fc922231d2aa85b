"""A real coturn and a stand-in for Cloudflare's TURN service, on loopback alone."""

import base64
import hmac
import json
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

ADDRESS = "127.0.0.1"
SECRET = "a-secret-that-no-browser-sees"
CLOUDFLARE_KEY, CLOUDFLARE_TOKEN = "a-turn-key", "a-token-that-no-browser-sees"


@contextmanager
def coturn() -> Iterator[dict[str, Any]]:
    """Yields its entry for a site's list of ICE servers."""
    with _turnserver("--lt-cred-mech", "--user=party:secret") as url:
        yield {"urls": url, "username": "party", "credential": "secret"}


@contextmanager
def coturn_with_secret() -> Iterator[dict[str, str]]:
    """One that takes only passwords that expire. Yields the variables for `served_site(relay=…)`."""
    with _turnserver("--use-auth-secret", f"--static-auth-secret={SECRET}") as url:
        yield {"MADANG_TURN_URLS": f"{url}, {url}?transport=tcp", "MADANG_TURN_SECRET": SECRET}


@contextmanager
def _turnserver(*logins: str) -> Iterator[str]:
    with socket.create_server((ADDRESS, 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        command = [
            "turnserver", "-n", "--no-tls", "--no-dtls", "--no-cli", "--allow-loopback-peers",
            f"--listening-ip={ADDRESS}", f"--relay-ip={ADDRESS}", f"--listening-port={port}",
            *logins, "--realm=madang.test", "--relay-threads=1",
            f"--pidfile={folder}/pid", f"--db={folder}/db", "--log-file=stdout",
        ]  # fmt: skip
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                _wait_for(port)
                yield f"turn:{ADDRESS}:{port}"
            finally:
                process.kill()


def _wait_for(port: int) -> None:
    deadline = time.monotonic() + 20
    while True:
        with socket.socket() as probe:
            if probe.connect_ex((ADDRESS, port)) == 0:
                return
        assert time.monotonic() < deadline, "coturn did not start"
        time.sleep(0.05)


class Cloudflare(ThreadingHTTPServer):
    """Answers as Cloudflare's documentation says, with passwords for the coturn at `turn_url`.

    Set `reply` to a status and a body to have it send that instead, or `hangs` to have it send nothing.
    """

    def __init__(self, turn_url: str) -> None:
        super().__init__((ADDRESS, 0), _CloudflareHandler)
        self.turn_url = turn_url
        self.reply: tuple[int, bytes] | None = None
        self.hangs = False
        self.closing = threading.Event()

    @property
    def variables(self) -> dict[str, str]:
        """For `served_site(relay=…)`. They also send Node's every `fetch` here, and nowhere else."""
        return {
            "MADANG_CLOUDFLARE_TURN_KEY": CLOUDFLARE_KEY,
            "MADANG_CLOUDFLARE_TURN_TOKEN": CLOUDFLARE_TOKEN,
            "NODE_OPTIONS": f"--import={Path(__file__).with_name('fetch_stand_in.mjs').as_uri()}",
            "STAND_IN": f"http://{ADDRESS}:{self.server_port}",
        }

    def passwords(self, life: int) -> bytes:
        username = f"{int(time.time()) + life}:cloudflare"
        credential = base64.b64encode(hmac.digest(SECRET.encode(), username.encode(), "sha1")).decode()
        urls = [f"{self.turn_url}?transport=udp", f"turn:{ADDRESS}:53?transport=udp"]
        servers = [
            {"urls": [self.turn_url.replace("turn", "stun"), f"stun:{ADDRESS}:53"]},
            {"urls": urls, "username": username, "credential": credential},
        ]
        return json.dumps({"iceServers": servers}).encode()


class _CloudflareHandler(BaseHTTPRequestHandler):
    server: Cloudflare

    def do_POST(self) -> None:
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.server.hangs:
            self.server.closing.wait()
            return
        address = f"/rtc.live.cloudflare.com/v1/turn/keys/{CLOUDFLARE_KEY}/credentials/generate-ice-servers"
        if self.path != address:
            status, body = 404, b"{}"
        elif self.headers["Authorization"] != f"Bearer {CLOUDFLARE_TOKEN}":
            status, body = 401, b"{}"
        else:
            status, body = self.server.reply or (201, self.server.passwords(asked["ttl"]))
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""


@contextmanager
def cloudflare(turn_url: str) -> Iterator[Cloudflare]:
    with Cloudflare(turn_url) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
