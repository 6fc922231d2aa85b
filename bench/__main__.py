"""Runs benchmarks by name. Each is a module under this package with `run() -> Result`.

One whose `run` takes arguments can be run in parts, as `NAME:PART:PART`.
"""

import importlib
import inspect
import json
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path

from bench.result import Result
from game.cli.project import Problem

_HERE = Path(__file__).parent
_MODULES = (
    ".".join(path.relative_to(_HERE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(_HERE.rglob("*.py"))
    if re.search(r"^def run\(.*-> Result:", path.read_text("utf-8"), re.MULTILINE)
)
NAMES = {module.rpartition(".")[2].replace("_", "-"): module for module in _MODULES}
WITH = {"class": ["class-telephone"]}  # what a name also runs


def _run(name: str, *parts: str) -> Result:
    run = importlib.import_module(NAMES[name]).run
    if parts and not inspect.signature(run).parameters:
        sys.exit(f"madang: The benchmark {name} has no parts.")
    result: Result = run(*parts)
    return result


def main(arguments: list[str]) -> None:
    asked = [argument for argument in arguments if argument != "--json"] or [*NAMES]
    names = dict.fromkeys(name for each in asked for name in (each, *WITH.get(each, ())))
    if unknown := [name for name in names if name.partition(":")[0] not in NAMES]:
        sys.exit(f"madang: There is no benchmark called {unknown[0]}; choose from {', '.join(NAMES)}.")
    table = {}
    # With --json, standard output holds the JSON alone.
    with redirect_stdout(sys.stderr if "--json" in arguments else sys.stdout):
        for name in names:
            try:
                result = _run(*name.split(":"))
            except Problem as problem:
                if name in arguments:
                    sys.exit(f"madang: {problem}")
                print(f"{name}: not run. {problem}")
                continue
            ratio = "" if result.ratio is None else f", {result.ratio:.2f}×"
            print(f"{name}: ours {result.ours:.5g}, peer {result.peer:.5g} {result.unit}{ratio}")
            print("".join(f"  {line}\n" for line in result.notes.splitlines()), end="", flush=True)
            table[name] = {
                "ours": result.ours,
                "peer": result.peer,
                "ratio": result.ratio,
                "unit": result.unit,
            }
    if "--json" in arguments:
        print(json.dumps(table, indent=2))


main(sys.argv[1:])
