"""Free drawing: no word and no clock, and the duck says what it sees."""

from collections.abc import Callable
from random import Random

from game.core.drawing import Clear, pack
from game.core.gallery import Picture
from game.core.paletteduck.duck.commentary import Commentary
from game.core.paletteduck.duck.saved_sheet import SheetWriter, read_sheet
from game.core.paletteduck.state import Thought
from game.web.drawing import Pad
from game.web.gallery import open_picture, save_framed
from game.web.paletteduck.duck.downloads import load_eye
from game.web.paletteduck.duck.thoughts import on_new_language, spoken, thing_named
from game.web.paletteduck.ending.past_game import keep_drawing
from game.web.paletteduck.play import cues
from game.web.paletteduck.play.scene import duck_picture
from game.web.room import SavedWay, SaveSlot, ask_before_leaving, nickname
from game.web.shell import language, notice
from game.web.shell.clock import now
from game.web.shell.dom import Js, find
from game.web.shell.downloads import DownloadError
from game.web.shell.frames import in_spare_frames
from game.web.shell.scope import Scope
from game.web.words import load_things

TICK = 0.2
LINES_SHOWN = 30


class FreeDrawing:
    def __init__(self, scope: Scope, root: Js, done: Callable[[], object], slot: SaveSlot) -> None:
        self._scope = scope
        self._page = page = language.clone("free-drawing")
        root.replaceChildren(page)
        self._lines, self._talk = find(page, "lines"), find(page, "talk")
        self._said: list[tuple[Js, Thought]] = []
        self._pad = Pad(scope, find(page, "layout"))
        self._pad.start(slot.restore(read_sheet) or ())
        self._pad.enable(True)
        writer = SheetWriter()
        slot.follow(
            scope, lambda: len(self._pad.drawing.operations) or None, lambda: writer.write(self._pad.drawing)
        )
        self._commentary: Commentary | None = None
        self._looking = scope.animation(in_spare_frames(self._step))
        self._guarded = False
        scope.listen(find(page, "save"), "click", lambda _: save_framed(self._picture()))
        scope.listen(find(page, "view"), "click", lambda _: open_picture(scope, self._picture()))
        scope.listen(find(page, "back"), "click", lambda _: done())
        on_new_language(scope, lambda: (thought for _, thought in self._said), self._translate)
        scope.defer(lambda: self._keep(slot))
        scope.every(TICK, self._tick)
        scope.spawn(self._wake_duck())

    def _keep(self, slot: SaveSlot) -> None:
        """In place of what was kept of it before. A sheet that has been cleared holds another picture."""
        drawing = self._pad.drawing
        if not drawing.history.blank:
            sheets = sum(
                isinstance(mark.operation, Clear) for mark in drawing.history.marks[: drawing.history.shown]
            )
            keep_drawing(self._picture(), f"free-{round(slot.began * 1000)}-{sheets}")

    async def _wake_duck(self) -> None:
        """The sheet does not wait for it."""
        try:
            await load_things(language.current())
            eye = await load_eye()
        except DownloadError:
            notice.show_error(
                "duck-download", "duck.no-download", lambda: self._scope.spawn(self._wake_duck())
            )
            return
        self._commentary = Commentary(eye, Random(), now())
        self._show(self._commentary.greet(now()))

    def _tick(self) -> None:
        if not self._guarded and not self._pad.drawing.history.blank:
            self._guarded = True
            ask_before_leaving(self._scope, "saved.leave")
        if self._commentary and (self._commentary.looking or self._step()):
            self._looking.wake()

    def _step(self) -> bool:
        assert self._commentary
        self._show(self._commentary.step(self._pad.drawing, now()))
        return self._commentary.looking

    def _show(self, thought: Thought | None) -> None:
        if not thought:
            return
        line = language.clone("free-drawing-line")
        line.dataset.mood = self._talk.dataset.mood = thought.mood
        _word(line, thought)
        self._lines.append(line)
        self._said.append((line, thought))
        if len(self._said) > LINES_SHOWN:
            self._said.pop(0)[0].remove()
        if thought.mood in ("sure", "got-it"):
            cues.play("they-got-it")

    def _translate(self) -> None:
        for line, thought in self._said:
            _word(line, thought)

    def _picture(self) -> Picture:
        named = self._commentary.guesses if self._commentary else []
        guesses = tuple(map(thing_named, reversed(named)))
        return duck_picture(
            language.text("free-drawing.title"), nickname(), pack(self._pad.drawing.operations), guesses
        )


def _word(line: Js, thought: Thought) -> None:
    line.textContent = spoken(thought)
    line.setAttribute("data-value", thing_named(thought))


WAY = SavedWay("free-drawing", "free-drawing.title", FreeDrawing, "free-drawing.hint", "🎨")
