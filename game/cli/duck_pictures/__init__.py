"""The pictures that the duck draws, made from OpenMoji for each thing that names an emoji."""

from pathlib import Path

from game.cli import packages
from game.cli.duck_pictures.svg import read_shapes
from game.cli.duck_pictures.tracing import trace
from game.cli.project import ROOT, Problem, cached, digest, files_in
from game.core.paletteduck.duck.hand import pack_pictures
from game.core.paletteduck.things import Thing, Things

THINGS = ROOT / "static/words/things.csv"
_SHARED_WITH_THE_GAME = (
    "paletteduck/duck/hand.py",
    "paletteduck/duck/eye_sketch.py",
    "drawing/operations.py",
)


def pictures_file() -> Path:
    """Made again only when the list, the packages or the tracing has changed."""

    def write(folder: Path) -> None:
        things = [thing for thing in Things(THINGS.read_bytes()) if thing.emoji]
        pictures = map(trace, read_shapes([_svg_file(thing) for thing in things]))
        by_key = {thing.key: picture for thing, picture in zip(things, pictures, strict=True)}
        (folder / "hand.bin").write_bytes(pack_pictures(by_key))

    code = [*files_in(Path(__file__).parent), *(ROOT / "game/core" / name for name in _SHARED_WITH_THE_GAME)]
    return cached("pictures", digest([THINGS, *packages.NPM_FILES, *code], ROOT), write) / "hand.bin"


def _svg_file(thing: Thing) -> Path:
    folder = packages.node_modules() / "openmoji/color/svg"
    for emoji in (thing.emoji, thing.emoji.replace("\ufe0f", "")):
        if (file := folder / ("-".join(f"{ord(part):04X}" for part in emoji) + ".svg")).exists():
            return file
    raise Problem(f"OpenMoji has no picture of {thing.emoji}, which {THINGS.name} gives for {thing.key}.")
