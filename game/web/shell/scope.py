"""Ownership of listeners, timers, tasks and proxies, so that leaving a screen releases them all."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from pyodide.ffi import create_proxy

from game.web.shell.dom import Js, options, window
from game.web.shell.frames import Animation, Step

Release = Callable[[], None]


class Scope:
    """Each method that starts something returns a function that stops it early."""

    def __init__(self) -> None:
        self._held: dict[Release, None] = {}
        self.closed = False

    def close(self) -> None:
        self.closed = True
        while self._held:
            next(reversed(self._held))()

    def defer(self, action: Callable[[], object]) -> Release:
        """Runs `action` once: when the scope closes, or when the returned function is called."""

        def release() -> None:
            if release in self._held:
                del self._held[release]
                action()

        self._held[release] = None
        if self.closed:
            release()
        return release

    def child(self) -> "Scope":
        """A scope for a part of the screen that may end before this one."""
        child = Scope()
        child.defer(self.defer(child.close))
        return child

    def proxy(self, function: Callable[..., object]) -> Js:
        """`function`, for JavaScript to keep until the scope closes."""
        proxy = create_proxy(function)
        self.defer(proxy.destroy)
        return proxy

    def _hold(self, proxy: Js, undo: Callable[[], object]) -> Release:
        def stop() -> None:
            undo()
            proxy.destroy()

        return self.defer(stop)

    def listen(self, target: Js, kind: str, handler: Callable[[Js], object], **flags: bool) -> Release:
        """`flags` are those of `addEventListener`, such as `passive` and `capture`."""
        proxy, how = create_proxy(handler), options(**flags) if flags else False
        target.addEventListener(kind, proxy, how)
        return self._hold(proxy, lambda: target.removeEventListener(kind, proxy, how))

    def after(self, seconds: float, action: Callable[[], object]) -> Release:
        def fire() -> None:
            release()
            action()

        proxy = create_proxy(fire)
        timer = window.setTimeout(proxy, seconds * 1000)
        release = self._hold(proxy, lambda: window.clearTimeout(timer))
        return release

    def every(self, seconds: float, action: Callable[[], object]) -> Release:
        proxy = create_proxy(action)
        timer = window.setInterval(proxy, seconds * 1000)
        return self._hold(proxy, lambda: window.clearInterval(timer))

    def on_resize(self, element: Js, action: Callable[[], object]) -> Release:
        """Calls `action` once `element` is laid out, and whenever its size changes."""
        proxy = create_proxy(lambda *_: action())
        observer = window.ResizeObserver.new(proxy)
        observer.observe(element)
        return self._hold(proxy, lambda: observer.disconnect())

    def on_first_sight(self, element: Js, action: Callable[[], object]) -> Release:
        """Calls `action` once, when `element` is in view or about to be scrolled into it."""

        def seen(entries: Js, _: Js) -> None:
            if any(entry.isIntersecting for entry in entries):
                release()
                action()

        proxy = create_proxy(seen)
        observer = window.IntersectionObserver.new(proxy, options(rootMargin="300px", scrollMargin="300px"))
        observer.observe(element)
        release = self._hold(proxy, lambda: observer.disconnect())
        return release

    def spawn(self, work: Coroutine[Any, Any, object]) -> Release:
        task = asyncio.ensure_future(work)
        release = self.defer(task.cancel)

        def finished(_: object) -> None:
            release()
            if not task.cancelled():
                task.result()  # a failure must reach the console

        task.add_done_callback(finished)
        return release

    def animation(self, step: Step) -> Animation:
        """An animation that sleeps until its `wake()`."""
        animation = Animation(step)
        self.defer(animation.end)
        return animation
