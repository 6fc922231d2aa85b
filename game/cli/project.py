"""Where things are, in a checkout and in an installed copy."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

# A wheel carries the built site here, with the few project files that serving it needs.
PACKED = Path(__file__).resolve().parents[1] / "packed"
INSTALLED = PACKED.is_dir()
ROOT = PACKED if INSTALLED else Path(__file__).resolve().parents[2]


class Problem(Exception):
    """Something the user can mend, told in one sentence."""


def cache() -> Path:
    if not INSTALLED:
        return ROOT / ".madang"
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(base) / "nori-madang"


def files_in(folder: Path, pattern: str = "*") -> list[Path]:
    """All but hidden files, such as an editor's, and Python's caches."""
    files = (path for path in folder.rglob(pattern) if path.is_file())
    return sorted(path for path in files if "__pycache__" not in path.parts and path.name[0] != ".")


def digest(files: Iterable[Path], base: Path) -> str:
    """A short name for the paths and the content of `files`."""
    state = hashlib.sha256()
    for path in files:
        state.update(path.relative_to(base).as_posix().encode() + hashlib.sha256(path.read_bytes()).digest())
    return state.hexdigest()[:12]


def cached(kind: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made once for each key. It appears whole or not at all."""
    folder = cache() / f"{kind}-{key}"
    if folder.is_dir():
        return folder.resolve()  # Pyodide cannot mount a link
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix="making-") as scratch:
        made = Path(scratch) / kind
        made.mkdir()
        make(made)
        try:
            made.rename(folder)
        except OSError:
            if not folder.is_dir():  # else another process has just made the same
                raise
    for outdated in set(folder.parent.glob(f"{kind}-*")) - {folder}:
        shutil.rmtree(outdated, ignore_errors=True)
    return folder
