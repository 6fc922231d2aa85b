"""The list that an editor has open, and the rule that it never writes over another tab's."""

from typing import Literal

from game.core.paletteduck.wordlist.named import NamedList
from game.web.paletteduck.lists import stored

Kept = Literal["kept", "copied", "unsaved"]


class OpenList:
    """It has its `number` for good only once it is stored."""

    def __init__(self, number: int, unstored: NamedList | None = None) -> None:
        self.number = number
        self._stored = None if unstored else stored.load(number)  # as this tab last saw it
        self.named = unstored or self._stored or NamedList()

    @classmethod
    def new(cls, named: NamedList) -> "OpenList":
        return cls(stored.free_number(), named)

    @property
    def is_stored(self) -> bool:
        return self._stored is not None

    @property
    def is_outdated(self) -> bool:
        """Whether another tab has written under its number since."""
        return stored.load(self.number) not in (None, self._stored)

    def save(self, named: NamedList) -> Kept:
        """Where another tab has changed the list meanwhile, this one's becomes a list of its own."""
        is_copy = False
        if self.is_outdated and stored.load(self.number) != named:
            is_copy, self.number = self.is_stored, stored.free_number()
        self._stored = named
        stored.note_used(self.number)
        is_saved = stored.save(self.number, named)
        return "unsaved" if not is_saved else "copied" if is_copy else "kept"

    def delete(self) -> bool:
        """False if it is left, as another tab has changed it."""
        if self.is_outdated:
            return not self.is_stored
        stored.remove(self.number)
        self._stored = None
        return True
