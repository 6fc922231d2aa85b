"""Runs the filter on Faker's given names and surnames. Run: python -m scripts.words.try_names

It fails if more than one in a thousand is refused. The package is read as data, and never run.
"""

import ast
import json
import re
import sys
import zipfile
from pathlib import Path

from game.cli.content.swear_list import list_file
from game.cli.packages import run_step
from game.cli.project import cached
from game.core.room.swearing import Swearing
from game.core.shell.languages import LANGUAGES

FAKER = "faker==40.83.0"
SHA256 = "0e801b48607cb527c5b8758fb69f07fd5e627ac022e86882fbfb97e7db4273dc"
MOST_REFUSED = 1 / 1000


def names_by_language() -> dict[str, set[str]]:
    def fetch(folder: Path) -> None:
        (folder / "lock").write_text(f"{FAKER} --hash=sha256:{SHA256}\n")
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--require-hashes", "-r", "lock"]
        run_step(command, f"pip could not fetch {FAKER}.", folder)

    names: dict[str, set[str]] = {language: set() for language in LANGUAGES}
    with zipfile.ZipFile(next(cached("faker", SHA256[:12], fetch).glob("*.whl"))) as wheel:
        for path in wheel.namelist():
            if (found := re.match(r"faker/providers/person/([a-z]+)[_/]", path)) and found[1] in names:
                names[found[1]] |= _names_in(wheel.read(path))
    return names


def _names_in(source: bytes) -> set[str]:
    return {
        node.value
        for each in ast.walk(ast.parse(source))
        if isinstance(each, ast.Assign)
        and re.match("(first|last|middle)_.*name", ast.unparse(each.targets[0]))
        for node in ast.walk(each.value)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


def main() -> int:
    swearing, names = Swearing(json.loads(list_file().read_bytes())["entries"]), names_by_language()
    everyone = set().union(*names.values())
    refused = set(filter(swearing.finds, everyone))
    for language, listed in names.items():
        print(f"{language}: {len(listed & refused)} of {len(listed)}", *sorted(listed & refused))
    print(f"{len(refused)} of {len(everyone)} names refused")
    return len(refused) > MOST_REFUSED * len(everyone)


if __name__ == "__main__":
    sys.exit(main())
