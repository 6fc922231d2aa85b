"""`madang test`: lint, types, unit tests and browser tests."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from game.cli.project import ROOT, Problem
from game.cli.site.build import common_site

Step = tuple[str, ...]

LINT = (("ruff", "check", "."), ("ruff", "format", "--check", "."))
TYPES = ("mypy",)
UNIT = ("pytest", "-q", "-n", "auto", "--dist", "worksteal", "tests")
CROWDED = ("pytest", "-q", "-m", "crowded", "--durations=8", "e2e")
IN_PAIRS = ("pytest", "-q", "-n", "2", "--dist", "loadfile", "-m", "not crowded", "--durations=8", "e2e")
# Each package manager's commands for Chromium. Ubuntu's is a snap, which a container cannot run.
SYSTEM_PACKAGES = {
    "apt-get": (
        "update -qq",
        "install -y -qq --no-install-recommends chromium fonts-noto-cjk fonts-noto-color-emoji",
    ),
    "dnf": ("install -y -q chromium",),
    "apk": ("add -q chromium",),
}
LEAST_PRIORITY = 19
DOWNLOAD_PATIENCE = 600  # seconds
NO_CHROMIUM = (
    "No Chromium was found, and none could be installed. Install one (Debian: sudo apt-get install "
    "chromium), or name a Chrome or Chromium in CHROMIUM."
)


def find_chromium() -> str | None:
    """None stands for Playwright's own."""
    if named := os.environ.get("CHROMIUM"):
        if not shutil.which(named):
            raise Problem(f"CHROMIUM is set to {named}, which is not a program.")
        return shutil.which(named)
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def _succeeds(*command: str) -> bool:
    quiet, environment = subprocess.DEVNULL, os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    try:
        done = subprocess.run(
            command, stdin=quiet, stdout=quiet, stderr=quiet, env=environment, timeout=DOWNLOAD_PATIENCE
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0


def _may_install(manager: str) -> bool:
    if os.geteuid() == 0 or os.environ.get("CI"):
        return True
    question = f"The browser tests need Chromium. Install it with sudo {manager}? [y/N] "
    return sys.stdin.isatty() and input(question).strip().lower() in ("y", "yes")


def _install_from_system() -> None:
    manager = next(filter(shutil.which, SYSTEM_PACKAGES), None)
    if manager and _may_install(manager):
        print(f"Installing Chromium with {manager}…", file=sys.stderr)
        as_root = () if os.geteuid() == 0 else ("sudo",)  # which asks for a password on the terminal itself
        for arguments in SYSTEM_PACKAGES[manager]:
            _succeeds(*as_root, manager, *arguments.split())


def ensure_chromium() -> None:
    if find_chromium():
        return
    print("Fetching Playwright's Chromium…", file=sys.stderr)
    if _succeeds(sys.executable, "-m", "playwright", "install", "chromium"):
        return
    _install_from_system()
    if not ((found := find_chromium()) and _succeeds(found, "--version")):
        raise Problem(NO_CHROMIUM)


def _run(steps: Iterable[Step]) -> int:
    for step in steps:
        print(f"== {' '.join(step)}", flush=True)
        if code := subprocess.run([sys.executable, "-m", *step], cwd=ROOT).returncode:
            return code
    return 0


def _run_quietly(step: Step) -> tuple[int, str]:
    """On whatever time the processors have to spare."""
    with subprocess.Popen(
        [sys.executable, "-m", *step], cwd=ROOT, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, process.pid, LEAST_PRIORITY)
        said = process.communicate()[0]
    return process.returncode, f"== {' '.join(step)}\n{said}"


def _run_together(step: Step, *others: Step) -> int:
    with ThreadPoolExecutor() as pool:
        beside = pool.map(_run_quietly, others)
        code = _run([step])
        for other, said in beside:
            print(said, end="", flush=True)
            code = code or other
    return code


def run_checks(unit_only: bool = False) -> int:
    if code := _run(LINT):
        return code
    if unit_only:
        return _run_together(UNIT, TYPES)
    common_site()
    try:
        ensure_chromium()
    except Problem as problem:
        if code := _run_together(UNIT, TYPES):
            return code
        raise Problem(
            f"Lint, types, the unit tests and the build passed; the browser tests did not run. {problem}"
        ) from None
    # Crowded tests spend half their time waiting for a room's clocks.
    return _run_together(CROWDED, TYPES, UNIT) or _run([IN_PAIRS])
