"""The owner looks through the pictures of Everyone draws before they are shown."""

from functools import partial

from game.core.paletteduck.commands import LeaveOut, ShowPictures
from game.core.paletteduck.state import Phase, Preview, preview_key
from game.web.gallery import Thumbnails
from game.web.paletteduck.play.scene import DuckSession, Scene
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, text
from game.web.shell.scope import Scope


class Review:
    """Shows the desk for as long as there is something to look through."""

    def __init__(self, scope: Scope, root: Js, session: DuckSession) -> None:
        self._scope, self._session, self._place = scope, session, find(root, "review")
        self._desk: Desk | None = None

    def show(self, scene: Scene) -> None:
        is_due = scene.turn.phase is Phase.REVIEW and scene.in_charge
        self._place.hidden = not is_due
        if self._desk and not is_due:
            self._desk.scope.close()
            self._desk = None
        if is_due:
            self._desk = self._desk or Desk(self._scope.child(), self._place, self._session, scene)
            self._desk.show(scene)


class Desk:
    def __init__(self, scope: Scope, place: Js, session: DuckSession, scene: Scene) -> None:
        self.scope, self._session, self._turn = scope, session, scene.turn.id
        self._panel = panel = clone("duck-review")
        self._frames: dict[int, Js] = {}
        self._thumbnails = Thumbnails(scope)
        place.replaceChildren(panel)
        scope.defer(lambda: panel.remove())
        # On a projector the class would see them too, so they wait for a second press.
        self._projected = scene.projected
        self._cover(scene.projected)
        scope.listen(find(panel, "uncover"), "click", lambda _: self._cover(False))
        scope.listen(find(panel, "show-pictures"), "click", lambda _: session.send(ShowPictures(self._turn)))

    def show(self, scene: Scene) -> None:
        if scene.projected != self._projected:
            self._projected = scene.projected
            self._cover(scene.projected)
        unshown = scene.sketching.untaken
        for seat in self._frames.keys() - unshown:
            self._frames.pop(seat).remove()
        for seat in sorted(unshown - self._frames.keys()):
            preview = self._session.replica.state(preview_key(seat), Preview)
            if preview and preview.round == scene.sketching.id:
                self._add(seat, scene.name(seat), preview)
        # The host sends them one by one, and gives no turn to any that the owner has not been sent.
        here = {seat.id for seat in scene.seats if seat.here}
        find(self._panel, "coming").hidden = not (unshown & here) - self._frames.keys()

    def _cover(self, covered: bool) -> None:
        find(self._panel, "cover").hidden, find(self._panel, "frames").hidden = not covered, covered

    def _add(self, seat: int, name: str, preview: Preview) -> None:
        self._frames[seat] = frame = clone("duck-preview")
        frame.dataset.name = find(frame, "artist").textContent = name
        find(frame, "title").textContent = find(frame, "picture").alt = preview.wording.word_in("")
        button = find(frame, "leave-out")
        button.title = text("classroom.leave-out", name=name)
        button.setAttribute("aria-label", button.title)
        self.scope.listen(button, "click", partial(self._leave_out, seat))
        find(self._panel, "frames").append(frame)
        self._thumbnails.fill(find(frame, "picture"), preview.packed)

    def _leave_out(self, seat: int, _: Js) -> None:
        self._session.send(LeaveOut(self._turn, seat))
