"""Tells a drawer first if the duck, their only guesser, cannot know their own word."""

from contextlib import suppress

from game.core.room import Presence
from game.web.paletteduck.play.scene import Scene
from game.web.shell import language
from game.web.shell.downloads import DownloadError
from game.web.shell.scope import Scope
from game.web.words import load_things, loaded_things


class OwnWordCheck:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._applies = False
        self._told = ""

    def show(self, scene: Scene) -> None:
        others = [s for s in scene.seats if s.player and s.id != scene.me and s.presence is not Presence.GONE]
        self._applies = scene.my_turn and bool(others) and all(seat.computer for seat in others)
        if self._applies and language.current() not in loaded_things().languages:
            self._scope.spawn(_download())

    def must_tell(self, entry: str) -> bool:
        """Once for a word, since they may draw it all the same."""
        things = loaded_things()
        if not self._applies or entry == self._told or language.current() not in things.languages:
            return False
        self._told, thing = entry, things.find(entry, language.current())
        return not (thing and thing.doodle)


async def _download() -> None:
    with suppress(DownloadError):  # then there is no telling
        await load_things(language.current())
