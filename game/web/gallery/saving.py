"""Pictures made fit to share: one in a frame, as a PNG or a GIF, or a whole gallery on one sheet."""

from collections.abc import Sequence
from math import ceil, sqrt

from game.core.gallery import Picture
from game.web.drawing import free_canvas, make_gif
from game.web.gallery.images import painted
from game.web.gallery.making import PAGE, Progress, make_file
from game.web.shell.card import INK, SOFT_INK, Card, isolated, load_art
from game.web.shell.dom import Js
from game.web.shell.downloads import DownloadError
from game.web.shell.language import text
from game.web.shell.saving import save_blob, save_picture, show_failure
from game.web.shell.scope import Scope

PAPER, CHIP, YOLK, RED = "#fdefcf", "#ffe49a", "#ffd64a", "#d5301f"
TAPES = ("#7fd3fa", "#ffa9cb", "#a5de3c")
PICTURE = 60, 228, 960, 720  # in a frame, which is 1080 wide
PNG_SCALE, GIF_SCALE = 5 / 3, 0.5  # The first gives the picture its own 1600 × 1200.
MOST_CAPTIONS = 3
TILE_WIDTH, TILE_HEIGHT = 460, 450
MOST_PIXELS = 12_000_000  # An iPhone refuses a canvas of over 16 million.


def save_framed(picture: Picture) -> None:
    async def make(work: Scope, _: Progress) -> None:
        card = await _frame(work, picture, PNG_SCALE)
        card.image(await painted(work, picture.packed), *PICTURE)
        save_picture(PAGE, card.canvas, picture.file_name("png"))

    make_file(("png", picture), make)


def save_gif(picture: Picture) -> None:
    async def make(work: Scope, progress: Progress) -> None:
        card = await _frame(work, picture, GIF_SCALE)

        def compose(sheet: Js) -> Js:
            card.image(sheet, *PICTURE)
            return card.canvas

        colours = [int(colour[1:], 16) for colour in (PAPER, CHIP, YOLK, RED, INK, SOFT_INK, *TAPES)]
        try:
            gif = await make_gif(work, picture.operations, compose, colours, progress)
        except DownloadError:
            show_failure(PAGE, "saving.no-download")
        else:
            PAGE.spawn(save_blob(PAGE, gif, picture.file_name("gif")))

    make_file(("gif", picture), make)


def save_sheet(pictures: Sequence[Picture]) -> None:
    """It is signed as the first picture's game."""

    async def make(work: Scope, progress: Progress) -> None:
        (emblem,) = await load_art(pictures[0].emblem)
        columns = max(ceil(sqrt(len(pictures))), 2)
        width, height = columns * TILE_WIDTH + 60, ceil(len(pictures) / columns) * TILE_HEIGHT + 260
        card = Card(width, height, PAPER, min(1.5, sqrt(MOST_PIXELS / (width * height))))
        work.defer(lambda: free_canvas(card.canvas))
        card.image(emblem, 40, 20, 140, 140)
        card.text(text("gallery.title"), width / 2, 95, 76, width - 400, display=True)
        card.sign(pictures[0].game)
        for index, picture in enumerate(pictures):
            row, column = divmod(index, columns)
            indent = (columns - min(len(pictures) - row * columns, columns)) / 2
            corner, tile = (50 + (column + indent) * TILE_WIDTH, 200 + row * TILE_HEIGHT), work.child()
            _hang(
                card,
                picture,
                await painted(tile, picture.packed, TILE_WIDTH),
                *corner,
                TAPES[index % len(TAPES)],
            )
            tile.close()
            progress((index + 1) / len(pictures))
        save_picture(PAGE, card.canvas, f"{pictures[0].game}-gallery.png")

    make_file(tuple(pictures), make)


async def _frame(scope: Scope, picture: Picture, scale: float) -> Card:
    """All but the picture."""
    (emblem,) = await load_art(picture.emblem)
    guesses = picture.captions[:MOST_CAPTIONS]
    card = Card(1080, 1170 if guesses else 1050, PAPER, scale)
    scope.defer(lambda: free_canvas(card.canvas))
    card.image(emblem, 45, 30, 180, 180)
    card.text(picture.title or "?", 540, 95 if picture.artist else 120, 92, 620)
    if picture.artist:
        card.text(text("gallery.by", name=isolated(picture.artist)), 540, 175, 38, 620, SOFT_INK)
    x, y, width, height = PICTURE
    card.box(x - 10, y - 10, width + 20, height + 20, YOLK, 16, INK)
    if guesses:
        card.text(text("gallery.guesses"), 540, 990, 28, width, SOFT_INK)
        widths = [min(card.measure(guess, 38) + 48, (width + 20) / len(guesses) - 20) for guess in guesses]
        left = 540 - (sum(widths) + 20 * (len(widths) - 1)) / 2
        for guess, room in zip(guesses, widths, strict=True):
            card.box(left, 1018, room, 68, CHIP, 34)
            card.text(guess, left + room / 2, 1054, 38, room - 40)
            left += room + 20
    card.sign(picture.game, size=34)
    return card


def _hang(card: Card, picture: Picture, sheet: Js, x: float, y: float, tape: str) -> None:
    card.box(x, y, 420, 410, "#fff", 8, CHIP)
    card.image(sheet, x + 10, y + 10, 400, 300)
    card.box(x + 150, y - 14, 120, 26, tape, 3)
    card.text(picture.title or "?", x + 210, y + 343, 38, 390)
    if picture.artist:
        card.text(text("gallery.by", name=isolated(picture.artist)), x + 210, y + 385, 24, 390, SOFT_INK)
