"""The process that brings a site its broker and relay passwords. While it runs, it has the site's port."""

import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Protocol

from game.cli.project import Problem
from game.cli.server.programs import Program, Setting, peer_server

RELAY_VARIABLES = (
    "MADANG_TURN_URLS",
    "MADANG_TURN_SECRET",
    "MADANG_CLOUDFLARE_TURN_KEY",
    "MADANG_CLOUDFLARE_TURN_TOKEN",
)
FIRST_PAUSE, LONGEST_PAUSE = 0.2, 30.0


class FileServer(Protocol):
    site: Path
    address: tuple[str, int]

    def listen_at(self, host: str, port: int) -> int: ...


class Broker:
    """From `start` to `stop`, a process that dies is replaced. With none, the file server answers alone."""

    def __init__(self, files: FileServer) -> None:
        self.program: Program = peer_server
        self.environment: Mapping[str, str] = os.environ
        self.pid: int | None = None
        self._files = files
        self._running = ExitStack()
        self._stopped = threading.Event()
        self._changing = threading.Lock()

    def start(self) -> None:
        self.stop()
        with self._changing:
            process = self._launch()
            self._stopped = threading.Event()
            threading.Thread(target=self._keep_running, args=(process, self._stopped), daemon=True).start()

    def stop(self) -> None:
        with self._changing:
            self._stopped.set()
            self._end()

    def _launch(self) -> "subprocess.Popen[str]":
        files, pipe = self._files, subprocess.PIPE
        with ExitStack() as running:
            behind = f"http://127.0.0.1:{files.listen_at('127.0.0.1', 0)}"
            running.callback(files.listen_at, *files.address)
            scratch = Path(running.enter_context(tempfile.TemporaryDirectory(prefix="madang-")))
            launch = self.program(Setting(*files.address, files.site, behind, scratch, self.environment))
            process = running.enter_context(
                subprocess.Popen(launch.command, stdin=pipe, stdout=pipe, text=True, env=launch.environment)
            )
            running.callback(process.kill)
            if not (process.stdout and process.stdout.readline()):
                raise Problem("The broker did not start; the lines above say why.")
            self._running, self.pid = running.pop_all(), process.pid
        return process

    def _end(self) -> None:
        self.pid = None
        self._running.close()

    def _keep_running(self, process: "subprocess.Popen[str]", stopped: threading.Event) -> None:
        pause = FIRST_PAUSE
        while True:
            process.wait()
            if stopped.wait(pause):  # Ctrl+C reaches the process a moment before `stop` is called
                return
            with self._changing:
                if stopped.is_set():
                    return
                print("The broker stopped; starting it again.", file=sys.stderr)
                try:
                    self._end()
                    process, pause = self._launch(), FIRST_PAUSE
                except (Problem, OSError) as problem:
                    print(problem, file=sys.stderr)
                    pause = min(4 * pause, LONGEST_PAUSE)
