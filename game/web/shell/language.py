"""Phrases from the catalogues. An element that carries its key follows a change of language."""

import json
from collections.abc import Callable
from functools import cache

from game.core.shell.languages import FALLBACK, FORM, LANGUAGES
from game.web.shell.dom import Js, asset, document, html, options, show_value, window
from game.web.shell.downloads import DownloadError, fetch_bytes
from game.web.shell.scope import Scope

# A template names a phrase for an attribute with `data-t-label`, `data-t-placeholder` and so on.
ATTRIBUTES = {"label": "aria-label", "placeholder": "placeholder", "title": "title", "alt": "alt"}

_catalogues: dict[str, dict[str, str]] = {
    FALLBACK: json.loads(document.getElementById("phrases").textContent)
}
_added: dict[str, dict[str, str]] = {}  # by `add_phrases`, perhaps before their language has come
_current = FALLBACK
_watchers: list[Callable[[], object]] = []
_page = Scope()


def current() -> str:
    """The language's code in `LANGUAGES`."""
    return _current


def is_here(language: str) -> bool:
    """Whether its phrases have been downloaded, here or by boot.js."""
    if language not in _catalogues and (fetched := getattr(window.fetchedPhrases, language, None)):
        _catalogues[language] = json.loads(fetched) | _added.get(language, {})
    return language in _catalogues


async def load(language: str) -> None:
    """Raises DownloadError."""
    if not is_here(language):
        try:
            phrases = json.loads(await fetch_bytes(asset(f"lang/{language}.json")))
        except ValueError as error:  # a captive portal's page, say
            raise DownloadError(language) from error
        _catalogues[language] = phrases | _added.get(language, {})


def add_phrases(by_language: dict[str, dict[str, str]]) -> None:
    for language, phrases in by_language.items():
        _added.setdefault(language, {}).update(phrases)
        _catalogues.get(language, {}).update(phrases)
    _translated.cache_clear()


@cache
def _plural_rules(language: str) -> Js:
    return window.Intl.PluralRules.new(LANGUAGES[language].tag)


@cache
def _number_format(language: str, decimals: int | None) -> Js:
    digits = (
        {} if decimals is None else {"minimumFractionDigits": decimals, "maximumFractionDigits": decimals}
    )
    return window.Intl.NumberFormat.new(LANGUAGES[language].tag, options(**digits)).format


def number(amount: float, decimals: int | None = None) -> str:
    """As the language writes it: a German reads "1,200" as little more than one."""
    return str(_number_format(_current, decimals)(amount))


def show_number(element: Js, amount: float, sign: str = "", decimals: int | None = None) -> None:
    """Shows it after `sign`, now and after every change of language, and carries it in `data-value`."""
    element.setAttribute("data-number", json.dumps([amount, sign, decimals]))
    show_value(
        element, amount if decimals is None else f"{amount:.{decimals}f}", sign + number(amount, decimals)
    )


def text(key: str, /, **values: object) -> str:
    """A phrase that the language lacks shows in the fall-back, or else as its key.

    Numbers are written as `number` does. `count` chooses among the phrase's plural forms. It is a number,
    or a whole one that `number` has written.
    """
    language = _current if key in _catalogues[_current] else FALLBACK
    phrases, count = _catalogues[language], values.get("count")
    if count is not None:
        amount = "".join(filter(str.isdigit, count)) if isinstance(count, str) else count
        form = key + FORM + _plural_rules(language).select(amount)
        key = form if form in phrases else key
    written = {name: number(each) if isinstance(each, int | float) else each for name, each in values.items()}
    return phrases[key].format_map(written) if key in phrases else key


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
    return _translated(template_id, _current).cloneNode(True)


@cache
def _translated(template_id: str, language: str) -> Js:
    """Translating costs several times what copying does, and a class's list has forty rows."""
    copy = document.importNode(document.getElementById(template_id).content, True)
    translate(copy)
    return copy.firstElementChild


def on_change(scope: Scope, action: Callable[[], object]) -> None:
    """For text that `say` cannot keep up to date, such as text on a canvas."""
    _watchers.append(action)
    scope.defer(lambda: _watchers.remove(action))


def switch(language: str) -> None:
    """At once if its phrases are here, and otherwise when they have come."""
    global _current

    async def later() -> None:
        await load(language)
        switch(language)

    if not is_here(language):
        _page.spawn(later())
        return
    _current = html.dataset.language = language
    html.lang = LANGUAGES[language].tag
    translate(document)
    for element in document.querySelectorAll("[data-number]"):
        show_number(element, *json.loads(element.getAttribute("data-number")))
    for action in tuple(_watchers):
        action()
