"""`madang serve --watch`: builds again on each save, and has the open pages reload or show what is wrong."""

import json
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from typing import Any
from uuid import uuid4

import watchfiles

from game.cli.bytecode.compiler import Compiler, running_compiler
from game.cli.project import ROOT, Problem
from game.cli.server.site_server import SiteServer
from game.cli.site.build import configure, review, write_own, write_third_parties
from game.cli.site.config import Config

HERE = Path(__file__).parent
CHECK_AFTER = 2.0  # seconds in which the page reloads, and itself shows most of what the check would find
TOP_FILES = {"index.html", "pyscript.toml"}
QUICK: dict[str, Any] = {"step": 25, "rust_timeout": 25, "yield_on_timeout": True}  # milliseconds
# Replaces the offline copy that a plain `serve` at the same address has left in the browser. A page
# from that copy reloads when its worker changes.
NO_WORKER = """skipWaiting();
addEventListener("activate", (event) => event.waitUntil(registration.unregister()));
"""


class Rebuilder:
    """Each build gets a new folder, so that a page never loads half of one."""

    def __init__(self, server: SiteServer, config: Config, compiler: Compiler) -> None:
        self._server, self._config, self._compiler = server, config, compiler
        self._sites, self._third_parties = server.site / "sites", server.site / "third-parties"
        self._check_at = inf
        write_third_parties(self._third_parties)
        self._sites.mkdir()
        (first := self._sites / uuid4().hex).mkdir()  # to show the problem in, should the first build fail
        (first / "index.html").write_text("<!doctype html><head></head>", "utf-8")
        self._publish(first)

    def rebuild(self) -> None:
        site, self._check_at = self._sites / uuid4().hex, inf
        with self._reporting(), tempfile.TemporaryDirectory(dir=self._sites) as bundles:
            review()
            self._compiler.write(Path(bundles), draft=True)
            shutil.copytree(self._third_parties, site, copy_function=os.link)
            write_own(site, Path(bundles))
            configure(site, self._config)
            self._publish(site)
            self._check_at = time.monotonic() + CHECK_AFTER
        for old in set(self._sites.iterdir()) - {self._server.site}:
            shutil.rmtree(old, ignore_errors=True)

    def check_when_due(self) -> None:
        if time.monotonic() >= self._check_at:
            self._check_at = inf
            with self._reporting():
                self._compiler.check()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (Problem, OSError, ValueError) as problem:  # a file may be moved or half written meanwhile
            print(f"madang: {problem}", file=sys.stderr)
            self._report(self._server.site, str(problem))

    def _publish(self, site: Path) -> None:
        shutil.copy(HERE / "watch.js", site)
        (site / "sw.js").write_text(NO_WORKER, "utf-8")
        page = (site / "index.html").read_text("utf-8")
        script = f'<script src="watch.js" data-build="{site.name}"></script>'
        (site / "index.html").write_text(page.replace("<head>", f"<head>{script}", 1), "utf-8")
        self._report(site, "")
        self._server.site = site

    @staticmethod
    def _report(site: Path, problem: str) -> None:
        (site / "draft.json").write_text(json.dumps({"build": site.name, "problem": problem}), "utf-8")
        (site / "draft.json").replace(site / "watch.json")


def _changes() -> Iterator[object]:
    """Something for each save, and nothing many times a second. Watching begins at the first `next`."""

    def is_source(_: watchfiles.Change, path: str) -> bool:
        file = Path(path)
        return not ("__pycache__" in file.parts or file.name.startswith(".") or file.name.endswith("~"))

    # An editor may save by replacing a file, which only a watch on its folder outlives. The top folder
    # is not watched in depth, since it holds the packages too.
    deep, top = (
        watchfiles.watch(*paths, watch_filter=is_source, recursive=recursive, **QUICK)
        for paths, recursive in (([ROOT / "game", ROOT / "static"], True), ([ROOT], False))
    )
    for inside, on_top in zip(deep, top, strict=False):
        yield inside or {Path(path).name for _, path in on_top} & TOP_FILES


@contextmanager
def watching_site(server: SiteServer, config: Config) -> Iterator[Callable[[], None]]:
    """Builds once, and gives the function that goes on watching."""
    changes = _changes()
    with running_compiler() as compiler:
        rebuilder = Rebuilder(server, config, compiler)

        def watch() -> None:
            for changed in changes:
                if changed:
                    rebuilder.rebuild()
                rebuilder.check_when_due()

        next(changes)  # so that a save during the first build is not missed
        print("Building the site…", file=sys.stderr)
        rebuilder.rebuild()
        yield watch
