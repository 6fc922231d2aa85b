"""Asks for the names of those who will pass the device round."""

from collections.abc import Callable, Sequence

from game.core.fireworks.messages import MOST_PLAYERS
from game.core.room import BadName, clean_name, distinct_name
from game.web.room import colour, nickname
from game.web.shell import storage
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope

FEWEST = 2
STORED = "fireworks.party"


def stand_in_name(number: int) -> str:
    """The same in every language, since a game keeps its names."""
    return f"P{number}"


def ask_names(
    scope: Scope, root: Js, begin: Callable[[Sequence[str]], object], back: Callable[[], object]
) -> None:
    """`scope` is closed before `begin` is called."""
    page = clone("fireworks-party-form")
    root.replaceChildren(page)
    rows, problem = find(page, "rows"), find(page, "problem")

    def fields() -> list[Js]:
        return [find(row, "name") for row in rows.children]

    def number_rows() -> None:
        count = rows.childElementCount
        for index, row in enumerate(rows.children):
            row.style.setProperty("--seat", colour(index))
            say(find(row, "label"), "fireworks.party.player", number=index + 1)
            find(row, "name").placeholder = stand_in_name(index + 1)
            find(row, "remove").hidden = count <= FEWEST
        find(page, "add").disabled = count >= MOST_PLAYERS
        problem.hidden = True

    def add(name: str = "") -> Js:
        row = clone("fireworks-party-row")
        find(row, "name").value = name
        rows.append(row)
        scope.listen(find(row, "remove"), "click", lambda _: remove(row))
        number_rows()
        return find(row, "name")

    def remove(row: Js) -> None:
        row.remove()
        number_rows()
        find(page, "add").focus()

    def submit(event: Js) -> None:
        event.preventDefault()
        names: list[str] = []
        for number, field in enumerate(fields(), start=1):
            try:
                name = clean_name(field.value)
            except BadName as refusal:
                if refusal.reason != "empty":
                    say(problem, "fireworks.party.too-long", number=number)
                    problem.hidden = False
                    field.focus()
                    return
                name = stand_in_name(number)
            names.append(distinct_name(name, names))
        storage.save(STORED, [field.value for field in fields()])
        scope.close()
        begin(names)

    for name in _last_party():
        add(name)
    scope.listen(find(page, "add"), "click", lambda _: add().focus())
    scope.listen(find(page, "back"), "click", lambda _: back())
    scope.listen(find(page, "form"), "submit", submit)


def _last_party() -> list[str]:
    stored = storage.load(STORED)
    names = [name for name in stored if isinstance(name, str)] if isinstance(stored, list) else []
    return names[:MOST_PLAYERS] if len(names) >= FEWEST else [nickname(), ""]
