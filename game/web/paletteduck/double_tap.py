"""A double tap on a button marked `data-once` is one tap, whatever has taken the button's place since."""

from math import dist

from game.web.shell.dom import Js, window
from game.web.shell.scope import Scope

DOUBLE_TAP = 0.5  # seconds
SAME_PLACE = 32  # CSS pixels


def ignore_second_taps(scope: Scope) -> None:
    """The sheet does the same for itself, since it answers presses and not clicks."""
    until, where = 0.0, (0.0, 0.0)

    def on_click(event: Js) -> None:
        nonlocal until, where
        if not event.detail:  # a key, or a script
            return
        # The event's own time, since a slow page may hear of both taps much later.
        at, place = event.timeStamp / 1000, (event.clientX, event.clientY)
        if at < until and dist(place, where) < SAME_PLACE:
            event.preventDefault()
            event.stopPropagation()
        else:  # A tap elsewhere comes between the two, so what follows it is no second tap.
            until, where = at + DOUBLE_TAP if event.target.closest("[data-once]") else 0.0, place

    scope.listen(window, "click", on_click, capture=True)
