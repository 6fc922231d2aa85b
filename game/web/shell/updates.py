"""The offline copy of the site. It is replaced on the home screen, or when a room cannot be entered."""

import asyncio
from contextlib import suppress
from functools import cache

from pyodide.ffi import JsException

from game.web.shell import language
from game.web.shell.clock import now
from game.web.shell.dom import Js, html, options, window
from game.web.shell.scope import Scope

LOOK_EVERY = 1.0
LOOK_WHEN_NEEDED = 0.2
ANSWER_WITHIN = 5.0

_page = Scope()
_reloaded = False
_outdated = False  # a newer release has taken over
_asked: float | None = None


def _workers() -> Js:
    """None on plain HTTP, in some in-app browsers, and where site data is blocked."""
    try:
        return window.navigator.serviceWorker
    except (AttributeError, JsException):
        return None


def watch() -> None:
    """Called once, as the page starts."""
    global _reloaded
    location = window.location
    entries = window.performance.getEntriesByType("navigation")
    _reloaded = any(entry.type == "reload" for entry in entries)
    if not (workers := _workers()):
        return
    controlled = bool(workers.controller)

    def changed(_: Js) -> None:
        global _outdated
        nonlocal controlled
        _outdated, controlled = controlled, True
        # A tab that did not ask plays on: the worker keeps its files.
        if _outdated and _asked is not None and now() - _asked < ANSWER_WITHIN:
            location.reload()

    _page.listen(workers, "controllerchange", changed)


def came_by_reload() -> bool:
    """Whether this page replaced itself, as it does for an update, and is opening its first screen."""
    return _reloaded and not html.hasAttribute("data-ready")


@cache
def keep_offline_copy() -> None:
    """Only the first call does anything."""

    async def register(workers: Js) -> None:
        with suppress(JsException):  # the site plays on, from the network
            await workers.register("sw.js")
            await _keep_languages(workers)

    if workers := _workers():
        _page.listen(workers, "message", _on_kept)
        _page.spawn(register(workers))
        language.on_change(_page, lambda: _page.spawn(_keep_languages(workers)))


def _languages() -> list[str]:
    return [language.current(), html.dataset.otherLanguage]


def _on_kept(event: Js) -> None:
    if list(event.data) == _languages():
        html.setAttribute("data-offline-ready", "")


async def _keep_languages(workers: Js) -> None:
    """The worker answers once it has them, and so has everything."""
    html.removeAttribute("data-offline-ready")
    (await workers.ready).active.postMessage(options(groups=_languages()))


def keep_wheel(package: str) -> None:
    """Adds a wheel that few people need to the offline copy, once there is one."""

    async def ask(workers: Js) -> None:
        with suppress(JsException):
            (await workers.ready).active.postMessage(options(groups=[package]))

    if workers := _workers():
        _page.spawn(ask(workers))


def take_while_open(scope: Scope) -> None:
    """Asks a waiting release to take over. It agrees only if no other tab uses the old one."""

    async def offer() -> None:
        if _outdated:
            window.location.reload()
        elif (registration := await _registration()) and registration.waiting:
            _ask(registration.waiting, "take-over")

    if (workers := _workers()) and workers.controller:
        scope.spawn(offer())
        scope.every(LOOK_EVERY, lambda: scope.spawn(offer()))


async def take_if_any() -> bool:
    """Looks for a newer release, waits for its download, and reloads into it. False if there is none.

    For a page that cannot get into a room. Other tabs go on with the release that they have.
    """
    if not (registration := await _registration()):
        return False
    with suppress(JsException):  # offline, or the download has begun already
        await registration.update()
    while not _outdated:
        if registration.waiting:
            _ask(registration.waiting, "take-over-now")
        elif not registration.installing and registration.active.state == "activated":
            return False
        await asyncio.sleep(LOOK_WHEN_NEEDED)
    window.location.reload()
    return True


async def take_now() -> None:
    """For a button, so it always reloads: a page with no offline copy is updated by that alone."""
    if not await take_if_any():
        window.location.reload()


async def _registration() -> Js:
    if (workers := _workers()) and workers.controller:
        with suppress(JsException):
            return await workers.getRegistration()
    return None


def _ask(worker: Js, request: str) -> None:
    global _asked
    _asked = now()
    worker.postMessage(request)
