"""A book as one tall picture, or as a GIF that tells it as the album does."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from game.core.drawing import unpack
from game.core.history import file_name
from game.core.room import characters
from game.core.telephone.messages import Page
from game.web.drawing import Playback, free_canvas, open_gif
from game.web.gallery import make_file, painted
from game.web.room import avatar, colour
from game.web.shell import saving
from game.web.shell.card import INK, SOFT_INK, Card, isolated, load_art
from game.web.shell.dom import Js
from game.web.shell.downloads import DownloadError
from game.web.shell.language import text
from game.web.shell.scope import Scope
from game.web.telephone.leaf import deed
from game.web.telephone.scene import Scene
from game.web.telephone.wording import has_survived, line_of

MINT, TEAL, YOLK, WHITE = "#d8f3ea", "#0b7580", "#ffd64a", "#ffffff"
WIDTH, MARGIN, INNER = 1080, 60, 960
HEAD, NAME, LINE, PICTURE, GAP, VERDICT, FOOT = 190, 76, 150, 720, 26, 470, 90  # heights
DRAWING_FRAMES, GIF_SCALE = 14, 0.5
FRAME, BEAT, READ, END = 110, 800, 2200, 4000  # milliseconds

_page = Scope()  # a share sheet outlasts the game's screen


@dataclass(frozen=True)
class Told:
    """A page with all that is painted of it, since the room may move on meanwhile."""

    page: Page
    who: str
    face: str
    tint: str
    line: str

    @property
    def height(self) -> int:
        return NAME + (PICTURE if self.page.packed else LINE) + GAP


def save_picture(scene: Scene, book: int) -> None:
    pages = _told(scene, book)

    async def make(work: Scope, progress: Callable[[float], object]) -> None:
        (emblem,) = await load_art("telephone.svg")
        height = HEAD + sum(each.height for each in pages) + VERDICT * _has_verdict(pages) + FOOT
        card = _card(work, height, 1)
        card.image(emblem, MARGIN, 25, 150, 150)
        card.text(text("games.telephone"), WIDTH / 2, 105, 92, 620, TEAL, display=True)
        top = HEAD
        for count, each in enumerate(pages, 1):
            painting = work.child()
            _paint_page(
                card, each, top, await painted(painting, each.page.packed) if each.page.packed else None
            )
            painting.close()
            top += each.height
            progress(count / len(pages))
        if _has_verdict(pages):
            _paint_verdict(card, pages, top + 10)
        saving.save_picture(_page, card.canvas, _name(pages, "png"))

    if pages:
        make_file(("png", *pages), make)


def save_gif(scene: Scene, book: int) -> None:
    """The line stays above its picture, and the next line lands below: the joke needs all three."""
    pages = _told(scene, book)

    async def make(work: Scope, progress: Callable[[float], object]) -> None:
        (emblem,) = await load_art("telephone.svg")
        card = _card(work, GAP + 2 * (NAME + LINE + GAP) + NAME + PICTURE + GAP + FOOT, GIF_SCALE)
        drawings = []
        for each in pages:
            drawings.append(unpack(each.page.packed) if each.page.packed else [])
            await asyncio.sleep(0)
        tints = (MINT, TEAL, YOLK, INK, SOFT_INK, *(each.tint for each in pages))
        try:
            gif = await open_gif(
                [step for each in drawings for step in each], [int(t[1:], 16) for t in tints]
            )
        except DownloadError:
            saving.show_failure(_page, "saving.no-download")
            return
        top = card.height
        for index, each in enumerate(pages):
            before = pages[index - 1] if index else None
            if not before or each.page.packed or not before.page.packed:
                card.box(0, 0, WIDTH, card.height - FOOT, MINT)
                top = GAP
                if before and each.page.packed and not before.page.packed:
                    _paint_page(card, before, top)
                    top += before.height
            if each.page.packed:
                painting = work.child()
                playback = Playback(painting, drawings[index], width=INNER * GIF_SCALE)
                for frame in range(DRAWING_FRAMES + 1):
                    await playback.go_to(frame / DRAWING_FRAMES)
                    _paint_page(card, each, top, playback.canvas)
                    await gif.add(card.canvas, FRAME if 0 < frame < DRAWING_FRAMES else BEAT)
                painting.close()
            else:
                if before:
                    _paint_page(card, each, top, line="…")
                    await gif.add(card.canvas, BEAT)
                else:  # the frame that a chat shows before it plays
                    card.image(emblem, 290, 480, 500, 500)
                _paint_page(card, each, top)
                await gif.add(card.canvas, READ)
            top += each.height
            progress((index + 1) / len(pages))
        if _has_verdict(pages):
            card.box(0, 0, WIDTH, card.height - FOOT, MINT)
            card.image(emblem, 340, 130, 400, 400)
            _paint_verdict(card, pages, 590)
        await gif.add(card.canvas, END)
        _page.spawn(saving.save_blob(_page, gif.finish(), _name(pages, "gif")))

    if pages:
        make_file(("gif", *pages), make)


def _told(scene: Scene, book: int) -> list[Told]:
    def told(page: Page) -> Told:
        seat = scene.seat(page.slip.author)
        who = f"{isolated(seat.name)} {text(deed(page))}" if seat.name else text(deed(page))
        return Told(page, who, avatar(seat) if seat.name else "🎲", colour(seat.id), line_of(page))

    return [told(page) for page in scene.pages(book)]


def _name(pages: list[Told], kind: str) -> str:
    return f"{file_name('telephone', pages[0].line)}.{kind}"


def _card(work: Scope, height: int, scale: float) -> Card:
    card = Card(WIDTH, height, MINT, scale)
    work.defer(lambda: free_canvas(card.canvas))
    card.sign("telephone", TEAL, 34)
    return card


def _paint_page(card: Card, told: Told, top: float, sheet: Js = None, line: str = "") -> None:
    card.box(0, top, WIDTH, told.height - GAP / 2, MINT)
    card.box(MARGIN, top + 2, 64, 64, WHITE, 32, told.tint)
    card.text(told.face, MARGIN + 32, top + 37, 38, 60)
    card.text(told.who, MARGIN + 82, top + 36, 40, INNER - 90, told.tint, align="left")
    card.box(MARGIN, top + NAME, INNER, PICTURE if sheet else LINE, WHITE, 6 if sheet else 36)
    if sheet:
        card.image(sheet, MARGIN, top + NAME, INNER, PICTURE)
    else:
        _paint_line(card, line or told.line, top + NAME + LINE / 2)
    card.box(MARGIN, top + NAME, INNER, PICTURE if sheet else LINE, "#0000", 6 if sheet else 36, INK)


def _paint_line(card: Card, line: str, middle: float, ink: str = INK) -> None:
    """On two rows if it is long, broken at the space nearest its middle."""
    room, letters = INNER - 70, characters(line)
    if card.measure(line, 56) <= room:
        card.text(line, WIDTH / 2, middle + 2, 66, room, ink)
        return
    half = len(letters) // 2
    spaces = [at for at, letter in enumerate(letters) if letter == " " and abs(at - half) <= half // 2]
    cut = min(spaces, key=lambda at: abs(at - half), default=half)
    rows = "".join(letters[:cut]), "".join(letters[cut:]).strip()
    size = min(52, 52 * room / max(card.measure(row, 52) for row in rows))
    for row, offset in zip(rows, (-28, 32), strict=True):
        card.text(row, WIDTH / 2, middle + offset, size, room, ink)


def _has_verdict(pages: list[Told]) -> bool:
    return sum(not each.page.packed for each in pages) > 1


def _paint_verdict(card: Card, pages: list[Told], top: float) -> None:
    lines, survived = (
        [each.line for each in pages if not each.page.packed],
        has_survived([e.page for e in pages]),
    )
    card.box(MARGIN, top, INNER, VERDICT - 30, TEAL, 40)
    outcome = text("telephone.survived" if survived else "telephone.changed")
    card.text(outcome, WIDTH / 2, top + 62, 56, INNER - 80, YOLK, display=True)
    _paint_line(card, lines[0], top + 170, WHITE)
    card.text("↓", WIDTH / 2, top + 260, 56, 80, YOLK)
    _paint_line(card, lines[-1], top + 350, WHITE)
