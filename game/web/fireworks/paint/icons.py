"""Small pictures of the fireworks, as images: a canvas on the page is a layer that every frame pays for."""

from functools import cache

from game.web.fireworks.paint.sprites import icon
from game.web.shell.dom import Js, document, find
from game.web.shell.language import clone, say

PIXELS = 144


@cache
def icon_url(size: int) -> str:
    return str(icon(size, PIXELS).toDataURL())


def icon_image(size: int) -> Js:
    image = document.createElement("img")
    image.src, image.alt, image.draggable = icon_url(size), "", False
    return image


def labelled_icon(size: int) -> Js:
    element = clone("fireworks-largest")
    say(find(element, "label"), "fireworks.largest")
    say(find(element, "called"), f"fireworks.name.{size}")
    element.append(icon_image(size))
    return element
