"""The room's filter. The lobby says whether it is on, and each page is given its own list."""

from collections.abc import Callable, Iterable

from game.core.room.lobby import FILTER, Filter
from game.core.room.replica.ledger import Ledger

Finder = Callable[[str, Callable[[], Iterable[str]], str], bool]  # as `Swearing.finds`


class RoomFilter:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.finds: Finder | None = None

    def refuses(self, text: str, language: str = "") -> bool:
        is_on = self._ledger.lobby.state(FILTER, Filter) is not None
        return is_on and self.finds is not None and self.finds(text, self._vocabulary, language)

    def _vocabulary(self) -> Iterable[str]:
        game = self._ledger.game
        return game.vocabulary(self._ledger.replica) if game and game.vocabulary else ()
