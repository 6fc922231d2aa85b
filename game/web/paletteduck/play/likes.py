"""A picture's like and dislike buttons."""

from functools import partial
from typing import Literal

from game.core.paletteduck.commands import Rate
from game.core.paletteduck.state import Exhibit
from game.web.paletteduck.play.scene import DuckSession, Scene
from game.web.shell.dom import Js, find, show_value
from game.web.shell.language import clone
from game.web.shell.scope import Scope

Opinion = Literal["like", "dislike"]
OPINIONS: tuple[Opinion, ...] = ("like", "dislike")


class Likes:
    def __init__(self, scope: Scope, container: Js, session: DuckSession) -> None:
        self._session = session
        self._group = clone("duck-likes")
        container.append(self._group)
        self._buttons = {opinion: find(self._group, opinion) for opinion in OPINIONS}
        self._exhibit: Exhibit | None = None
        for opinion, button in self._buttons.items():
            scope.listen(button, "click", partial(self._rate, opinion))

    def show(self, exhibit: Exhibit | None, scene: Scene) -> None:
        self._exhibit = exhibit
        self._group.hidden = not exhibit
        if not exhibit:
            return
        self._buttons["dislike"].hidden = not scene.settings.dislikes
        for opinion, button in self._buttons.items():
            button.disabled = exhibit.drawer == scene.me
            button.setAttribute("aria-pressed", scene.me in _holders(exhibit, opinion))
            show_value(find(button, "tally"), len(_holders(exhibit, opinion)))

    def _rate(self, opinion: Opinion, _: Js) -> None:
        if exhibit := self._exhibit:
            held = self._session.me in _holders(exhibit, opinion)
            self._session.send(Rate(exhibit.turn, "none" if held else opinion))


def _holders(exhibit: Exhibit, opinion: Opinion) -> frozenset[int]:
    return exhibit.likes if opinion == "like" else exhibit.dislikes
