"""The named word lists that this device keeps, a record each."""

from functools import cached_property

from game.core.paletteduck.wordlist.named import NamedList, from_record
from game.web.shell import storage

PREFIX = "paletteduck.list."
LAST_USED = "paletteduck.last-list"
ONLY_LIST = "paletteduck.words"  # from before lists had names: it becomes the first
FIRST = 1


class Lists:
    """By number. One that has not been changed since `add` is not stored."""

    @cached_property
    def all(self) -> dict[int, NamedList]:
        names = (name.removeprefix(PREFIX) for name in storage.names(PREFIX))
        numbers = sorted(int(name) for name in names if name.isdecimal())
        lists = {number: from_record(storage.load(f"{PREFIX}{number}")) for number in numbers}
        if FIRST not in lists and (only := from_record(storage.load(ONLY_LIST))).text:
            lists = {FIRST: only} | lists
        return lists or {FIRST: NamedList()}

    @cached_property
    def number(self) -> int:
        """Of the list on show."""
        last = storage.load(LAST_USED)
        return last if isinstance(last, int) and last in self.all else min(self.all)

    @property
    def current(self) -> NamedList:
        return self.all[self.number]

    def select(self, number: int) -> None:
        self.number = number
        storage.save(LAST_USED, number)

    def add(self, named: NamedList) -> None:
        number = max(self.all) + 1
        while f"{PREFIX}{number}" in storage.names(PREFIX):  # another tab's
            number += 1
        self.all[number], self.number = named, number

    def save(self, named: NamedList) -> bool:
        """As the current list. False if it will not outlast the page."""
        self.all[self.number] = named
        self.select(self.number)
        is_saved = storage.save(f"{PREFIX}{self.number}", named.record())
        if is_saved and self.number == FIRST:
            storage.remove(ONLY_LIST)
        return is_saved

    def delete(self) -> None:
        storage.remove(f"{PREFIX}{self.number}")
        if self.number == FIRST:
            storage.remove(ONLY_LIST)
        del self.all[self.number]
        if not self.all:
            self.all[FIRST] = NamedList()
        self.select(min(self.all))
