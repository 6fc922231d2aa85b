"""The Node process that `serve` keeps behind the site's own address: a broker, and the relay function."""

import os
import socket
import subprocess
import sys
import threading
from collections.abc import Mapping
from pathlib import Path

from game.cli import packages
from game.cli.project import ROOT, Problem

RELAY_FUNCTION = ROOT / "netlify/functions/relay.mjs"
RELAY_VARIABLES = (
    "MADANG_TURN_URLS",
    "MADANG_TURN_SECRET",
    "MADANG_CLOUDFLARE_TURN_KEY",
    "MADANG_CLOUDFLARE_TURN_TOKEN",
)
FIRST_PAUSE, LONGEST_PAUSE = 0.2, 30.0


class Broker:
    """From `start` to `stop`, a process that dies is replaced."""

    def __init__(self) -> None:
        self.port: int | None = None
        self.environment: Mapping[str, str] = os.environ
        self.has_relay = False
        self._process: subprocess.Popen[str] | None = None
        self._stopped = threading.Event()
        self._changing = threading.Lock()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def start(self) -> None:
        self.stop()
        with self._changing:
            process = self._launch()
            self.has_relay = any(self.environment.get(name) for name in RELAY_VARIABLES)
            self._stopped = threading.Event()
            threading.Thread(target=self._keep_running, args=(process, self._stopped), daemon=True).start()

    def stop(self) -> None:
        with self._changing:
            self._stopped.set()
            self._end()

    def _launch(self) -> "subprocess.Popen[str]":
        with socket.create_server(("127.0.0.1", 0)) as probe:  # PeerServer reads port 0 as "use the default"
            port = probe.getsockname()[1]
        script = Path(__file__).with_name("broker.cjs")
        command = [packages.node(), *map(str, (script, packages.node_modules(), port, RELAY_FUNCTION))]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=self.environment
        )
        if not (self._process.stdout and self._process.stdout.readline()):
            self._end()
            raise Problem("The broker did not start; the lines above say why.")
        self.port = port
        return self._process

    def _end(self) -> None:
        self.port = None
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None

    def _keep_running(self, process: "subprocess.Popen[str]", stopped: threading.Event) -> None:
        pause = FIRST_PAUSE
        while True:
            process.wait()
            if stopped.wait(pause):  # Ctrl+C reaches Node a moment before `stop` is called
                return
            with self._changing:
                if stopped.is_set():
                    return
                print("The broker stopped; starting it again.", file=sys.stderr)
                self._end()
                try:
                    process, pause = self._launch(), FIRST_PAUSE
                except (Problem, OSError) as problem:
                    print(problem, file=sys.stderr)
                    pause = min(4 * pause, LONGEST_PAUSE)
