"""`madang test`: lint, types, unit tests and browser tests."""

import os
import shutil
import subprocess
import sys

from game.cli import packages
from game.cli.build import common_site
from game.cli.project import ROOT, Problem

STEPS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    ("pytest", "-q", "-n", "auto", "tests"),
    ("pytest", "-q", "-n", "2", "--dist", "loadfile", "-m", "not crowded", "--durations=8", "e2e"),
    ("pytest", "-q", "-m", "crowded", "--durations=8", "e2e"),
)


def find_chromium() -> str | None:
    """None stands for Playwright's own."""
    if named := os.environ.get("CHROMIUM"):
        if not shutil.which(named):
            raise Problem(f"CHROMIUM is set to {named}, which is not a program.")
        return shutil.which(named)
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def ensure_chromium() -> None:
    if not find_chromium():
        failure = "No Chromium was found or could be downloaded; install one, or name it in CHROMIUM."
        packages.run_step([sys.executable, "-m", "playwright", "install", "chromium"], failure)


def run_checks() -> int:
    ensure_chromium()
    common_site()
    for step in STEPS:
        print(f"== {' '.join(step)}", flush=True)
        if code := subprocess.run([sys.executable, "-m", *step], cwd=ROOT).returncode:
            return code
    return 0
