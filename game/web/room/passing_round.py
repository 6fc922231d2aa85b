"""One device, passed round: the form that asks who plays, and the cover between their turns."""

from collections.abc import Callable, Sequence

from game.core.room.match import Seat
from game.core.room.text.names import BadName, clean_name, distinct_name
from game.web.room.entry.memory import nickname
from game.web.room.widgets.avatars import avatar
from game.web.room.widgets.rows import colour
from game.web.shell import storage
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope

STORED = "fireworks.party"  # by the name that it had first. Every game offers the same people.


def stand_in_name(number: int) -> str:
    """The same in every language, since a game keeps its names."""
    return f"P{number}"


def ask_names(
    scope: Scope,
    root: Js,
    fewest: int,
    most: int,
    begin: Callable[[Sequence[str]], object],
    back: Callable[[], object],
) -> Js:
    """`scope` is closed before `begin` is called. The form is returned, with a place for `options`."""
    page = clone("party-form")
    root.replaceChildren(page)
    say(find(page, "about"), "party.about", fewest=fewest, most=most)
    rows, problem = find(page, "rows"), find(page, "problem")

    def fields() -> list[Js]:
        return [find(row, "name") for row in rows.children]

    def number_rows() -> None:
        count = rows.childElementCount
        for index, row in enumerate(rows.children):
            row.style.setProperty("--seat", colour(index))
            say(find(row, "label"), "party.player", number=index + 1)
            find(row, "name").placeholder = stand_in_name(index + 1)
            find(row, "remove").hidden = count <= fewest
        find(page, "add").disabled = count >= most
        problem.hidden = True

    def add(name: str = "") -> Js:
        row = clone("party-row")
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
                    say(problem, "party.too-long", number=number)
                    problem.hidden = False
                    field.focus()
                    return
                name = stand_in_name(number)
            names.append(distinct_name(name, names))
        storage.save(STORED, [field.value for field in fields()])
        scope.close()
        begin(names)

    for name in _last_party(fewest, most):
        add(name)
    scope.listen(find(page, "add"), "click", lambda _: add().focus())
    scope.listen(find(page, "back"), "click", lambda _: back())
    scope.listen(find(page, "form"), "submit", submit)
    return page


def _last_party(fewest: int, most: int) -> list[str]:
    stored = storage.load(STORED)
    names = [name for name in stored if isinstance(name, str)] if isinstance(stored, list) else []
    names = names[:most] or [nickname()]
    return names + [""] * (fewest - len(names))


def hand_over(owner: Scope, parent: Js, seat: Seat, hint_key: str, lifted: Callable[[], object]) -> Scope:
    """Hides all else in `parent` until `seat` taps. Closing the returned scope takes the cover away too."""
    scope, cover = owner.child(), clone("party-cover")

    def lift(_: Js) -> None:
        scope.close()
        lifted()

    cover.setAttribute("data-value", seat.name)
    cover.style.setProperty("--seat", colour(seat.id))
    find(cover, "avatar").textContent, find(cover, "name").textContent = avatar(seat), seat.name
    say(find(cover, "hint"), hint_key)
    parent.prepend(cover)
    scope.defer(lambda: cover.remove())
    scope.listen(cover, "click", lift)
    cover.focus()
    return scope
