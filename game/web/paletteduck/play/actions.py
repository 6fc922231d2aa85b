"""The buttons beside a picture: hints with their cost, likes, replay and saving."""

from functools import partial

from game.core.drawing import pack
from game.core.gallery import Picture, Rate
from game.core.paletteduck.commands import GiveHint
from game.core.paletteduck.hints import HintKind
from game.core.paletteduck.offers import hint_offer
from game.core.paletteduck.state import Phase
from game.core.room import MarkDone
from game.web.drawing import Sheet
from game.web.gallery import Likes, open_picture, save_framed
from game.web.paletteduck.play.scene import DuckSession, Scene, read_scene
from game.web.shell.dom import Js, find
from game.web.shell.language import text
from game.web.shell.scope import Scope

HINTS: tuple[HintKind, ...] = ("initial", "letter")


class Actions:
    def __init__(self, scope: Scope, root: Js, session: DuckSession, sheet: Sheet) -> None:
        self._scope, self._session, self._scene = scope, session, read_scene(session)
        self._sheet = sheet
        self._hints = {kind: find(root, f"hint-{kind}") for kind in HINTS}
        self._save, self._replay = find(root, "save"), find(root, "replay-turn")
        self._viewing: Scope | None = None
        self._viewed = 0  # the turn of the picture that has been opened
        self._done = find(root, "done-drawing")
        scope.listen(self._done, "click", self._say_done)
        scope.listen(self._replay, "click", self._open_replay)
        self._likes = Likes(
            scope, find(root, "likes"), lambda opinion: session.send(Rate(self._scene.turn.id, opinion))
        )
        for kind, button in self._hints.items():
            scope.listen(button, "click", partial(self._give_hint, kind))
        scope.listen(self._save, "click", self._save_picture)

    def show(self, scene: Scene) -> None:
        self._scene, turn = scene, scene.turn
        self._save.hidden = turn.phase not in (Phase.DRAWING, Phase.RESULT)
        self._replay.hidden = turn.phase is not Phase.RESULT
        self._done.hidden, is_done = not scene.is_sketching, scene.me in scene.done
        if scene.is_sketching:
            self._done.setAttribute("aria-pressed", "true" if is_done else "false")
            self._done.textContent = text("classroom.draw-on" if is_done else "classroom.done-drawing")
        is_struck = self._viewed not in scene.wall
        if self._viewing and (is_struck or scene.has_sheet or (scene.my_turn and turn.has_secret)):
            self._viewing.close()  # A replay may outlast the result, but must not hide the next turn.
        self._likes.show(None if scene.may_draw else scene.tally)
        secret = scene.secret
        word = secret.wording.word_in(scene.language) if secret else ""
        script = "hangul" if any("가" <= letter <= "힣" for letter in word) else "other"
        for kind, button in self._hints.items():
            button.hidden = not scene.may_draw
            if not scene.may_draw:
                continue
            find(button, "label").textContent = text(f"paletteduck.hint.{kind}.{script}")
            offer = hint_offer(kind, turn, secret.word, secret.wording) if secret else None
            button.disabled = not offer or scene.paused is not None
            cost = text("paletteduck.hint.none")
            if offer and scene.team:
                cost = text("team.hint.cost", points=offer.guesser_cost)
            elif offer:
                share = round(100 * (1 - offer.factor_after / offer.factor_now))
                cost = text("paletteduck.hint.cost", points=offer.guesser_cost, share=share)
            find(button, "cost").textContent = cost

    def _say_done(self, _: Js) -> None:
        scene = self._scene
        self._session.send(MarkDone(scene.sketching.id, scene.me not in scene.done))

    def _give_hint(self, kind: HintKind, _: Js) -> None:
        turn = self._scene.turn
        self._session.send(GiveHint(turn.id, kind, turn.initials + turn.letters))

    def _save_picture(self, _: Js) -> None:
        if picture := self._picture():
            save_framed(picture)

    def _open_replay(self, _: Js) -> None:
        if picture := self._picture():
            self._viewing, self._viewed = self._scope.child(), self._scene.turn.id
            open_picture(self._viewing, picture)

    def _picture(self) -> Picture | None:
        exhibit = self._scene.exhibit
        return self._scene.picture(exhibit, pack(self._sheet.drawing.operations)) if exhibit else None
