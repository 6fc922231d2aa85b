"""One player's page: the line or picture that they were handed, and their answer to it."""

from game.core.drawing import Batch, Operation, unpack
from game.core.room import Append, Drop, MarkDone, Reset, Sketch, Updates, Write, characters
from game.core.telephone import messages as m
from game.core.telephone.books import is_silenced, tidy_line
from game.web.drawing import Pad
from game.web.room import TypingBox
from game.web.shell import audio, notice
from game.web.shell.dom import Js, document, find, show_value, vibrate, window
from game.web.shell.language import say, text
from game.web.shell.scope import Scope
from game.web.telephone import wording
from game.web.telephone.scene import Scene

SEND_GAP = 0.5  # seconds; nobody is watching, and a class would swamp a slow host


class Desk:
    def __init__(self, scope: Scope, root: Js, scene: Scene) -> None:
        self._root, self._scene, self._session = root, scene, scene.session
        self._pad = Pad(scope, root, self._send_ink)
        if not scene.session.solo:
            self._pad.send_gap, self._pad.patient = SEND_GAP, True
        self._box = TypingBox(scope, find(root, "line-form"), self._on_enter).field
        self._done, self._problem = find(root, "done"), find(root, "problem")
        self._open: object = None  # all that makes this page the one that it is
        self._task: m.Task | None = None
        self._handed: m.Page | None = None
        self._logged = 0  # operations of the room's log that the pad has been given
        self._may_work = self._has_typed = self._is_final = False
        scope.listen(self._box, "input", lambda event: self._on_typing(is_composing=event.isComposing))
        scope.listen(self._box, "compositionend", lambda _: self._on_typing(is_composing=False))
        scope.listen(find(root, "idea"), "click", self._offer_idea)
        scope.listen(self._done, "click", lambda _: self._mark(done=self._session.me not in scene.done))
        scope.every(SEND_GAP, self._send_line)
        scope.listen(document, "visibilitychange", self._on_leaving)
        scope.listen(window, "beforeunload", self._on_leaving)

    @property
    def job(self) -> str:
        task = self._task
        return "" if not task else "write" if task.answers is None else "draw" if task.draws else "describe"

    def take(self, updates: Updates[m.Value]) -> None:
        key = self._scene.round.ink_key(self._session.me)
        if self.job != "draw":
            if not self._has_typed and (line := self._written()):  # as it was before a reload
                self._box.value = line
            return
        sketches = (each.value for each in updates if isinstance(each, Append) and each.key == key)
        fresh = (each for each in sketches if isinstance(each, Sketch) and each.start >= self._logged)
        arrived = [step for each in fresh for step in each.operations]
        self._logged += len(arrived)
        if Reset() in updates or Drop(key) in updates or not self._pad.follow(arrived):
            self._pad.reconcile(self._inked(), may_draw=True)

    def show(self) -> None:
        scene, me = self._scene, self._session.me
        task = scene.task
        if not task and self._open == (scene.round.id, me, self._task) and not scene.is_covered:
            task = self._task if scene.is_working else None  # while a new host is told of it
        page = scene.books.pages.get(task.answers) if task and task.answers is not None else None
        page = None if page and is_silenced(page.slip, self._session.seats) else page
        if (scene.round.id, me, task) != self._open:
            self._open, self._task, self._may_work = (scene.round.id, me, task), task, False
            self._begin()
        self._show_handed(page)
        could, is_done = self._may_work, me in scene.done
        is_running = scene.stage.phase is m.Phase.WORKING and scene.stage.paused is None
        self._may_work = bool(task) and is_running and not is_done
        if could and not self._may_work:
            self._hand_in()
        self._pad.enable(self._may_work and self.job == "draw")
        self._box.readOnly = find(self._root, "idea").disabled = not self._may_work
        self._done.disabled = not is_running
        self._done.setAttribute("aria-pressed", is_done)
        say(self._done, "telephone.undo" if is_done else "telephone.done")
        if not self._has_typed:
            self._box.value = self._written()
        self._show_problem()

    def _begin(self) -> None:
        self._has_typed, self._handed = False, None
        self._pad.start(self._inked() if self.job == "draw" else ())
        self._root.dataset.job = self.job
        if self.job:
            say(find(self._root, "job"), f"telephone.job.{self.job}")
            notice.announce(text(f"telephone.job.{self.job}"))
            audio.play("sounds/telephone-ring.mp3", 0.5)
            vibrate(80)
        if self.job in ("write", "describe") and window.matchMedia("(pointer: fine)").matches:
            self._root.dataset.view = "desk"
            self._box.focus()

    def _show_handed(self, page: m.Page | None) -> None:
        if page is not self._handed and self.job == "describe":
            self._pad.start(unpack(page.packed) if page else ())
        self._handed = page
        line = wording.line_of(page) if page else wording.COMING
        show_value(find(self._root, "prompt"), line if self.job == "draw" else "")
        opens = self._task is not None and self.job == "write"
        self._box.placeholder = (
            wording.sentence(self._task.idea) if self._task and opens else text("telephone.box")
        )

    def _show_problem(self) -> None:
        is_muted = self._scene.seat(self._session.me).muted
        key = "telephone.muted" if is_muted else "room.chat.rude" if self._is_rude() else ""
        self._problem.hidden = not key or self.job == "draw"
        say(self._problem, key)

    def _is_rude(self) -> bool:
        return bool(self._box.value) and self._session.refuses(self._box.value)

    def _on_typing(self, *, is_composing: bool) -> None:
        self._has_typed = True
        letters = characters(self._box.value)
        if len(letters) > m.LONGEST_LINE and not is_composing:
            self._box.value = "".join(letters[: m.LONGEST_LINE])
        self._problem.hidden = self._problem.hidden or not self._scene.seat(self._session.me).muted
        if self._session.solo:
            self._send_line()

    def _offer_idea(self, _: Js) -> None:
        if (idea := wording.fresh_idea()) != wording.COMING:
            self._box.value = idea
            self._on_typing(is_composing=False)

    def _on_enter(self, _: str) -> bool:
        if self._may_work:
            self._mark(done=True)
        return False  # so that the line stays in its box

    def _mark(self, *, done: bool) -> None:
        self._show_problem()
        if done and self._is_rude():
            return
        if done:
            self._hand_in()
            self._box.blur()
            audio.play("sounds/telephone-pop.mp3", 0.5)
        self._session.send(MarkDone(self._scene.round.id, done))

    def _on_leaving(self, _: Js) -> None:
        if self._may_work:
            self._hand_in()

    def _hand_in(self) -> None:
        """By commands that the room keeps sending until they arrive."""
        self._is_final = True
        self._pad.flush()
        self._send_line()
        self._is_final = False

    def _send_line(self) -> None:
        if self._has_typed and self.job in ("write", "describe") and (self._may_work or self._is_final):
            line = tidy_line(self._box.value)
            if line != self._written() and (line := "" if self._is_rude() else line) != self._written():
                self._session.send(Write(self._scene.round.id, line), passing=not self._is_final)

    def _send_ink(self, batch: Batch) -> None:
        if self.job == "draw" and self._session.connected:  # or else the pad sends it again
            sketch = Sketch(self._scene.round.id, batch.operations, batch.start)
            self._session.send(sketch, passing=not self._is_final)

    def _written(self) -> str:
        written = self._session.replica.state(self._scene.round.line_key(self._session.me), Write)
        return written.line if written and self._task else ""

    def _inked(self) -> list[Operation]:
        sketches = self._session.replica.log(self._scene.round.ink_key(self._session.me), Sketch)
        operations = [operation for sketch in sketches for operation in sketch.operations]
        self._logged = len(operations)
        return operations
