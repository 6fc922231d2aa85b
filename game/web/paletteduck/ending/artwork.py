"""Pictures made fit to share: one in a frame, as a PNG or a GIF, or a whole gallery on one sheet."""

from collections.abc import Callable, Coroutine, Iterable, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from typing import Any

from game.core.drawing import Operation
from game.web.drawing import Playback, free_canvas, make_gif
from game.web.shell.card import INK, SOFT_INK, Card, isolated, load_art
from game.web.shell.dom import Js
from game.web.shell.downloads import DownloadError
from game.web.shell.language import text
from game.web.shell.saving import save_blob, save_picture, show_failure, show_progress
from game.web.shell.scope import Scope

PAPER, CHIP, YOLK, RED = "#fdefcf", "#ffe49a", "#ffd64a", "#d5301f"
TAPES = ("#7fd3fa", "#ffa9cb", "#a5de3c")
PICTURE = 60, 228, 960, 720  # in a frame, which is 1080 wide
PNG_SCALE, GIF_SCALE = 5 / 3, 0.5  # The first gives the picture its own 1600 × 1200.
MOST_GUESSES = 3
TILE_WIDTH, TILE_HEIGHT = 460, 450
MOST_PIXELS = 12_000_000  # An iPhone refuses a canvas of over 16 million.

_making = Scope()


@dataclass(frozen=True)
class Artwork:
    word: str
    artist: str
    guesses: tuple[str, ...]  # the best wrong ones, best first
    operations: Sequence[Operation]


def save_framed(scope: Scope, artwork: Artwork) -> None:
    async def make(work: Scope, _: object) -> None:
        card, playback = await _frame(work, artwork, PNG_SCALE), Playback(work, artwork.operations)
        await playback.go_to(1)
        card.image(playback.canvas, *PICTURE)
        save_picture(scope, card.canvas, _file_name(artwork.word, "png"))

    _start(scope, make)


def save_gif(scope: Scope, artwork: Artwork) -> None:
    async def make(work: Scope, progress: Callable[[float], object]) -> None:
        card = await _frame(work, artwork, GIF_SCALE)

        def compose(sheet: Js) -> Js:
            card.image(sheet, *PICTURE)
            return card.canvas

        colours = [int(colour[1:], 16) for colour in (PAPER, CHIP, YOLK, RED, INK, SOFT_INK, *TAPES)]
        try:
            gif = await make_gif(work, artwork.operations, compose, colours, progress)
        except DownloadError:
            show_failure(scope, "saving.no-download")
        else:
            scope.spawn(save_blob(scope, gif, _file_name(artwork.word, "gif")))

    _start(scope, make)


def save_sheet(scope: Scope, artworks: Iterable[Artwork]) -> None:
    async def make(work: Scope, progress: Callable[[float], object]) -> None:
        hung = list(artworks)
        (duck,) = await load_art("duck.svg")
        columns = max(ceil(sqrt(len(hung))), 2)
        width, height = columns * TILE_WIDTH + 60, ceil(len(hung) / columns) * TILE_HEIGHT + 260
        card = Card(width, height, PAPER, min(1.5, sqrt(MOST_PIXELS / (width * height))))
        work.defer(lambda: free_canvas(card.canvas))
        card.image(duck, 40, 20, 140, 140)
        card.text(text("artwork.gallery"), width / 2, 95, 76, width - 400, display=True)
        card.sign("paletteduck")
        for index, artwork in enumerate(hung):
            row, column = divmod(index, columns)
            indent = (columns - min(len(hung) - row * columns, columns)) / 2
            tile = work.child()
            playback = Playback(tile, artwork.operations)
            await playback.go_to(1)
            corner = 50 + (column + indent) * TILE_WIDTH, 200 + row * TILE_HEIGHT
            _hang(card, artwork, playback.canvas, *corner, TAPES[index % len(TAPES)])
            tile.close()
            progress((index + 1) / len(hung))
        save_picture(scope, card.canvas, "paletteduck-gallery.png")

    _start(scope, make)


def _start(
    scope: Scope, make: Callable[[Scope, Callable[[float], object]], Coroutine[Any, Any, None]]
) -> None:
    """One at a time: a second tap takes the place of the first."""
    global _making
    _making.close()
    _making = work = scope.child()

    async def run() -> None:
        try:
            await make(work, show_progress(work))
        finally:
            work.after(0, work.close)

    work.spawn(run())


async def _frame(scope: Scope, artwork: Artwork, scale: float) -> Card:
    """All but the picture."""
    (duck,) = await load_art("duck.svg")
    guesses = artwork.guesses[:MOST_GUESSES]
    card = Card(1080, 1170 if guesses else 1050, PAPER, scale)
    scope.defer(lambda: free_canvas(card.canvas))
    card.image(duck, 45, 30, 180, 180)
    card.text(artwork.word or "?", 540, 95 if artwork.artist else 120, 92, 620)
    if artwork.artist:
        card.text(text("artwork.by", name=isolated(artwork.artist)), 540, 175, 38, 620, SOFT_INK)
    x, y, width, height = PICTURE
    card.box(x - 10, y - 10, width + 20, height + 20, YOLK, 16, INK)
    if guesses:
        card.text(text("artwork.guesses"), 540, 990, 28, width, SOFT_INK)
        widths = [min(card.measure(guess, 38) + 48, (width + 20) / len(guesses) - 20) for guess in guesses]
        left = 540 - (sum(widths) + 20 * (len(widths) - 1)) / 2
        for guess, room in zip(guesses, widths, strict=True):
            card.box(left, 1018, room, 68, CHIP, 34)
            card.text(guess, left + room / 2, 1054, 38, room - 40)
            left += room + 20
    card.sign("paletteduck", size=34)
    return card


def _hang(card: Card, artwork: Artwork, sheet: Js, x: float, y: float, tape: str) -> None:
    card.box(x, y, 420, 410, "#fff", 8, CHIP)
    card.image(sheet, x + 10, y + 10, 400, 300)
    card.box(x + 150, y - 14, 120, 26, tape, 3)
    card.text(artwork.word or "?", x + 210, y + 343, 38, 390)
    card.text(text("artwork.by", name=isolated(artwork.artist)), x + 210, y + 385, 24, 390, SOFT_INK)


def _file_name(word: str, kind: str) -> str:
    return "-".join(filter(None, ["paletteduck", "".join(filter(str.isalnum, word))])) + f".{kind}"
