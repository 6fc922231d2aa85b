"""The programs that only some tests need."""

import os
import shutil

import pytest


def program(*names: str) -> str:
    """Skips the test where the program is not installed, but never in CI."""
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return str(path)
