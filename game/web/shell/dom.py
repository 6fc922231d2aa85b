"""Small helpers over the page. Text only ever goes in through `textContent`."""

from typing import Any, TypeAlias

import js
from pyodide.ffi import to_js

# Any JavaScript value. JavaScript's null arrives as a falsy `jsnull`, not as None.
Js: TypeAlias = Any

window: Js = js
document: Js = js.document
html: Js = document.documentElement


def options(**fields: object) -> Js:
    """A plain JavaScript object."""
    return to_js(fields, dict_converter=js.Object.fromEntries)


def find(root: Js, name: str) -> Js:
    """The element under `root` whose `data-ref` is `name`."""
    element = root.querySelector(f'[data-ref="{name}"]')
    if not element:
        raise LookupError(f"the page has no element named {name!r}")
    return element


def show_value(element: Js, value: object, text: str | None = None) -> None:
    """Shows a number or a state, and carries it unformatted in `data-value`."""
    element.setAttribute("data-value", str(value))
    element.textContent = str(value) if text is None else text


def asset(path: str) -> str:
    """The URL of a file in `static/`."""
    return str(js.URL.new(html.dataset.assets + path, document.baseURI).href)


def vendor(path: str) -> str:
    """The URL of a third-party file that the build copied into the site."""
    return str(js.URL.new(html.dataset.vendor + path, document.baseURI).href)


def reduced_motion() -> bool:
    return bool(js.matchMedia("(prefers-reduced-motion: reduce)").matches)


def vibrate(milliseconds: int) -> None:
    """Where the device can. Chromium logs an error for a page that has not been touched yet."""
    navigator = js.navigator
    if hasattr(navigator, "vibrate") and getattr(
        getattr(navigator, "userActivation", None), "hasBeenActive", True
    ):
        navigator.vibrate(milliseconds)
