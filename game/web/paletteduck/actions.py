"""The buttons beside a picture: hints with their cost, opinions, and saving."""

from functools import partial

from game.core.paletteduck.commands import GiveHint
from game.core.paletteduck.hints import HintKind
from game.core.paletteduck.offers import hint_offer
from game.core.paletteduck.state import Phase
from game.web.drawing import Sheet
from game.web.paletteduck.album import save_canvas
from game.web.paletteduck.likes import Opinions
from game.web.paletteduck.result import percent
from game.web.paletteduck.scene import Scene, read_scene
from game.web.room import Session
from game.web.shell.dom import Js, find
from game.web.shell.language import text
from game.web.shell.scope import Scope

HINTS: tuple[HintKind, ...] = ("initial", "letter")


class Actions:
    def __init__(self, scope: Scope, root: Js, session: Session, sheet: Sheet) -> None:
        self._session, self._scene = session, read_scene(session)
        self._hints = {kind: find(root, f"hint-{kind}") for kind in HINTS}
        self._save = find(root, "save")
        self._opinions = Opinions(scope, find(root, "opinions"), session)
        for kind, button in self._hints.items():
            scope.listen(button, "click", partial(self._give_hint, kind))
        scope.listen(self._save, "click", lambda _: save_canvas(scope, sheet.finish(), self._scene.turn.word))

    def show(self, scene: Scene) -> None:
        self._scene, turn = scene, scene.turn
        self._save.hidden = turn.phase not in (Phase.DRAWING, Phase.RESULT)
        exhibit = next((exhibit for exhibit in scene.gallery if exhibit.turn == turn.id), None)
        self._opinions.show(None if scene.may_draw else exhibit, scene)
        for kind, button in self._hints.items():
            button.hidden = not scene.may_draw
            offer = hint_offer(kind, turn, scene.word) if scene.may_draw and scene.word else None
            button.disabled = not offer
            cost = text("paletteduck.hint.none")
            if offer:
                before, after = percent(offer.factor_now), percent(offer.factor_after)
                cost = text("paletteduck.hint.cost", points=offer.guesser_cost, before=before, after=after)
            find(button, "cost").textContent = cost

    def _give_hint(self, kind: HintKind, _: Js) -> None:
        turn = self._scene.turn
        self._session.send(GiveHint(turn.id, kind, turn.initials + turn.letters))
