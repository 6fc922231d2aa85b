"""One page in the album, under its author's name."""

import asyncio

from game.core.drawing import HEIGHT, WIDTH, unpack
from game.core.telephone import messages as m
from game.core.telephone.passing import BEAT, REPLAY
from game.web.drawing import Playback, free_canvas
from game.web.gallery import painted
from game.web.room import avatar, colour, confirm
from game.web.shell import audio, notice
from game.web.shell.dom import Js, find, reduced_motion, show_value, window
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope
from game.web.telephone.scene import Scene
from game.web.telephone.wording import line_of

_painting = asyncio.Lock()  # one picture at a time


def deed(page: m.Page) -> str:
    """The phrase that follows its author's name."""
    slip = page.slip
    if slip.author == m.NOBODY:
        return "telephone.dealt"
    return (
        "telephone.drew"
        if slip.is_picture
        else "telephone.wrote"
        if slip.answers is None
        else "telephone.saw"
    )


class Leaf:
    """A picture holds a canvas only while it is in view. One that `is_new` is told with a beat before it."""

    def __init__(self, scope: Scope, scene: Scene, page: m.Page, *, is_new: bool) -> None:
        self.scope, self.page, self._scene, self._replays = scope, page, scene, is_new
        self.element = leaf = clone("telephone-leaf")
        self._paint = scope.child()
        author, kind = scene.seat(page.slip.author), "picture" if page.slip.is_picture else "line"
        leaf.dataset.kind, leaf.dataset.name = kind, author.name
        leaf.toggleAttribute("data-new", is_new)
        leaf.style.setProperty("--seat", colour(author.id))
        find(leaf, "face").dataset.face = avatar(author) if author.name else "🎲"
        say(find(leaf, "deed"), deed(page))
        find(leaf, "line" if page.slip.is_picture else "picture").remove()
        self._heart = find(leaf, "heart")
        self._heart.toggleAttribute("data-repeats", scene.session.solo)
        scope.defer(lambda: leaf.remove())
        scope.listen(leaf, "click", self._on_click)
        self.show()
        if page.slip.is_picture:
            watch = window.IntersectionObserver.new(scope.proxy(self._on_sight))
            watch.observe(leaf)
            scope.defer(lambda: watch.disconnect())
        if is_new:
            audio.play("sounds/telephone-page.mp3", 0.6)
            scope.after(BEAT, self._land)

    def show(self) -> None:
        session, slip = self._scene.session, self.page.slip
        find(self.element, "who").textContent = self._scene.seat(slip.author).name
        if not slip.is_picture:
            find(self.element, "line").textContent = line_of(self.page)
        is_spared = slip.author == session.view.owner != session.me
        find(self.element, "strike").hidden = session.solo or not session.in_charge or is_spared
        self.show_hearts()

    def show_hearts(self) -> None:
        scene, slip, heart = self._scene, self.page.slip, self._heart
        givers, session = scene.books.hearts.get(slip.id, set()), scene.session
        is_given = bool(givers) if session.solo else session.me in givers
        may_give = session.solo or not (is_given or session.me == slip.author)
        heart.disabled = not (may_give and scene.stage.phase is m.Phase.ALBUM)
        heart.hidden = slip.author == m.NOBODY or (heart.disabled and not givers)
        heart.setAttribute("aria-pressed", is_given)
        show_value(find(heart, "hearts"), len(givers), str(len(givers) or ""))

    def _land(self) -> None:
        self.element.removeAttribute("data-new")
        line = "" if self.page.slip.is_picture else line_of(self.page)
        notice.announce(f"{self._scene.seat(self.page.slip.author).name} {text(deed(self.page))} {line}")
        if line:
            audio.play("sounds/telephone-pop.mp3", 0.7)

    def _on_click(self, event: Js) -> None:
        session, round_id, page_id = self._scene.session, self._scene.stage.round, self.page.slip.id
        button = event.target.closest("button")
        match button.dataset.ref if button else "":
            case "heart":
                audio.tone(988, seconds=0.18, gain=0.15)
                session.send(m.GiveHeart(round_id, page_id))
            case "strike":
                confirm(self.scope, "telephone.strike", lambda: session.send(m.Strike(round_id, page_id)))
            case "picture":
                self._repaint(replays=True, after=0)

    def _on_sight(self, entries: Js, _: Js) -> None:
        if entries[entries.length - 1].isIntersecting:
            self._repaint(replays=self._replays and not reduced_motion(), after=BEAT)
            self._replays = False
        else:
            self._paint.close()

    def _repaint(self, *, replays: bool, after: float) -> None:
        self._paint.close()
        self._paint, canvas = self.scope.child(), self.element.querySelector("canvas")
        self._paint.defer(lambda: free_canvas(canvas))
        self._paint.spawn(self._replay(canvas, after) if replays else self._copy(canvas))

    async def _replay(self, canvas: Js, after: float) -> None:
        await asyncio.sleep(after)
        playback = Playback(self._paint, unpack(self.page.packed), canvas, _pixels_across(canvas))
        playback.seconds = min(playback.seconds, REPLAY)
        await playback.play()

    async def _copy(self, canvas: Js) -> None:
        async with _painting:
            work, width = self._paint.child(), _pixels_across(canvas)
            sheet = await painted(work, self.page.packed, width)
            canvas.width, canvas.height = width, width * HEIGHT // WIDTH
            context = canvas.getContext("2d")
            context.imageSmoothingQuality = "high"
            context.drawImage(sheet, 0, 0, canvas.width, canvas.height)
            work.close()


def _pixels_across(canvas: Js) -> int:
    return int(min(round(canvas.clientWidth * window.devicePixelRatio), WIDTH))
