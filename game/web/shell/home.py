"""Shows on each card of the home screen its saved game, its best score and whether today's is done."""

from functools import partial

from game.core.shell.best_scores import read_scores
from game.core.shell.daily import streak
from game.web.shell import daily, language, storage
from game.web.shell.dom import Js, document, find, show_value, window
from game.web.shell.games import GAMES
from game.web.shell.scope import Scope

_wanted: set[str] = set()  # the game whose Continue has just been pressed


def offer_saved_games(page: Scope) -> None:
    """Call it after the router listens, so that a game which is being left has been saved."""
    home, shown = find(document, "home"), page.child()

    def show(_: Js = None) -> None:
        nonlocal shown
        shown.close()
        shown = page.child()
        if home.hidden:
            return
        _wanted.clear()
        saved = {name.partition(".saved.")[0] for name in storage.names() if ".saved." in name}
        for game in GAMES:
            if game.route in saved:
                badge = language.clone("home-continue")
                home.querySelector(f'a[href="#/{game.route}"]').append(badge)
                shown.defer(partial(lambda badge: badge.remove(), badge))
                shown.listen(badge, "click", partial(lambda route, _: _wanted.add(route), game.route))
        for route in daily.GAMES:
            standing = _standing(route)
            home.querySelector(f'a[href="#/{route}"]').append(standing)
            shown.defer(partial(lambda standing: standing.remove(), standing))

    for change in ("hashchange", "storage"):
        page.listen(window, change, show)
    page.listen(document, "visibilitychange", show)  # a tab may have been left open overnight
    language.on_change(page, show)
    show()


def _standing(game: str) -> Js:
    standing, is_done = language.clone("home-standing"), daily.is_done(game)
    find(standing, "today").dataset.value = "done" if is_done else "open"
    language.say(find(standing, "day"), "today.card.done" if is_done else "today.title")
    days = streak(daily.tries_at(game), daily.start_now())
    _show_number(find(standing, "streak"), days, "today.streak")
    tables = (read_scores(storage.load(name)) for name in storage.names(f"scores.{game}"))
    first = storage.load(f"{game}-best")  # the first release's one score
    best = max([first if type(first) is int else 0, *(table[0].points for table in tables if table)])
    _show_number(find(standing, "best"), best, "today.card.best")
    return standing


def _show_number(element: Js, count: int, label_key: str) -> None:
    element.hidden = count <= 0
    if count > 0:  # so that a first visit need not wait for the browser's number formats
        show_value(element, count, language.number(count))
        element.setAttribute("aria-label", language.text(label_key, count=count))


def wants_to_continue(game: str) -> bool:
    """Once, after the card's Continue."""
    wanted = game in _wanted
    _wanted.clear()
    return wanted
