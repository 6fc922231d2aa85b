"""The things, the duck's eye and its hand under CPython."""

from functools import cache

from game.cli.content.duck_pictures import pictures_file
from game.cli.content.word_files import THINGS
from game.cli.project import ROOT
from game.core.drawing import PEN_WIDTHS
from game.core.paletteduck.duck.eye import Eye
from game.core.paletteduck.duck.hand import BUCKET, Hand, Trace, pack_pictures
from game.core.words.things import Things

WEIGHTS = ROOT / "static/duck/eye.bin"


@cache
def things() -> Things:
    return Things(THINGS.read_bytes())


@cache
def eye() -> Eye:
    return Eye(WEIGHTS.read_bytes(), things)


@cache
def hand() -> Hand:
    """The site's own. It needs Node.js and the npm packages."""
    return Hand(pictures_file().read_bytes(), things())


@cache
def small_hand() -> Hand:
    """Knows the same things, and draws a yellow square for each."""
    square = Trace(0x000000, PEN_WIDTHS[1], [-200 - 200j, 200 - 200j, 200 + 200j, -200 + 200j, -200 - 200j])
    picture = [square, Trace(0xFCEA2B, BUCKET, [0j])]
    return Hand(pack_pictures({thing.key: picture for thing in things() if thing.emoji}), things())
