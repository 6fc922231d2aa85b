"""The pictures that the duck draws, made from OpenMoji for each thing that names an emoji."""

from pathlib import Path
from zlib import crc32

from game.cli import packages
from game.cli.content.duck_pictures.svg import read_shapes
from game.cli.content.duck_pictures.tracing import trace
from game.cli.content.word_files import THINGS, read_things
from game.cli.project import ROOT, Problem, cached, digest, files_in
from game.core.paletteduck.duck.hand import pack_pictures
from game.core.words.things import Thing

_SHARED_WITH_THE_GAME = (
    "paletteduck/duck/hand.py",
    "paletteduck/duck/eye_sketch.py",
    "drawing/operations.py",
)


def pictures_file() -> Path:
    """Made again only when the emoji, the packages or the tracing have changed."""
    things = [thing for thing in read_things() if thing.emoji]

    def write(folder: Path) -> None:
        pictures = map(trace, read_shapes([_svg_file(thing) for thing in things]))
        by_key = {thing.key: picture for thing, picture in zip(things, pictures, strict=True)}
        (folder / "hand.bin").write_bytes(pack_pictures(by_key))

    code = [*files_in(Path(__file__).parent), *(ROOT / "game/core" / name for name in _SHARED_WITH_THE_GAME)]
    wanted = crc32(" ".join(thing.key + thing.emoji for thing in things).encode())
    return cached("pictures", f"{digest([*packages.NPM_FILES, *code], ROOT)}{wanted:08x}", write) / "hand.bin"


def _svg_file(thing: Thing) -> Path:
    folder = packages.node_modules() / "openmoji/color/svg"
    for emoji in (thing.emoji, thing.emoji.replace("\ufe0f", "")):
        if (file := folder / ("-".join(f"{ord(part):04X}" for part in emoji) + ".svg")).exists():
            return file
    raise Problem(f"OpenMoji has no picture of {thing.emoji}, which {THINGS.name} gives for {thing.key}.")
