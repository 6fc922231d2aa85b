"""Paints a picture again as it was drawn, in slices, so that the page stays alive."""

import asyncio
from collections.abc import Sequence

from game.core.drawing import WIDTH, Drawing, Operation
from game.core.drawing.timeline import Timeline
from game.web.drawing.painter import Painter, free_canvas, size_for
from game.web.shell.canvas import blank_canvas
from game.web.shell.clock import now
from game.web.shell.dom import Js
from game.web.shell.scope import Scope

SLICE = 0.012
FRAME = 1 / 30


class Playback:
    """On `canvas` or on one of its own, which it makes large enough to be shown `width` pixels wide."""

    def __init__(
        self, scope: Scope, operations: Sequence[Operation], canvas: Js = None, width: float = WIDTH
    ) -> None:
        self.canvas = canvas or blank_canvas(0, 0)
        self.canvas.width, self.canvas.height = size_for(width)
        self._operations, self._timeline = operations, Timeline(operations)
        self.seconds = self._timeline.seconds
        self._painter = Painter(self.canvas, Drawing())
        self._count = 0
        self._rest_at = 0.0
        if not canvas:
            scope.defer(lambda: free_canvas(self.canvas))
        scope.defer(self._painter.close)

    async def play(self) -> None:
        began = now()
        while self._count < len(self._operations):
            await self.go_to((now() - began) / self.seconds)
            await asyncio.sleep(FRAME)

    async def go_to(self, share: float) -> None:
        """Onward, to this share of the picture."""
        drawing, self._rest_at = self._painter.drawing, now() + SLICE
        for operation in self._operations[self._count : self._timeline.count_at(share)]:
            drawing.add(operation)
            self._count += 1
            await self._rest()
        await self._paint()

    async def _paint(self) -> None:
        while not self._painter.paint(SLICE):
            await self._rest()

    async def _rest(self) -> None:
        if now() > self._rest_at:
            await asyncio.sleep(0)
            self._rest_at = now() + SLICE
