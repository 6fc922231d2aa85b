"""Whether this page is on a projector. The style sheet does the rest, in the lobby and in a game."""

from collections.abc import Callable
from functools import cache

from game.web.room.session import Session
from game.web.shell import storage
from game.web.shell.dom import Js, find, html
from game.web.shell.language import clone
from game.web.shell.scope import Scope

STORED = "paletteduck.projected-rooms"  # by the name that it had first
ROOMS_REMEMBERED = 20

_watchers: list[Callable[[], object]] = []
_with_chat: set[str] = set()  # Not stored: a page that has just opened has not been asked.


@cache
def _rooms() -> tuple[str, ...]:
    stored = storage.load(STORED)
    return tuple(map(str, stored)) if isinstance(stored, list) else ()


def _is_watching(session: Session) -> bool:
    return any(seat.id == session.me and seat.watching and not seat.player for seat in session.seats)


def is_on(session: Session) -> bool:
    """A player needs the guess box and their secrets, so it is for watchers alone."""
    return session.view.code in _rooms() and _is_watching(session)


def shows_chat(session: Session) -> bool:
    """Whether this screen may show what players have typed."""
    return not is_on(session) or session.view.code in _with_chat


def switch_on(session: Session, on: bool = True) -> None:
    """For this room, in every later tab of this device too. It takes effect once this seat watches."""
    code = session.view.code
    _rooms.cache_clear()
    others = [each for each in _rooms() if each != code]
    storage.save(STORED, [*others, *[code] * on][-ROOMS_REMEMBERED:])
    _rooms.cache_clear()
    _with_chat.discard(code)
    _tell_watchers()


def switch_chat(session: Session) -> None:
    _with_chat.symmetric_difference_update({session.view.code})
    _tell_watchers()


def offer(scope: Scope, root: Js, session: Session, changed: Callable[[], object] = lambda: None) -> None:
    """Works the buttons under `root`: one for the view, and one for the chat if the screen has any."""
    button, chat = find(root, "projector"), root.querySelector("[data-ref=projector-chat]")

    def refresh() -> None:
        on, with_chat = is_on(session), shows_chat(session)
        button.hidden = not _is_watching(session)
        button.setAttribute("aria-pressed", on)
        if chat:
            chat.hidden = not on
            chat.setAttribute("aria-pressed", with_chat)
        if on and not html.hasAttribute("data-projector") and (lobby := root.closest(".lobby-panels")):
            lobby.scrollTop = 0  # where the code is
        html.toggleAttribute("data-projector", on)
        html.toggleAttribute("data-no-chat", not with_chat)

    def on_switch() -> None:
        refresh()
        changed()

    _watchers.append(on_switch)
    scope.defer(lambda: _watchers.remove(on_switch))
    scope.defer(lambda: (html.removeAttribute("data-projector"), html.removeAttribute("data-no-chat")))
    scope.listen(button, "click", lambda _: switch_on(session, not is_on(session)))
    if chat:
        scope.listen(chat, "click", lambda _: switch_chat(session))
    session.on_own_view(scope, refresh)
    refresh()


def offer_in_lobby(scope: Scope, root: Js, session: Session) -> None:
    """Under a game's panel, and outside it, since that is disabled for all but the owner."""
    root.append(buttons := clone("projector-buttons"))
    offer(scope, buttons, session)


def _tell_watchers() -> None:
    for watcher in tuple(_watchers):
        watcher()
