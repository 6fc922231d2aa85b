"""Real browsers behind real NATs, in network namespaces that have no route out. docs/networks.md has more.

`./madang bench networks:blackouts:fireworks` runs only the cases and games named.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.networks.cases import CASES
from bench.networks.games import GAMES
from bench.networks.servers import STUN
from bench.result import Result
from game.cli import packages
from game.cli.project import ROOT, Problem
from game.cli.site.build import build
from game.cli.site.config import OWN_BROKER, read_config

PROGRAMS = ("unshare", "nsenter", "ip", "nft", "turnserver", "openssl")


def run(*parts: str) -> Result:
    if unknown := [part for part in parts if part not in CASES and part not in GAMES]:
        sys.exit(f"madang: There is no case called {unknown[0]}; choose from {', '.join([*CASES, *GAMES])}.")
    os.environ["PATH"] += f"{os.pathsep}/usr/sbin"  # where ip and nft are
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        raise Problem(f"It needs Linux with {missing[0]}; docs/networks.md lists the packages.")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # Nothing can be downloaded once inside.
        build(folder / "site", read_config(OWN_BROKER, json.dumps([STUN])))
        packages.node_modules()
        enter = ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else [])]
        command = [*enter, sys.executable, "-m", "bench.networks.runner", name, *parts]
        if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
            sys.exit("madang: A room did not hold on some network; the lines above say which.")
        return Result(**json.loads((folder / "result.json").read_text()))
