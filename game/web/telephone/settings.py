"""Telephone's panel in the lobby."""

from game.core.room import Malformed, Presence
from game.core.telephone import messages as m
from game.core.telephone.books import settings_of
from game.core.telephone.passing import step_seconds
from game.web.room import HouseRules, projector
from game.web.shell import storage
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope
from game.web.telephone.scene import TelephoneSession

STORED = "telephone.settings"
SECONDS_A_PAGE = 5  # in the album


def open_settings(scope: Scope, root: Js, session: TelephoneSession) -> None:
    root.replaceChildren(panel := clone("telephone-settings"))
    pace, pages, dealt, look_first, is_class = (
        find(panel, name) for name in ("pace", "pages", "dealt", "look-first", "class-mode")
    )
    shown: object = None
    is_set = False

    def refresh(*_: object) -> None:
        nonlocal shown, is_set
        view, settings = session.view, settings_of(session.replica)
        if session.in_charge and session.connected and not is_set:
            is_set = True
            if not session.replica.state(m.SETTINGS, m.Settings):
                session.send(m.Configure(_remembered()))
        # Someone joining must not undo a change that is on its way to the host.
        if (settings, view.classroom, session.in_charge) != shown:
            shown = settings, view.classroom, session.in_charge
            pace.value, pages.value, is_class.checked = settings.pace, str(settings.pages), view.classroom
            dealt.checked, look_first.checked = settings.dealt, settings.look_first
        panel.disabled, is_class.disabled = not session.in_charge, view.me != view.owner
        is_class.parentElement.hidden = not (view.me == view.owner or view.classroom)
        look_first.parentElement.hidden = any(seat.id == view.owner and seat.player for seat in view.seats)
        players = sum(seat.player and seat.presence is not Presence.GONE for seat in view.seats)
        _show_length(find(panel, "length"), settings, max(players, m.FEWEST))

    def change(event: Js) -> None:
        if event.target == is_class:
            HouseRules(session).hold_class(is_class.checked)
            return
        settings = m.Settings(pace.value, int(pages.value), dealt.checked, look_first.checked)
        storage.save(STORED, m.VALUES.encode(settings))
        session.send(m.Configure(settings))

    scope.listen(panel, "change", change)
    session.on_updates(scope, refresh)
    session.on_view(scope, refresh)
    projector.offer_in_lobby(scope, root, session)


def _remembered() -> m.Settings:
    try:
        stored = m.VALUES.decode(str(storage.load(STORED)))
    except Malformed:
        return m.Settings()
    return stored if isinstance(stored, m.Settings) else m.Settings()


def _show_length(place: Js, settings: m.Settings, players: int) -> None:
    pages = min(players, settings.pages)
    tasks = [m.Task(page or None, draws=page % 2 == 1) for page in range(settings.dealt, pages)]
    pace = "normal" if settings.pace == "no-clock" else settings.pace
    seconds = sum(step_seconds([task], pace) for task in tasks) + players * pages * SECONDS_A_PAGE
    say(place, "telephone.length", pages=pages, minutes=round(seconds / 60))
