"""The guess box and the lines above it."""

from game.core.paletteduck.commands import Say
from game.core.paletteduck.state import CHAT, MAX_MESSAGE, Line, Phase
from game.core.room import Append, Drop, Reset, Update
from game.web.paletteduck import cues
from game.web.paletteduck.scene import Scene
from game.web.paletteduck.typing_box import TypingBox
from game.web.room import Session, colour
from game.web.shell.dom import Js, document, find, window
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope

LINES_SHOWN = 150


class Chat:
    def __init__(self, scope: Scope, root: Js, session: Session) -> None:
        self._session = session
        self._lines = find(root, "lines")
        self._box = TypingBox(scope, find(root, "guess-form"), self._say)
        self._turn = 0
        self._part = Phase.LOBBY, ""

    def show(self, scene: Scene) -> None:
        self._turn = scene.turn.id
        drawing = scene.turn.phase is Phase.DRAWING
        guessing = drawing and scene.role == "guesser"
        purpose = "guess" if guessing else "inside" if drawing and scene.word else "chat"
        self._box.field.placeholder = text(f"paletteduck.box.{purpose}")
        if (scene.turn.phase, scene.role) != self._part:
            self._part = scene.turn.phase, scene.role
            self._place_focus(scene, guessing)

    def _place_focus(self, scene: Scene, guessing: bool) -> None:
        """A phone's keyboard comes only when it is asked for, and goes when the whole screen is needed."""
        has_mouse = window.matchMedia("(pointer: fine)").matches
        if guessing and has_mouse and not document.querySelector("dialog[open]"):
            self._box.field.focus()
        elif scene.may_draw or (scene.turn.phase is Phase.PODIUM and not has_mouse):
            self._box.field.blur()

    def take(self, updates: list[Update]) -> None:
        live = True
        for update in updates:
            if isinstance(update, Reset) or (isinstance(update, Drop) and update.key == CHAT):
                self._lines.replaceChildren()
                live = False
            elif isinstance(update, Append) and update.key == CHAT and isinstance(update.value, Line):
                self.add(self._row(update.value))
                if live and update.value.kind == "close":
                    cues.play("close")

    def add(self, row: Js) -> None:
        self._lines.append(row)
        if self._lines.childElementCount > LINES_SHOWN:
            self._lines.firstElementChild.remove()

    def _row(self, line: Line) -> Js:
        row, name = clone("duck-line"), self._session.name(line.seat)
        row.dataset.kind, row.dataset.name = line.kind, name
        row.setAttribute("data-value", line.text)
        if line.text:
            speaker = find(row, "speaker")
            speaker.textContent, speaker.style.color = name, colour(line.seat)
            find(row, "said").textContent = line.text
        if line.kind != "say":
            say(find(row, "remark"), f"paletteduck.line.{line.kind}", name=name)
        return row

    def _say(self, message: str) -> bool:
        self._lines.parentElement.scrollTop = 0  # the bottom, as its content is laid out from there
        return self._session.send(Say(self._turn, message[:MAX_MESSAGE]))
