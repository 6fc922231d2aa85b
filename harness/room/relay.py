"""A real coturn, on loopback alone."""

import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

ADDRESS = "127.0.0.1"


@contextmanager
def coturn() -> Iterator[dict[str, Any]]:
    """Yields its entry for a site's list of ICE servers."""
    with socket.create_server((ADDRESS, 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        command = [
            "turnserver", "-n", "--no-tls", "--no-dtls", "--no-cli", "--allow-loopback-peers",
            f"--listening-ip={ADDRESS}", f"--relay-ip={ADDRESS}", f"--listening-port={port}",
            "--lt-cred-mech", "--realm=madang.test", "--user=party:secret", "--relay-threads=1",
            f"--pidfile={folder}/pid", f"--db={folder}/db", "--log-file=stdout",
        ]  # fmt: skip
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                _wait_for(port)
                yield {"urls": f"turn:{ADDRESS}:{port}", "username": "party", "credential": "secret"}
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
