"""Makes the files that people ask for. They belong to the page, so the game moving on cannot cancel one."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable

from game.web.shell.saving import show_progress
from game.web.shell.scope import Scope

Progress = Callable[[float], object]

PAGE = Scope()  # never closed: for a share sheet or a message that follows the making
_asked: set[Hashable] = set()
_turn = asyncio.Lock()


def make_file(key: Hashable, make: Callable[[Scope, Progress], Awaitable[object]]) -> None:
    """Runs `make` after any other, under a note of its progress. A second tap for one `key` is ignored."""

    async def run() -> None:
        work = PAGE.child()
        try:
            async with _turn:
                await make(work, show_progress(work))
        finally:
            _asked.discard(key)
            work.close()

    if key not in _asked:
        _asked.add(key)
        PAGE.spawn(run())
