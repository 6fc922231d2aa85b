"""Phrases from the catalogues. An element that carries its key follows a change of language."""

import json
from collections.abc import Callable

from game.web.shell.dom import Js, document, html
from game.web.shell.scope import Scope

# A template names a phrase for an attribute with `data-t-label`, `data-t-placeholder` and so on.
ATTRIBUTES = {"label": "aria-label", "placeholder": "placeholder", "title": "title", "alt": "alt"}

_catalogues: dict[str, dict[str, str]] = json.loads(document.getElementById("catalogues").textContent)
_current: str = html.lang  # chosen before Python starts, since the home screen shows at once
_watchers: list[Callable[[], object]] = []


def current() -> str:
    return _current


def text(key: str, /, **values: object) -> str:
    """A fork's game may lack a phrase. It then shows in English, or else as its key."""
    phrase = _catalogues[_current].get(key, _catalogues["en"].get(key))
    return key if phrase is None else phrase.format_map(values)


def say(element: Js, key: str, /, **values: str | float) -> None:
    """Puts a phrase in `element`, now and after every change of language."""
    element.setAttribute("data-t", key)
    element.setAttribute("data-t-values", json.dumps(values))
    element.textContent = text(key, **values)


def translate(root: Js) -> None:
    for element in root.querySelectorAll("[data-t]"):
        values = json.loads(element.getAttribute("data-t-values") or "{}")
        element.textContent = text(element.getAttribute("data-t"), **values)
    for name, attribute in ATTRIBUTES.items():
        for element in root.querySelectorAll(f"[data-t-{name}]"):
            element.setAttribute(attribute, text(element.getAttribute(f"data-t-{name}")))


def clone(template_id: str) -> Js:
    """A translated copy of the one element in a `<template>`."""
    copy = document.importNode(document.getElementById(template_id).content, True)
    translate(copy)
    return copy.firstElementChild


def on_change(scope: Scope, action: Callable[[], object]) -> None:
    """For text that `say` cannot keep up to date, such as text on a canvas."""
    _watchers.append(action)
    scope.defer(lambda: _watchers.remove(action))


def switch(language: str) -> None:
    global _current
    _current = html.lang = language
    translate(document)
    for action in tuple(_watchers):
        action()
