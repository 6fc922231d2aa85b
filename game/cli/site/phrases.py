"""The phrases in `static/lang`: a folder for each language, and in it a file for each part."""

import json
from collections.abc import Collection
from pathlib import Path

from game.cli.project import ROOT, Problem, files_in
from game.core.shell.languages import FALLBACK, FORM, LANGUAGES


def _read(file: Path, root: Path) -> dict[str, str]:
    name = file.relative_to(root).as_posix()
    try:
        phrases = json.loads(file.read_bytes())
    except ValueError as error:
        raise Problem(f"{name} is not JSON: {error}.") from None
    if not isinstance(phrases, dict) or not all(isinstance(phrase, str) for phrase in phrases.values()):
        raise Problem(f'{name} must hold phrases by their keys, such as {{"dice.roll": "Roll"}}.')
    return phrases


def with_forms(language: str, root: Path = ROOT) -> dict[str, str]:
    """A language's phrases and their plural forms, such as `dice.rolls#one`."""
    files = files_in(root / "static/lang" / language, "*.json")
    return {key: phrase for file in files for key, phrase in _read(file, root).items()}


def catalogue(language: str, root: Path = ROOT) -> dict[str, str]:
    """Without the plural forms, which differ from language to language."""
    return {key: phrase for key, phrase in with_forms(language, root).items() if FORM not in key}


def of_part(language: str, part: str) -> dict[str, str]:
    return {key: phrase for key, phrase in with_forms(language).items() if key.startswith(f"{part}.")}


def as_json(language: str, late: Collection[str]) -> str:
    """Without the phrases of the `late` parts."""
    phrases = {key: phrase for key, phrase in with_forms(language).items() if key.split(".")[0] not in late}
    return json.dumps(phrases, ensure_ascii=False, separators=(",", ":"))


def write(folder: Path, late: Collection[str]) -> None:
    """A file for each language but the fall-back, which is in the page."""
    folder.mkdir()
    for language in LANGUAGES.keys() - {FALLBACK}:
        (folder / f"{language}.json").write_text(as_json(language, late), "utf-8")


def language_of(file: Path) -> str | None:
    """A built file that only one language needs is named for it, as `fonts/vi.latin.woff2` is."""
    code = file.name.partition(".")[0]
    return code if code in LANGUAGES and code != FALLBACK else None
