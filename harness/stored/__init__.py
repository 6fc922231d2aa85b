"""A device's storage as earlier releases left it, each record encoded by that commit's own code."""

import json
from pathlib import Path


def stored_by(commit: str) -> dict[str, str]:
    """By key in `localStorage`."""
    return dict(json.loads(Path(__file__).with_name(f"{commit}.json").read_bytes()))


def as_left_by(commit: str) -> str:
    """An init script that fills a new browser's storage."""
    records = json.dumps(stored_by(commit))
    return f"if (location.host && !localStorage.length) Object.assign(localStorage, {records});"
