"""Keeps the tries at today's game in this browser, and shows one with its streak."""

from pyodide.ffi import JsException

from game.core.shell.daily import DAY, Start, Try, read_tries, streak, try_of, with_try
from game.web.shell import notice, storage
from game.web.shell.clock import moment
from game.web.shell.dom import Js, find, html, options, window
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope

GAMES = ("fireworks", "paletteduck")  # that have one, by route


def start_now() -> Start:
    return Start(moment().wall, round(-60 * window.Date.new().getTimezoneOffset()))


def tries_at(game: str) -> list[Try]:
    return read_tries(storage.load(f"daily.{game}"))


def is_done(game: str) -> bool:
    counted = try_of(tries_at(game), start_now())
    return bool(counted and counted.done)


def counts(game: str, start: Start | None) -> bool:
    """False for a second try at a day's game, whose player knows what is coming."""
    first = start and try_of(tries_at(game), start)
    return not first or first.start == start


def tile(game: str) -> tuple[str, str]:
    """The hint and the icon of its way to play."""
    return ("today.hint.done", "✅") if is_done(game) else ("today.hint", "☀️")


def note(game: str, start: Start, points: int, *, done: bool, marks: str = "") -> None:
    """Call it as the game goes, so that starting again does not make a new first try."""
    before = tries_at(game)
    after = with_try(before, Try(start.wall, start.offset, points, done, marks))
    if after != before and not storage.save(f"daily.{game}", after) and done:
        notice.show_briefly("not-kept", "saved.no-scores")


def summary(scope: Scope, game: str, start: Start) -> Js:
    """For the result of the game that began at `start`, once that has been noted."""
    panel, tries = clone("today-summary"), tries_at(game)
    counted = try_of(tries, start) or Try(start.wall, start.offset, 0, done=True)
    days = max(streak(tries, start), streak(tries, start_now()))
    say(find(panel, "streak"), "today.streak", count=days)
    find(panel, "streak").dataset.value = days
    find(panel, "marks").textContent = counted.marks
    say(find(panel, "counted"), "today.counted", points=counted.points)
    find(panel, "counted").hidden = counted.wall == start.wall
    scope.listen(
        find(panel, "share"), "click", lambda _: scope.spawn(_share(panel, _line(game, counted, days)))
    )
    return panel


def _line(game: str, counted: Try, days: int) -> str:
    midnight = window.Date.new(counted.start.day * DAY * 1000)
    date = midnight.toLocaleDateString(html.lang, options(dateStyle="medium", timeZone="UTC"))
    result = text("today.line", game=text(f"games.{game}"), date=date, points=counted.points)
    link = f"{window.location.origin}{window.location.pathname}#/{game}"
    return " ".join(filter(None, (result, counted.marks, f"🔥{days}", link)))


async def _share(panel: Js, line: str) -> None:
    """Where the browser will do neither, the line is shown, to be copied by hand."""
    navigator, shown = window.navigator, find(panel, "line")
    try:
        if hasattr(navigator, "share"):
            await navigator.share(options(text=line))
        else:
            await navigator.clipboard.writeText(line)
            say(find(panel, "share"), "today.copied")
    except (JsException, AttributeError) as error:
        is_dismissed = getattr(error, "name", "") == "AbortError"
        shown.textContent, shown.hidden = line, is_dismissed
