"""The duck on the page that hosts it: downloads its eye and pictures, and looks a slice each frame."""

import asyncio
from collections.abc import Sequence
from random import Random

from game.core.paletteduck.commands import AnyCommand
from game.core.paletteduck.duck.player import SLICES, Duck, Skills
from game.core.room import Replica, Seat, Table
from game.web.paletteduck.duck.downloads import load_eye, load_hand
from game.web.shell import language
from game.web.shell.dom import document
from game.web.shell.downloads import DownloadError
from game.web.shell.frames import Animation, in_spare_frames
from game.web.shell.notice import show_error
from game.web.shell.scope import Scope
from game.web.words import load_things, loaded_things

# The room says when a computer is wanted but not when it is done with, so a download just runs to its end.
_downloads = Scope()


async def load_skills() -> Skills:
    """Raises DownloadError."""
    await load_things(language.current())
    return Skills(loaded_things, *await asyncio.gather(load_eye(), load_hand()))


class DuckOnPage:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._duck: Duck | None = None
        self._looking = Animation(in_spare_frames(lambda: bool(self._duck and self._duck.step())))
        self._download()

    def act(self, replica: Replica, seat: Seat, table: Table) -> Sequence[AnyCommand]:
        if not (duck := self._duck):
            return ()
        commands = duck.act(replica, seat, table)
        if duck.is_looking and document.hidden:  # where there are no frames
            for _ in range(SLICES):
                duck.step()
        elif duck.is_looking:
            self._looking.wake()
        return commands

    def _download(self) -> None:
        async def download() -> None:
            try:
                self._duck = Duck(await load_skills(), self._random, slices=0)
            except DownloadError:
                show_error("duck-download", "duck.no-download", self._download)

        _downloads.spawn(download())
