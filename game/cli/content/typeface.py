"""Each language's display face, cut down to the letters of its phrases, and the styles that choose it."""

import hashlib
import shutil
import string
from functools import partial
from pathlib import Path

from game.cli import packages
from game.cli.project import ROOT, cached, digest
from game.cli.site import phrases
from game.core.shell.languages import LANGUAGES, Face

CUTTER = Path(__file__).with_name("typeface.cjs")
# Scores, codes and the phrases that fall back are written in these.
ALWAYS = string.ascii_letters + string.digits + string.punctuation + " "


def letters(language: str) -> str:
    """Names and guesses use another face."""
    return "".join(sorted(set(ALWAYS).union(*phrases.with_forms(language).values())))


def _cut(language: str, face: Face, text: str, folder: Path) -> None:
    modules = packages.node_modules()
    for subset in face.subsets:
        whole = (
            modules / f"@fontsource/{face.package}/files/{face.package}-{subset}-{face.weight}-normal.woff2"
        )
        cut = folder / f"{language}.{subset}.woff2"
        command = [packages.node(), *map(str, (CUTTER, modules, whole, cut, text))]
        packages.run_step(command, f"The face {face.package} could not be cut; the lines above say why.")


def write(folder: Path) -> None:
    """A face is cut again only when a phrase brings a new letter."""
    tools = digest([CUTTER, *packages.NPM_FILES], ROOT)
    for code, language in LANGUAGES.items():
        if face := language.face:
            text = letters(code)
            key = hashlib.sha256(f"{face}{text}{tools}".encode()).hexdigest()[:12]
            cut = cached(f"face-{code}", key, partial(_cut, code, face, text))
            shutil.copytree(cut, folder, dirs_exist_ok=True)


def styles() -> str:
    rules = []
    for code, language in LANGUAGES.items():
        if face := language.face:
            # Its one weight stands for all, so that no browser fakes a bold.
            rules += [
                f"@font-face{{font-family:display-{code};font-weight:100 900;font-display:swap;"
                f"src:url(fonts/{code}.{subset}.woff2)}}"
                for subset in reversed(face.subsets)  # a browser tries the last first
            ]
            rules.append(f":root:lang({language.tag}){{--display:display-{code},var(--font)}}")
        if not language.spaced:
            rules.append(f"[lang]:lang({language.tag}){{word-break:normal;line-break:strict}}")
    return "\n".join(rules)
