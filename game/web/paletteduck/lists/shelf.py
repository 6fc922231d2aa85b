"""The row that chooses among the device's lists, and adds, names and deletes them."""

from collections.abc import Callable
from dataclasses import replace

from game.core.paletteduck.wordlist.named import NamedList
from game.web.paletteduck.lists import stored
from game.web.paletteduck.lists.elements import fill_select
from game.web.paletteduck.lists.open_list import OpenList
from game.web.shell import language
from game.web.shell.dom import Js, find, window
from game.web.shell.notice import show_error
from game.web.shell.scope import Scope


def _spine(named: NamedList) -> NamedList:
    """Its name, and enough of its text to tell whether it is blank."""
    return NamedList(named.name, named.text.lstrip()[:1])


class Shelf:
    def __init__(
        self,
        scope: Scope,
        root: Js,
        current: Callable[[], OpenList],
        show: Callable[[OpenList], object],
        change: Callable[[NamedList], object],
    ) -> None:
        self._current, self._show = current, show
        self._select, self._name, self._undo = (
            find(root, f"word-{n}") for n in ("lists", "list-name", "undo")
        )
        self._spines: dict[int, NamedList] = {}  # of the stored lists
        self._labels: dict[int, str] = {}  # as `on_change` last had them
        self._gone: tuple[OpenList, NamedList] | None = None  # a list's place, and what was there
        self.on_change: Callable[[], object] = lambda: None
        scope.listen(self._select, "change", lambda _: self._switch(OpenList(int(self._select.value))))
        scope.listen(self._name, "input", lambda _: change(replace(current().named, name=self._name.value)))
        scope.listen(find(root, "word-list-new"), "click", self._add)
        scope.listen(find(root, "word-list-delete"), "click", self._delete)
        scope.listen(self._undo, "click", self._bring_back)
        scope.listen(window, "storage", self._on_other_tab)
        language.on_change(scope, self.refresh)

    def refresh(self) -> None:
        self._spines = {number: _spine(named) for number, named in stored.load_all().items()}
        self.fill()

    def note_saved(self, named: NamedList) -> None:
        """For each change to the open list, since reading every list again would slow the typing."""
        self._spines[self._current().number] = _spine(named)
        self.fill()

    def fill(self) -> None:
        current = self._current()
        lists = self._spines | {current.number: current.named}
        fill_select(self._select, {n: stored.label(n, lists[n]) for n in sorted(lists)}, current.number)
        if self._name.value != current.named.name:
            self._name.value = current.named.name
        labels = {n: stored.label(n, named) for n, named in self._spines.items() if not named.is_blank}
        if labels != self._labels:
            self._labels = labels
            self.on_change()

    def place_for(self, name: str) -> OpenList:
        """A file replaces the list of its name, or a blank one. Otherwise it is a new list."""
        current = self._current()
        lists = self._spines or stored.load_all()
        namesake = next((n for n, named in lists.items() if named.name == name), None)
        place = current if namesake is None else OpenList(namesake)
        self._offer_back(None if place.named.is_blank else (place, place.named))
        return place if namesake is not None or place.named.is_blank else OpenList.new(NamedList())

    def _offer_back(self, gone: tuple[OpenList, NamedList] | None) -> None:
        self._gone, self._undo.hidden = gone, not gone

    def _switch(self, to: OpenList) -> None:
        self._offer_back(None)
        if to.is_stored:
            stored.note_used(to.number)
        self._show(to)

    def _add(self, _: Js) -> None:
        self._switch(OpenList.new(NamedList()))
        self._name.focus()

    def _delete(self, _: Js) -> None:
        current, gone = self._current(), self._gone
        if not current.delete():
            show_error("word-list-changed", "word-lists.changed")
            self._switch(OpenList(current.number))
            return
        self._switch(OpenList(min(stored.load_all(), default=stored.FIRST)))
        self._offer_back(gone if current.named.is_blank else (current, current.named))

    def _bring_back(self, _: Js) -> None:
        if self._gone:
            place, named = self._gone
            if stored.load(place.number) != named:
                place.save(named)
            self._switch(OpenList(place.number))
            self._select.focus()

    def _on_other_tab(self, event: Js) -> None:
        if stored.PREFIX in (event.key or ""):
            self.refresh()
