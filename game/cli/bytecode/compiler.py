"""The Node process in which Pyodide compiles the site's Python. Kept running, it is quick the second time."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.cli import packages
from game.cli.project import ROOT, Problem, cached, digest, files_in

GAME = ROOT / "game"
HERE = GAME / "cli/bytecode"
INPUTS = [*files_in(HERE), *packages.NPM_FILES, packages.WHEELS_LOCK]


class Compiler:
    def __init__(self, process: "subprocess.Popen[str]", out: Path) -> None:
        self._process, self._out = process, out

    def write(self, folder: Path, draft: bool = False) -> None:
        """Puts the bundles in `folder`. A draft is quick to write, and larger and slower to load."""
        self._run("draft" if draft else "write")
        for bundle in [*self._out.glob("*.zip"), self._out / "needs.json"]:
            shutil.copy(bundle, folder)  # Pyodide would not notice that it had been moved

    def check(self) -> None:
        """Imports each screen of the bundles last written."""
        self._run("check")

    def _run(self, job: str) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(BrokenPipeError):
            print(job, file=self._process.stdin, flush=True)
        if not (answer := self._process.stdout.readline()):
            raise Problem("The site's Python did not compile; the lines above say where.")
        if fault := json.loads(answer):
            raise Problem(fault)


@contextmanager
def running_compiler() -> Iterator[Compiler]:
    modules, wheels = packages.node_modules(), packages.wheels()[0].parent
    kept = cached("compiled", digest(INPUTS, ROOT), lambda _: None)
    with tempfile.TemporaryDirectory(prefix="madang-") as out:
        # Node reads this as a module only under such a name.
        shutil.copy(modules / "@pyscript/core/src/stdlib/pyscript.js", Path(out, "pyscript.mjs"))
        command = [packages.node(), *map(str, (HERE / "start.mjs", modules, GAME, wheels, kept, out))]
        pipe = subprocess.PIPE
        with (
            suppress(BrokenPipeError),
            subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as process,
        ):
            try:
                yield Compiler(process, Path(out))
            finally:
                process.kill()
