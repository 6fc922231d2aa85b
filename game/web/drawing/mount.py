"""Puts a part of the pad where a game's template has left a place for it."""

from game.web.shell.dom import Js, find
from game.web.shell.language import clone


def mount(root: Js, name: str) -> Js:
    """The part replaces the element called `name` and takes its classes, by which the game lays it out."""
    place, part = find(root, name), clone(f"drawing-{name}")
    part.classList.add(*place.classList)
    place.replaceWith(part)
    return part
