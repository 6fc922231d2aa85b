"""The clock, the round, and the word as this seat may see it."""

from math import ceil

from game.core.paletteduck.hints import HIDDEN, Mask
from game.core.paletteduck.state import Phase, Turn
from game.core.room import characters
from game.web.paletteduck import cues
from game.web.paletteduck.scene import DuckSession, Scene
from game.web.shell.dom import Js, document, find, show_value
from game.web.shell.language import text
from game.web.shell.scope import Scope

HURRY = 10  # seconds
TICKING = 5


class Heading:
    def __init__(self, scope: Scope, root: Js, session: DuckSession) -> None:
        self._session = session
        self._clock, self._time, self._count = (find(root, name) for name in ("clock", "time", "count"))
        self._round, self._caption, self._word = (find(root, name) for name in ("round", "caption", "word"))
        self._turn = Turn()
        self._seconds = -1
        self._cells: Mask = ()
        scope.every(0.1, self._tick)

    def show(self, scene: Scene) -> None:
        turn, standings = scene.turn, scene.standings
        if turn.deadline != self._turn.deadline:
            self._seconds = -1
        self._turn = turn
        self._tick()
        show_value(self._round, standings.round, f"{standings.round}/{standings.rounds}")
        self._caption.textContent = _caption(scene)
        cells = tuple(characters(scene.word)) if scene.word else turn.mask
        if cells != self._cells:
            self._spell(cells)
        self._word.setAttribute("aria-label", scene.word or (cues.describe_mask(cells) if cells else "?"))

    def _spell(self, cells: Mask) -> None:
        self._cells = cells
        self._word.setAttribute("data-value", _written(cells))
        self._word.style.setProperty("--cells", len(cells))
        self._word.toggleAttribute("data-masked", HIDDEN in cells)
        self._word.replaceChildren()
        for cell in cells:
            box = document.createElement("span")
            box.className = {HIDDEN: "blank", " ": "gap"}.get(cell, "")
            box.textContent = cell or "_"
            self._word.append(box)

    def _tick(self) -> None:
        turn = self._turn
        length = turn.deadline - turn.began
        seconds = max(0, min(round(length), ceil(turn.deadline - self._session.clock())))
        if seconds == self._seconds:
            return
        self._seconds = seconds
        show_value(self._time, seconds)
        self._clock.style.setProperty("--left", seconds / length if length else 0)
        self._clock.toggleAttribute("data-hurry", turn.has_secret and seconds <= HURRY)
        if turn.phase is Phase.COUNTDOWN:
            self._count.textContent = max(seconds, 1)
        if 0 < seconds <= TICKING and turn.phase in (Phase.COUNTDOWN, Phase.DRAWING):
            cues.play("tick")


def _written(cells: Mask) -> str:
    return "".join(cell or "_" for cell in cells)


def _caption(scene: Scene) -> str:
    turn = scene.turn
    if turn.phase is Phase.RESULT:
        return text(f"paletteduck.ending.{turn.ending}")
    if turn.phase is not Phase.DRAWING:
        return text("games.paletteduck")
    if scene.my_turn and turn.mask:
        return text("paletteduck.caption.they-see", mask=" ".join(_written(turn.mask).replace(" ", "/")))
    caption = text(f"paletteduck.caption.{scene.role}", name=scene.name(turn.drawer))
    if turn.mask and not scene.word:
        lengths = (str(len(part)) for part in _written(turn.mask).split())
        return f"{caption} · {text('paletteduck.length', count='+'.join(lengths))}"
    return caption
