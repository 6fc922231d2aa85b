"""`madang test` on a machine with no Chromium, whose every program is a script that notes its call."""

import io
import os
import sys

import pytest

from game.cli.commands import checks
from game.cli.project import Problem

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    def install(name, script=""):
        (tmp_path / name).write_text(f'#!/bin/sh\necho "{name} $*" >> {tmp_path}/calls\n{script}\n')
        (tmp_path / name).chmod(0o755)

    install("python", '[ "$2" != playwright ]')
    install("browser")
    install("sudo", 'exec "$@"')
    install("apt-get", f'[ "$1" = update ] || /bin/cp {tmp_path}/browser {tmp_path}/chromium')
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CHROMIUM", raising=False)
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(checks, "common_site", lambda: None)
    return install


def answer(monkeypatch, typed):
    """None stands for no terminal."""
    terminal = io.StringIO(f"{typed}\n")
    terminal.isatty = lambda: typed is not None
    monkeypatch.setattr(sys, "stdin", terminal)


@pytest.mark.parametrize("leave", ["asked for", "in CI", "as root"])
def test_chromium_comes_from_the_system_with_leave(machine, tmp_path, monkeypatch, leave):
    answer(monkeypatch, "y" if leave == "asked for" else None)
    if leave == "in CI":
        monkeypatch.setenv("CI", "true")
    if leave == "as root":
        monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert checks.run_checks() == 0
    calls = (tmp_path / "calls").read_text()
    assert calls.index("apt-get install") < calls.index(" e2e")
    assert ("sudo" in calls) == (leave != "as root")


@pytest.mark.parametrize("typed", [None, "", "no"])
def test_without_leave_all_that_needs_no_browser_runs_before_the_advice(
    machine, tmp_path, monkeypatch, typed
):
    answer(monkeypatch, typed)
    with pytest.raises(Problem, match=r"browser tests did not run.*apt-get install chromium"):
        checks.run_checks()
    calls = (tmp_path / "calls").read_text()
    assert all(step in calls for step in ("ruff check", "mypy", " tests"))
    assert "apt-get" not in calls and "e2e" not in calls


@pytest.mark.parametrize(("failing", "code"), [("nothing", 0), ("ruff", 1), ("mypy", 1), ("pytest", 1)])
def test_the_unit_run_asks_for_no_browser_and_fails_with_any_step(machine, tmp_path, failing, code):
    machine("python", f'[ "$2" != {failing} ]')
    assert checks.run_checks(unit_only=True) == code
    assert "playwright" not in (tmp_path / "calls").read_text()


@pytest.mark.parametrize("failing", ["mypy", "tests", "-m crowded", "not crowded"])
def test_the_whole_run_fails_with_any_step_even_one_that_runs_beside_another(machine, failing):
    machine("chromium")
    machine("python", f'case "$*" in *"{failing}"*) exit 1;; esac')
    assert checks.run_checks() == 1
