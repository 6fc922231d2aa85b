"""The lab's own site, broker, relay function and coturn."""

import os
import socket
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

from bench.networks.lab import RELAY, SITE
from game.cli.server.broker import RELAY_VARIABLES
from game.cli.server.site_server import SiteServer

URL = f"http://{SITE}:443/"  # the one port that every network lets through
STUN = {"urls": f"stun:{RELAY}:3478"}
_SECRET = "the-lab's-own"
_RELAY = {
    "MADANG_TURN_URLS": f"turn:{RELAY}:3478,turn:{RELAY}:3478?transport=tcp,turns:{RELAY}:443?transport=tcp",
    "MADANG_TURN_SECRET": _SECRET,
}


class Servers:
    def __init__(self, stack: ExitStack, folder: Path) -> None:
        _start_coturn(stack, folder)
        self.site = SiteServer(folder / "site", SITE, 443)
        self.site.start()
        stack.callback(self.site.stop)

    def restart_broker(self, *, relay: bool) -> None:
        """The relay function lives in the broker's process, and hands out passwords only with `relay`."""
        inherited = {name: value for name, value in os.environ.items() if name not in RELAY_VARIABLES}
        self.site.broker.environment = inherited | (_RELAY if relay else {})
        self.site.broker.start()


def _start_coturn(stack: ExitStack, folder: Path) -> None:
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    signing = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={RELAY}"]
    subprocess.run([*signing, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    command = [
        "turnserver", "-n", "--no-dtls", "--no-cli", "--no-tcp-relay", "--fingerprint", "--relay-threads=1",
        f"--listening-ip={RELAY}", f"--relay-ip={RELAY}", "--tls-listening-port=443",
        f"--cert={certificate}", f"--pkey={key}", "--denied-peer-ip=10.0.0.0-10.255.255.255",
        "--use-auth-secret", f"--static-auth-secret={_SECRET}", "--realm=madang.test",
        f"--pidfile={folder}/pid", f"--db={folder}/db", "--log-file=stdout",
    ]  # fmt: skip
    coturn = stack.enter_context(
        subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    )
    stack.callback(coturn.kill)
    deadline = time.monotonic() + 20
    while True:
        with socket.socket() as probe:
            if probe.connect_ex((RELAY, 443)) == 0:
                return
        assert time.monotonic() < deadline, "coturn did not start"
        time.sleep(0.05)
