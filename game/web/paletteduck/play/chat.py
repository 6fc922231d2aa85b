"""The guess box and the lines above it."""

from collections import deque

from game.core.paletteduck.commands import Say
from game.core.paletteduck.state import CHAT, MAX_MESSAGE, Line, Phase, Thought, Value
from game.core.room import Append, Chatter, Drop, Reset, Updates
from game.web.paletteduck.duck.thoughts import on_new_language, spoken
from game.web.paletteduck.play import cues
from game.web.paletteduck.play.scene import DuckSession, Scene
from game.web.paletteduck.play.turn_result import Recaps
from game.web.room import TypingBox, colour
from game.web.shell.clock import now
from game.web.shell.dom import Js, document, find, window
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope

LINES_SHOWN = 150
TOO_FAST_TIME = 2.0


class Chat:
    def __init__(self, scope: Scope, root: Js, session: DuckSession) -> None:
        self._scope, self._session = scope, session
        self._lines, self._too_fast = find(root, "lines"), find(root, "too-fast")
        self._box = TypingBox(scope, find(root, "guess-form"), self._say)
        self._chatter = Chatter()
        self._hide_too_fast = scope.defer(lambda: None)
        self._thoughts: deque[tuple[Js, Thought]] = deque(maxlen=LINES_SHOWN)
        self._silenced: frozenset[int] = frozenset()
        self._renamed = self._taken_names()
        self._recaps = Recaps(scope, self._lines)
        self._recapped: set[int] | None = None  # the turns; None if all the lines are to be written anew
        self._turn = 0
        self._part = Phase.LOBBY, "", False
        on_new_language(scope, lambda: (thought for _, thought in self._thoughts), self._word_thoughts)

    def show(self, scene: Scene) -> None:
        self._turn = scene.turn.id
        drawing = scene.turn.phase is Phase.DRAWING
        guessing = drawing and scene.role == "guesser"
        purpose = "guess" if guessing else "inside" if drawing and scene.word else "chat"
        is_closed = scene.turn.phase is Phase.SKETCHING or (drawing and scene.paused is not None)
        self._box.field.disabled = is_closed
        self._box.field.placeholder = text(
            "classroom.box.closed" if is_closed else f"paletteduck.box.{purpose}"
        )
        if (scene.turn.phase, scene.role, is_closed) != self._part:
            self._part = scene.turn.phase, scene.role, is_closed
            self._place_focus(scene, guessing)
        self._catch_up(scene)
        if (silenced := scene.muted - {scene.me}) != self._silenced:
            self._silenced = silenced
            for row in self._lines.querySelectorAll("[data-speaker]"):
                row.hidden = int(row.dataset.speaker) in silenced

    def _catch_up(self, scene: Scene) -> None:
        """Adds each word that has been revealed, after the lines of its turn."""
        recaps, renamed = deque(self._recaps.due(scene)), self._taken_names()
        if self._recapped is None or renamed != self._renamed:
            self._renamed, self._recapped = renamed, {each.turn for each in recaps}
            self._clear()  # and any old names with them
            for line in self._session.replica.log(CHAT, Line):
                while recaps and recaps[0].turn < line.turn:
                    self._add(self._recaps.row(recaps.popleft()))
                self._add_line(line)
            self._recapped -= {each.turn for each in recaps}
        for exhibit in recaps:
            if exhibit.turn not in self._recapped:
                self._recapped.add(exhibit.turn)
                self._add(self._recaps.row(exhibit))

    def _place_focus(self, scene: Scene, guessing: bool) -> None:
        """A phone's keyboard comes only when it is asked for, and goes when the whole screen is needed."""
        has_mouse = window.matchMedia("(pointer: fine)").matches
        if guessing and has_mouse and not document.querySelector("dialog[open]"):
            self._box.field.focus()
        elif scene.may_draw or (scene.turn.phase is Phase.PODIUM and not has_mouse):
            self._box.field.blur()

    def take(self, updates: Updates[Value]) -> None:
        for update in updates:
            if isinstance(update, Reset):
                self._recapped = None
            elif isinstance(update, Drop) and update.key == CHAT:
                self._clear()
            elif self._recapped is not None and isinstance(update, Append) and isinstance(update.value, Line):
                self._add_line(update.value)
                if update.value.kind == "close":
                    cues.play("close")
                elif update.value.thought and update.value.kind == "say":
                    cues.play("quack")

    def _clear(self) -> None:
        self._lines.replaceChildren()
        self._thoughts.clear()

    def _add(self, row: Js) -> None:
        self._lines.append(row)
        if self._lines.childElementCount > LINES_SHOWN:
            self._lines.firstElementChild.remove()

    def _taken_names(self) -> dict[int, str | None]:
        """The seats whose own nickname must not be seen, each with its new one or, if removed, None."""
        seats = self._session.seats
        return {
            seat.id: None if seat.removed else seat.name for seat in seats if seat.renamed or seat.removed
        }

    def _add_line(self, line: Line) -> None:
        if self._renamed.get(line.seat, "") is not None:
            self._add(self._row(line))

    def _row(self, line: Line) -> Js:
        row, name = clone("duck-line"), self._session.name(line.seat)
        row.dataset.kind, row.dataset.name = line.kind, name
        row.setAttribute("data-value", line.text)
        if line.text or line.thought:
            speaker = find(row, "speaker")
            speaker.textContent, speaker.style.color = name, colour(line.seat)
        if line.text:
            find(row, "said").textContent = line.text
            row.dataset.speaker, row.hidden = line.seat, line.seat in self._silenced
        if line.thought:
            row.dataset.mood = line.thought.mood
            self._thoughts.append((find(row, "said"), line.thought))
            _word(*self._thoughts[-1])
        if line.kind != "say":
            key = "room.chat.rude" if line.kind == "rude" else f"paletteduck.line.{line.kind}"
            say(find(row, "remark"), key, name=name)
        return row

    def _word_thoughts(self) -> None:
        for element, thought in self._thoughts:
            _word(element, thought)

    def _say(self, message: str) -> bool:
        self._hide_too_fast()
        if not self._chatter.allows(self._session.me, now()):
            self._warn_too_fast()
            return False
        self._lines.parentElement.scrollTop = 0  # the bottom, as its content is laid out from there
        return self._session.send(Say(self._turn, message[:MAX_MESSAGE]))

    def _warn_too_fast(self) -> None:
        warning = self._scope.child()
        self._too_fast.hidden, self._hide_too_fast = False, warning.close
        warning.defer(lambda: self._too_fast.setAttribute("hidden", ""))
        warning.after(TOO_FAST_TIME, warning.close)


def _word(element: Js, thought: Thought) -> None:
    element.textContent = spoken(thought)
