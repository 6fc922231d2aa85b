"""A game's background music."""

from game.web.shell import audio
from game.web.shell.dom import Js, document
from game.web.shell.scope import Scope


class Music:
    """Loops a file in `static/` while it is wanted and the page is in view, until `scope` closes."""

    def __init__(self, scope: Scope, path: str, gain: float = 0.4) -> None:
        self._path, self._gain = path, gain
        self._source: Js = None
        self._wanted = False
        scope.spawn(self._load())
        scope.listen(document, "visibilitychange", lambda _: self._update())
        scope.defer(lambda: self.want(False))

    def want(self, wanted: bool = True) -> None:
        self._wanted = wanted
        self._update()

    async def _load(self) -> None:
        await audio.load(self._path)
        self._update()

    def _update(self) -> None:
        if self._wanted and not document.hidden:
            self._source = self._source or audio.play(self._path, self._gain, loop=True)
        elif self._source:
            self._source.stop()
            self._source = None
