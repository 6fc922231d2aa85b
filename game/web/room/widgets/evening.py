"""Everyone's medals so far, with the way to the album. The lobby has it, and so does each podium."""

from collections.abc import Callable

from game.core.room.evening import reading
from game.core.room.evening.reading import Standing
from game.core.room.evening.records import CountAgain
from game.web.room.session import Session
from game.web.room.widgets.dialogs import confirm
from game.web.room.widgets.rows import Rows, avatar, colour, once_a_frame
from game.web.shell import bundles, notice
from game.web.shell.card import isolated
from game.web.shell.dom import Js, find
from game.web.shell.downloads import DownloadError
from game.web.shell.language import clone, number, say
from game.web.shell.scope import Scope

METALS = ("gold", "silver", "bronze")
MOST_NAMED = 3  # of those who share the lead


def show_evening(scope: Scope, place: Js, session: Session) -> None:
    """Fills `place` on a podium, from a room's second game on. On one device it stays empty."""
    if not session.solo:
        EveningPanel(scope, place, session, from_game=2)


def on_evening(scope: Scope, session: Session, handler: Callable[[], object]) -> None:
    """Calls `handler` now, and whenever the evening or the seats that it names change."""
    session.on_view(scope, handler)
    session.lobby.on_updates(scope, lambda updates: reading.is_news(updates) and handler())
    handler()


class EveningPanel:
    def __init__(self, scope: Scope, place: Js, session: Session, *, from_game: int) -> None:
        self._scope, self._session, self._from_game = scope, session, from_game
        self._panel = panel = clone("evening")
        self._rows: Rows[Standing] = Rows(find(panel, "rows"), "evening-row", _paint)
        self._opening = scope.child()
        place.append(panel)
        scope.defer(lambda: panel.remove())
        scope.listen(find(panel, "album"), "click", lambda _: self._open_album())
        scope.listen(find(panel, "count-again"), "click", self._count_again)
        on_evening(scope, session, once_a_frame(scope, self._refresh))

    def _refresh(self) -> None:
        session, panel, lobby = self._session, self._panel, self._session.lobby.replica
        is_due = len(reading.games(lobby)) >= self._from_game
        if not is_due and panel.hidden:
            return
        counted = reading.counted(lobby)
        pictures = len(reading.album(lobby, session.seats)) if is_due else 0
        panel.hidden = not (is_due and (counted or pictures))
        standings = [] if panel.hidden else reading.standings(counted, session.seats)
        self._rows.show({each.seat.id: each for each in standings})
        leaders = [isolated(each.seat.name) for each in standings if each.leads]
        key = "none" if not leaders else "one" if len(leaders) == 1 else "tie"
        names = ", ".join(leaders[:MOST_NAMED]) + "…" * (len(leaders) > MOST_NAMED)
        say(find(panel, "leader"), f"evening.leads.{key}", name=names)
        panel.setAttribute("data-value", len(counted))
        say(find(panel, "games"), "evening.games", count=len(counted))
        find(panel, "games").hidden = find(panel, "rows").hidden = not counted
        say(find(panel, "album"), "evening.album.open", pictures=pictures)
        find(panel, "album").hidden = not pictures
        find(panel, "count-again").hidden = not counted or session.me != session.view.owner

    def _count_again(self, _: Js) -> None:
        lobby = self._session.lobby
        command = CountAgain(max((game.index for game in reading.counted(lobby.replica)), default=0))
        confirm(self._scope, "evening.count-again", lambda: lobby.send(command))

    def _open_album(self) -> None:
        self._opening.close()
        self._opening = self._scope.child()
        self._opening.spawn(self._load_album(self._opening))

    async def _load_album(self, scope: Scope) -> None:
        """Not before it is wanted, since a room that plays only Fireworks paints no picture."""
        try:
            album = await bundles.load("game.web.gallery.album")
        except DownloadError:
            notice.show_error("download-failed", "error.download-failed", self._open_album)
        else:
            album.Album(scope, self._session)


def _paint(row: Js, standing: Standing) -> None:
    seat = standing.seat
    row.dataset.name = find(row, "who").textContent = seat.name
    row.style.setProperty("--seat", colour(seat.id))
    row.toggleAttribute("data-leads", standing.leads)
    find(row, "face").dataset.face = avatar(seat)
    for metal, count in zip(METALS, standing.medals, strict=True):
        row.setAttribute(f"data-{metal}", count)
        find(row, metal).hidden, find(row, metal).lastElementChild.textContent = not count, number(count)
