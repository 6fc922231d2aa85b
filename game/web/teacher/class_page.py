"""One class's table, for each pupil and for each word."""

from collections.abc import Callable, Sequence

from game.core.history import PastGame
from game.core.teacher.classes import Pupil, Word, add_up, join, split
from game.web.history import labels, results, save_workbook
from game.web.shell import notice, storage
from game.web.shell.dom import Js, find, window
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope

JOINED = "teacher.joined."  # and the class's name

KeepList = Callable[[str, Sequence[Word]], object]


async def open_class(scope: Scope, root: Js, name: str, keep_list: KeepList) -> None:
    taught = [label for label in await labels() if label.class_name == name]
    lessons = [lesson for label in taught if (lesson := await results(label.id))]
    ClassPage(scope, root, name, lessons, keep_list)


def show_name(element: Js, name: str) -> None:
    if name:
        element.textContent = name
    else:
        say(element, "history.my-class")


class ClassPage:
    def __init__(
        self, scope: Scope, root: Js, name: str, lessons: list[PastGame], keep_list: KeepList
    ) -> None:
        self._scope, self._name, self._lessons = scope, name, lessons
        self._page = page = clone("teacher-class")
        self._rows, self._chip = scope.child(), clone("teacher-missed-word")
        show_name(find(page, "title"), name)
        say(find(page, "lessons"), "teacher.lessons", count=len(lessons))
        scope.listen(
            find(page, "missed-list"),
            "click",
            lambda _: keep_list(
                text("teacher.missed-list.name", name=self._title), self._table.most_missed()
            ),
        )
        scope.listen(find(page, "save-class"), "click", self._save)
        scope.listen(find(page, "join-form"), "change", lambda _: self._allow_join())
        scope.listen(find(page, "join-form"), "submit", self._join)
        self._show()
        root.replaceChildren(page)

    @property
    def _title(self) -> str:
        return self._name or text("history.my-class")

    @property
    def _joined(self) -> dict[str, str]:
        stored = storage.load(JOINED + self._name)
        pairs = stored.items() if isinstance(stored, dict) else ()
        return {spelling: name for spelling, name in pairs if isinstance(name, str)}

    def _change(self, joined: dict[str, str]) -> None:
        if not storage.save(JOINED + self._name, joined):
            notice.show_error("join-not-kept", "teacher.join.not-kept")
        self._show()

    def _save(self, _: Js) -> None:
        save_workbook(self._title, self._table.sheets(lambda key: text(f"history.table.{key}")))

    def _pair(self) -> tuple[str, str]:
        return find(self._page, "join-spelling").value, find(self._page, "join-name").value

    def _allow_join(self) -> None:
        find(self._page, "join").disabled = len({*self._pair()} - {""}) < 2

    def _join(self, event: Js) -> None:
        event.preventDefault()
        self._change(join(self._joined, *self._pair()))

    def _show(self) -> None:
        self._rows.close()
        self._rows, page = self._scope.child(), self._page
        self._table = table = add_up(self._lessons, self._joined)
        find(page, "pupils").replaceChildren(*map(self._pupil_row, table.pupils))
        find(page, "words").replaceChildren(*map(_word_row, table.words))
        find(page, "missed-list").disabled = not table.most_missed()
        names = ["", *(pupil.name for pupil in table.pupils)]
        for choice in ("join-spelling", "join-name"):
            find(page, choice).replaceChildren(*(window.Option.new(name, name) for name in names))
        self._allow_join()

    def _pupil_row(self, pupil: Pupil) -> Js:
        row = clone("teacher-pupil")
        row.dataset.name = find(row, "who").textContent = pupil.name
        find(row, "joined").hidden = not pupil.also
        find(row, "also").textContent = ", ".join(sorted(pupil.also))
        self._rows.listen(
            find(row, "split"), "click", lambda _: self._change(split(self._joined, [*pupil.also]))
        )
        _show_share(row, pupil.got, pupil.tried)
        for word, times in pupil.missed.most_common():
            chip = self._chip.cloneNode(True)
            chip.dataset.value, chip.textContent = times, word if times == 1 else f"{word} ×{times}"
            find(row, "missed").append(chip)
        return row


def _word_row(word: Word) -> Js:
    row = clone("teacher-word")
    row.dataset.word = find(row, "word").textContent = word.word
    find(row, "meaning").textContent = word.meaning
    _show_share(row, word.got, word.tried)
    return row


def _show_share(row: Js, got: int, tried: int) -> None:
    row.dataset.got, row.dataset.tried = got, tried
    find(row, "share").hidden = not tried
    if tried:
        find(row, "bar").style.setProperty("--share", f"{got / tried:.0%}")
        find(row, "percent").textContent = f"{got / tried:.0%}"
        find(row, "count").textContent = f"{got}/{tried}"
