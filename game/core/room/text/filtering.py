"""The room's filter. Its list is part of the lobby's state, so every page and each new host has it."""

from collections.abc import Iterable

from game.core.room.lobby import FILTER, Filter
from game.core.room.replica.ledger import Ledger
from game.core.room.swearing import Swearing


class RoomFilter:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._built: tuple[Filter, Swearing] | None = None

    def refuses(self, text: str, language: str = "") -> bool:
        if not (listed := self._ledger.lobby.state(FILTER, Filter)):
            return False
        if not self._built or self._built[0] is not listed:
            self._built = listed, Swearing(listed.words)
        return self._built[1].finds(text, self._vocabulary, language)

    def _vocabulary(self) -> Iterable[str]:
        game = self._ledger.game
        return game.vocabulary(self._ledger.replica) if game and game.vocabulary else ()
