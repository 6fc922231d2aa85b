"""Start a lesson: a class's name and a list, both remembered, and then a room."""

from collections.abc import Sequence

from game.web.paletteduck.classroom.lesson import prepare_lesson
from game.web.paletteduck.ending.past_game import name_next_class
from game.web.paletteduck.lists import stored
from game.web.shell import router, storage
from game.web.shell.dom import Js, find, window
from game.web.shell.language import say
from game.web.shell.scope import Scope

CLASS_NAME, BUILT_IN = "teacher.class", "teacher.built-in"


class LessonForm:
    def __init__(self, scope: Scope, form: Js) -> None:
        self._form, self._name, self._list = form, find(form, "class-name"), find(form, "lesson-list")
        self._classes: Sequence[str] = ()
        remembered = storage.load(CLASS_NAME)
        self._name.value = remembered if isinstance(remembered, str) else ""
        self._offer_lists(None if storage.load(BUILT_IN) is True else stored.last_used())
        scope.listen(form, "submit", self._start)

    def suggest(self, classes: Sequence[str]) -> None:
        self._classes = classes
        find(self._form, "class-names").replaceChildren(*map(_option, classes))

    def follow_lists(self) -> None:
        """The list that has just been worked on is the likely one."""
        self._offer_lists(stored.last_used())

    def _offer_lists(self, chosen: int | None) -> None:
        lists, built_in = stored.labels(), _option("")
        say(built_in, "teacher.built-in")
        self._list.replaceChildren(*(_option(name, str(number)) for number, name in lists.items()), built_in)
        self._list.value = str(chosen) if chosen in lists else ""

    def _start(self, event: Js) -> None:
        event.preventDefault()
        typed = " ".join(self._name.value.split())
        name = next((known for known in self._classes if known.casefold() == typed.casefold()), typed)
        number = int(self._list.value) if self._list.value else None
        for record, value in ((CLASS_NAME, name), (BUILT_IN, number is None)):
            storage.load(record)  # this choice is newer than any other tab's
            storage.save(record, value)
        stored.play_next(number)
        name_next_class(name)
        prepare_lesson()
        router.go("#/paletteduck/lesson")


def _option(label: str, value: str | None = None) -> Js:
    return window.Option.new(label, label if value is None else value)
