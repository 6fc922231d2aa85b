"""The display face: Jua, cut down to the letters of the site's phrases. base.css names the two files."""

import hashlib
import string
from pathlib import Path

from game.cli import packages, page
from game.cli.project import ROOT, cached, digest
from game.core.shell.settings import LANGUAGES

CUTTER = Path(__file__).with_name("typeface.cjs")


def letters() -> dict[str, str]:
    """By Fontsource's name for the file that has them. Names and guesses use another face."""
    used = {letter for language in LANGUAGES for letter in "".join(page.catalogue(language).values())}
    hangul = {letter for letter in used if "ㄱ" <= letter <= "ㅣ" or "가" <= letter <= "힣"}
    latin = (used - hangul) | set(string.ascii_letters + string.digits + string.punctuation + " ")
    return {"latin": "".join(sorted(latin)), "korean": "".join(sorted(hangul))}


def font_files() -> Path:
    """Cut again only when a phrase brings a new letter."""
    wanted = letters()

    def write(folder: Path) -> None:
        for script, text in wanted.items():
            whole = packages.node_modules() / f"@fontsource/jua/files/jua-{script}-400-normal.woff2"
            cut = folder / f"display-{script}.woff2"
            command = [packages.node(), *map(str, (CUTTER, packages.node_modules(), whole, cut, text))]
            packages.run_step(command, "The display face could not be cut; the lines above say why.")

    key = hashlib.sha256(f"{wanted}{digest([CUTTER, *packages.NPM_FILES], ROOT)}".encode()).hexdigest()[:12]
    return cached("fonts", key, write)
