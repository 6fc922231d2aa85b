"""Paints a picture to be shared: boxes, images, and players' text exactly as they wrote it."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.web.shell import language, typeface
from game.web.shell.canvas import blank_canvas
from game.web.shell.dom import Js, asset, document, window

INK, SOFT_INK = "#3a2417", "#6d5340"
SMALLEST = 0.55  # Text that is too long shrinks to this share of its size, and is then squeezed.


def isolated(text: str) -> str:
    """For a name or a word inside a phrase: it runs in its own direction, and turns nothing else round."""
    return f"\u2068{text}\u2069"


async def load_art(*names: str) -> list[Js]:
    """Images from `static/art`, with the display face. A card does without any that cannot be had."""
    images = [window.Image.new() for _ in names]
    for image, name in zip(images, names, strict=True):
        image.src = asset(f"art/{name}")
    with suppress(JsException):
        await document.fonts.load(_font(20, display=True), "a가")
    for image in images:
        with suppress(JsException):
            await image.decode()
    return images


class Card:
    """Places are in the card's own units, each of which is `scale` pixels."""

    def __init__(self, width: int, height: int, background: str, scale: float = 1) -> None:
        self.width, self.height = width, height
        self.canvas = blank_canvas(round(width * scale), round(height * scale))
        self.context = self.canvas.getContext("2d")
        self.context.scale(scale, scale)
        self.context.textBaseline, self.context.imageSmoothingQuality = "middle", "high"
        self.box(0, 0, width, height, background)

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, radius: float = 0, edge: str = ""
    ) -> None:
        context = self.context
        context.beginPath()
        context.roundRect(x, y, width, height, radius)
        context.fillStyle = fill
        context.fill()
        if edge:
            context.strokeStyle, context.lineWidth = edge, 4
            context.stroke()

    def image(self, source: Js, x: float, y: float, width: float, height: float) -> None:
        if source.tagName != "IMG" or source.naturalWidth:
            self.context.drawImage(source, x, y, width, height)

    def measure(self, text: str, size: float, *, display: bool = False) -> float:
        self.context.font = _font(size, display)
        return float(self.context.measureText(isolated(text)).width)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        room: float,
        colour: str = INK,
        *,
        align: str = "center",
        display: bool = False,
    ) -> None:
        """One line, no wider than `room`, with its middle at `y`. `display` is for our own phrases only."""
        if (wanted := self.measure(text, size, display=display)) > room:
            self.context.font = _font(size * max(room / wanted, SMALLEST), display)
        self.context.fillStyle, self.context.textAlign = colour, align
        self.context.fillText(isolated(text), x, y, room)

    def sign(self, game: str, colour: str = SOFT_INK, size: float = 28) -> None:
        """The game's name and where to play it, along the bottom. It takes twice `size` of the height."""
        address = f"{window.location.host}{window.location.pathname}".removesuffix("index.html").rstrip("/")
        name, y, room = language.text(f"games.{game}"), self.height - 1.2 * size, self.width / 2 - 2 * size
        self.text(name, 1.5 * size, y, 1.15 * size, room, colour, align="left", display=True)
        self.text(address, self.width - 1.5 * size, y, 0.85 * size, room, colour, align="right")


def _font(size: float, display: bool) -> str:
    return f"{size:.1f}px {typeface.display()}" if display else f"800 {size:.1f}px {typeface.body()}"
