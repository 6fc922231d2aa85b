"""The way in: a nickname, then a new room or a friend's; or one of the ways to play on this device."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.core.room.text.codes import read_code
from game.core.room.text.names import BadName, clean_name
from game.web.room.entry import early_form, memory
from game.web.room.entry.avatar_picker import pick_avatar
from game.web.room.screens import Way
from game.web.room.widgets.avatars import FACES
from game.web.room.widgets.inline_error import show_failure
from game.web.shell import notice
from game.web.shell.dom import Js, asset, find, html
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope


def _on_submit(scope: Scope, form: Js, action: Callable[[], object]) -> None:
    def submit(event: Js) -> None:
        event.preventDefault()
        notice.clear_error()
        action()

    scope.listen(form, "submit", submit)


def _refuse(scope: Scope, field: Js, kind: str) -> None:
    show_failure(scope, find(field.form, "problem"), kind)
    field.focus()


def keep_nickname(root: Js) -> None:
    """For a way out of the form that needs none. One that was typed is used."""
    if field := root.querySelector("[data-ref=nickname]"):
        with suppress(BadName):
            memory.set_nickname(clean_name(field.value))


def _ask_nickname(scope: Scope, page: Js, then: Callable[[], object], entered: bool) -> None:
    field, face = find(page, "nickname"), find(page, "change-avatar")

    def take() -> None:
        try:
            memory.set_nickname(clean_name(field.value))
        except BadName as problem:
            _refuse(scope, field, f"nickname-{problem.reason}")
        else:
            then()

    def show_avatar(number: int) -> None:
        face.textContent = FACES[number]

    html.toggleAttribute("data-free-bar", True)  # which brings the list of languages into the bar
    scope.defer(lambda: html.removeAttribute("data-free-bar"))
    show_avatar(memory.avatar())
    scope.listen(face, "click", lambda _: pick_avatar(scope, show_avatar))
    # The picker of the early form may still be open.
    scope.listen(face, "change", lambda _: memory.set_avatar(int(face.value)))
    _on_submit(scope, find(page, "name-form"), take)
    if entered:
        take()


def show_invitation(scope: Scope, root: Js, code: str, join: Callable[[], object], refusal: str = "") -> None:
    """For someone who has opened a room's link. `refusal` is why the room did not take their nickname."""
    page, entered = early_form.take_over(root)
    find(page, "art").src = asset("art/how-play.svg")
    say(find(page, "title"), "room.invited")
    say(find(page, "about"), "room.invited.code", code=code)
    say(find(page, "enter"), "room.enter.invited")
    find(page, "alone").remove()
    page.classList.add("invited")
    _ask_nickname(scope, page, join, entered)
    if refusal:
        _refuse(scope, find(page, "nickname"), refusal)
        find(page, "nickname").select()


def show_way_in(
    scope: Scope,
    root: Js,
    game: str,
    create: Callable[[], object],
    join: Callable[[str], object],
    ways: Sequence[Way],
    take: Callable[[Way], object],
) -> None:
    page, entered = early_form.take_over(root)
    find(page, "art").src = asset(f"art/card-{game}.svg")
    say(find(page, "title"), f"games.{game}")
    say(find(page, "about"), f"home.{game}.about")
    say(find(page, "enter"), "room.enter")

    def show_step(named: bool) -> None:
        find(page, "name-form").hidden, find(page, "choices").hidden = named, not named
        page.toggleAttribute("data-named", named)
        say(find(page, "hello"), "room.hello", name=memory.nickname())
        find(page, "create-room" if named else "nickname").focus()

    def join_by_code() -> None:
        field = find(page, "join-code")
        if code := read_code(field.value):
            join(code)
        else:
            _refuse(scope, field, "bad-code")

    _ask_nickname(scope, page, lambda: show_step(True), entered)
    _on_submit(scope, find(page, "join-form"), join_by_code)
    scope.listen(find(page, "rename"), "click", lambda _: show_step(False))
    scope.listen(find(page, "create-room"), "click", lambda _: create())
    page.setAttribute("data-ways", len(ways))
    for way in sorted(ways, key=lambda way: not _resumes(way)):
        _offer(scope, page, way, take)
    if not ways:
        find(page, "alone").remove()


def _resumes(way: Way) -> bool:
    return way.name.startswith("resume")


def _offer(scope: Scope, page: Js, way: Way, take: Callable[[Way], object]) -> None:
    def choose(_: Js) -> None:
        keep_nickname(page)
        take(way)

    tile = clone("room-way")
    tile.setAttribute("data-testid", way.name)
    tile.toggleAttribute("data-resumes", _resumes(way))
    find(tile, "icon").dataset.face = way.icon
    say(find(tile, "label"), way.label_key)
    if way.hint_key:
        say(find(tile, "hint"), way.hint_key)
    scope.listen(tile, "click", choose)
    find(page, "ways").append(tile)
