"""The duck beside the clock, who thinks, cheers and frets with the game."""

from typing import assert_never

from game.core.paletteduck.state import Phase
from game.web.paletteduck.play.heading import HURRY
from game.web.paletteduck.play.scene import DuckSession, Scene, read_scene
from game.web.shell.dom import Js
from game.web.shell.scope import Scope

CHEER_TIME = 2.5  # seconds, for each right guess


class Mascot:
    def __init__(self, scope: Scope, root: Js, session: DuckSession) -> None:
        self._root, self._session, self._scene = root, session, read_scene(session)
        self._cheers_until, self._shown = 0.0, ""
        scope.every(0.5, self._refresh)

    def show(self, scene: Scene) -> None:
        if len(scene.turn.awards) > len(self._scene.turn.awards):
            self._cheers_until = self._session.clock() + CHEER_TIME
        self._scene = scene
        self._refresh()

    def _refresh(self) -> None:
        if (mood := self._mood(self._scene.paused or self._session.clock())) != self._shown:
            self._root.dataset.mascot = self._shown = mood

    def _mood(self, now: float) -> str:
        scene, turn = self._scene, self._scene.turn
        match turn.phase:
            case Phase.DRAWING if now < self._cheers_until or scene.role == "solved":
                return "proud"
            case Phase.CHOOSING | Phase.DRAWING | Phase.SKETCHING:
                return "fretting" if turn.deadline - now <= HURRY else "thinking"
            case Phase.RESULT:
                return "proud" if turn.awards else "puzzled"
            case Phase.PODIUM:
                return "proud" if scene.standings.winners() else "puzzled"
            case Phase.WAITING:
                return "puzzled"
            case Phase.LOBBY | Phase.COUNTDOWN | Phase.COLLECTING | Phase.REVIEW:
                return "ready"
            case _:
                assert_never(turn.phase)
