"""The pictures of all a room's games in one dialog, the latest game first."""

from itertools import groupby

from game.core.gallery import Picture
from game.core.room.evening import reading
from game.core.room.evening.records import Played, TakeOut
from game.web.gallery.grid import Grid
from game.web.room import Session, open_dialog
from game.web.room.widgets.evening import on_evening
from game.web.shell import language
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope

OPEN_AT_FIRST = 30  # pictures; a game that comes after so many is folded, and painted when it is opened


class Album:
    def __init__(self, owner: Scope, session: Session) -> None:
        self._scope, self._dialog = open_dialog(owner, "evening-album")
        self._session = session
        self._chapters: dict[int, Chapter] = {}
        language.on_change(self._scope, self._refresh)
        on_evening(self._scope, session, self._refresh)

    def _refresh(self) -> None:
        pictures, earlier = self._pictures(), 0
        games = reading.games(self._session.lobby.replica)
        for gone in self._chapters.keys() - pictures.keys():
            self._chapters.pop(gone).scope.close()
        for number, game in reversed([*enumerate(games, start=1)]):
            if own := pictures.get(game.index):
                if game.index not in self._chapters:
                    self._add(game, number, is_open=earlier < OPEN_AT_FIRST)
                self._chapters[game.index].show(own)
                earlier += len(own)
        if not pictures:
            self._scope.close()

    def _add(self, game: Played, number: int, *, is_open: bool) -> None:
        chapter = self._chapters[game.index] = Chapter(self._scope.child(), self._session, game, number)
        chapter.element.open = is_open
        if later := [index for index in self._chapters if index > game.index]:
            self._chapters[min(later)].element.after(chapter.element)
        else:
            find(self._dialog, "chapters").prepend(chapter.element)

    def _pictures(self) -> dict[int, dict[int, Picture]]:
        """By game, and then by their ids in it."""
        session, lobby, code = self._session, self._session.lobby.replica, language.current()
        games = {game.index: game for game in reading.games(lobby)}
        return {
            index: {
                each.label.id: Picture(
                    game.game,
                    each.label.title_in(code),
                    session.name(each.label.artist),
                    each.packed,
                    emblem=game.emblem,
                )
                for each in pasted
            }
            for index, pasted in groupby(reading.album(lobby, session.seats), lambda each: each.index)
            if (game := games.get(index))
        }


class Chapter:
    """One game's pictures."""

    def __init__(self, scope: Scope, session: Session, game: Played, number: int) -> None:
        self.scope, self._session = scope, session
        self.element: Js = clone("evening-chapter")
        self._pictures: dict[int, Picture] = {}
        self._grid = Grid(
            scope, find(self.element, "grid"), remove=lambda id_: session.lobby.send(TakeOut(game.index, id_))
        )
        say(find(self.element, "number"), "evening.album.game", number=number)
        say(find(self.element, "game"), f"games.{game.game}")
        scope.defer(lambda: self.element.remove())
        scope.listen(self.element, "toggle", lambda _: self.show(self._pictures))

    def show(self, pictures: dict[int, Picture]) -> None:
        self._pictures = pictures
        self._grid.show(pictures if self.element.open else {}, may_remove=self._session.in_charge)
