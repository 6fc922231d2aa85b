"""Runs a function of the core in a second Python, so that long work never holds the page.

The worker starts at the first call, and ends once it has been idle, which gives its memory back.
"""

import asyncio
from collections.abc import Iterable
from typing import Any

from game.web.shell import archives, bundles
from game.web.shell.dom import Js, asset, html, options, vendor, window
from game.web.shell.downloads import DownloadError, fetch_buffer
from game.web.shell.scope import Scope

IDLE = 30.0  # seconds
JOBS = "game.web.shell.worker_jobs"


class _Worker:
    def __init__(self) -> None:
        self.scope = Scope()
        self.has: set[str] = set()  # the files that it has been sent
        self._thread = window.Worker.new(asset("worker.js"), options(type="module"))
        self._answers: asyncio.Queue[Js] = asyncio.Queue()
        self.scope.defer(lambda: self._thread.terminate())
        self.scope.listen(self._thread, "message", lambda event: self._answers.put_nowait(event.data))
        self.scope.listen(self._thread, "error", lambda _: self._answers.put_nowait(None))
        self._stay = self.scope.after(IDLE, self.scope.close)

    async def run(self, urls: dict[str, str], job: Js) -> Js:
        self._stay()
        try:
            urls = {name: url for name, url in urls.items() if name not in self.has}
            files = dict(zip(urls, await asyncio.gather(*map(fetch_buffer, urls.values())), strict=True))
            touches = window.navigator.maxTouchPoints
            self._thread.postMessage(options(files=options(**files), job=job, touchPoints=touches))
            answer = await self._answers.get()
            if not hasattr(answer, "outcome"):
                self.scope.close()
                raise DownloadError(f"the worker did not run: {getattr(answer, 'failure', 'no script')}")
            self.has |= files.keys()
            return answer.outcome
        finally:
            self._stay = self.scope.after(IDLE, self.scope.close)


_worker: _Worker | None = None
_turn = asyncio.Lock()


def _files_for(module: str, packages: Iterable[str]) -> dict[str, str]:
    wheels = archives.wheels_for(packages, html.dataset.wheels.split())
    names = ["source"]
    if archives.FROM_BYTECODE:
        homes = [archives.HOMES[name] for name in (JOBS, module) if name in archives.HOMES]
        names = ["shell", *(name for home in homes for name in archives.NEEDS[home])]
        names += [bundles.FOR_WHEELS] if wheels else []
    return {name: asset(f"python/{name}.zip") for name in names} | {wheel: vendor(wheel) for wheel in wheels}


async def call(function: str, *arguments: object, packages: Iterable[str] = ()) -> Any:
    """Calls `function`, written out as "game.core.part.module:name", and returns or raises as it does.

    Arguments and the result are pickled. micropip first installs `packages`, which are wheels of
    site-wheels.lock. Calls run one at a time. Raises DownloadError if the worker cannot be started.
    """
    jobs = await bundles.load("game.web.shell.worker_jobs")
    module, _, name = function.partition(":")
    files, job = _files_for(module, packages), jobs.pack((module, name, arguments))

    async def run() -> tuple[object, Exception | None]:
        global _worker
        try:
            if not _worker or _worker.scope.closed:
                _worker = _Worker()
            value, error = jobs.unpack(await _worker.run(files, job))
            return value, error
        except DownloadError as failure:
            return None, failure
        finally:
            _turn.release()

    await _turn.acquire()
    # A job runs on though its caller has gone, or its answer would be taken for the next one's.
    value, error = await asyncio.shield(run())
    if error:
        raise error
    return value
