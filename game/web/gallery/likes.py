"""A picture's like and dislike buttons."""

from collections.abc import Callable
from functools import partial

from game.core.gallery import Opinion, Tally
from game.web.shell.dom import Js, find, show_value
from game.web.shell.language import clone
from game.web.shell.scope import Scope


class Likes:
    def __init__(self, scope: Scope, place: Js, rate: Callable[[Opinion], object]) -> None:
        self._group, self._rate = clone("gallery-likes"), rate
        self._tally: Tally | None = None
        place.append(self._group)
        for opinion in ("like", "dislike"):
            scope.listen(find(self._group, opinion), "click", partial(self._press, opinion))

    def show(self, tally: Tally | None) -> None:
        if tally == self._tally:
            return
        self._tally, self._group.hidden = tally, not tally
        if not tally:
            return
        for opinion, count in (("like", tally.likes), ("dislike", tally.dislikes)):
            button = find(self._group, opinion)
            button.hidden, button.disabled = count is None, not tally.may_rate
            button.setAttribute("aria-pressed", tally.mine == opinion)
            show_value(find(button, "tally"), count or 0)

    def _press(self, opinion: Opinion, _: Js) -> None:
        if self._tally:
            self._rate("none" if self._tally.mine == opinion else opinion)
