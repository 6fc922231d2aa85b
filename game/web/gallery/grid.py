"""Pictures in their frames. Each opens, plays back and saves; in a room each can be liked and removed."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial

from game.core.gallery import Opinion, Picture, Rate, Tally
from game.web.gallery.images import Thumbnails
from game.web.gallery.likes import Likes
from game.web.gallery.saving import save_framed, save_sheet
from game.web.gallery.viewer import caption_chips, open_picture
from game.web.room import confirm
from game.web.shell.dom import Js, find
from game.web.shell.language import clone
from game.web.shell.scope import Scope


class Grid:
    """`remove` is given a picture's id, once its question has been answered."""

    def __init__(
        self,
        scope: Scope,
        place: Js,
        rate: Callable[[Rate], object] = lambda _: None,
        remove: Callable[[int], object] = lambda _: None,
    ) -> None:
        self._scope, self._rate, self._remove = scope, rate, remove
        self._grid, self._thumbnails = clone("gallery-grid"), Thumbnails(scope)
        self._frames: dict[int, Frame] = {}
        self._pictures: Mapping[int, Picture] = {}
        self._tallies: Mapping[int, Tally] = {}
        self._may_remove = self._is_building = False
        place.replaceChildren(self._grid)
        scope.listen(find(self._grid, "save-gallery"), "click", lambda _: save_sheet(self._whole()))

    def show(
        self,
        pictures: Mapping[int, Picture],
        tallies: Mapping[int, Tally] | None = None,
        *,
        may_remove: bool = False,
    ) -> None:
        """Both are by id. Call it on every change: it touches only the frames that differ."""
        self._pictures, self._tallies, self._may_remove = pictures, tallies or {}, may_remove
        find(self._grid, "save-gallery").hidden = not self._whole()
        for gone in self._frames.keys() - pictures.keys():
            self._frames.pop(gone).scope.close()
        most_likes = self._most_likes()
        for each in self._frames:
            self._fill(each, most_likes)
        if len(self._frames) < len(pictures) and not self._is_building:
            self._is_building = True
            self._scope.spawn(self._build())

    async def _build(self) -> None:
        """A frame at a time, so that a slow host goes on answering its room."""
        while (new := next((each for each in self._pictures if each not in self._frames), None)) is not None:
            rate, remove = partial(self._give_opinion, new), partial(self._remove, new)
            frame = self._frames[new] = Frame(self._scope.child(), self._thumbnails, rate, remove)
            find(self._grid, "frames").append(frame.element)
            self._fill(new, self._most_likes())
            await asyncio.sleep(0)
        self._is_building = False

    def _fill(self, picture: int, most_likes: int) -> None:
        tally = self._tallies.get(picture)
        is_favourite = tally is not None and 0 < most_likes == tally.likes
        self._frames[picture].show(self._pictures[picture], tally, is_favourite, self._may_remove)

    def _give_opinion(self, picture: int, opinion: Opinion) -> None:
        self._rate(Rate(picture, opinion))

    def _most_likes(self) -> int:
        return max((tally.likes for tally in self._tallies.values()), default=0)

    def _whole(self) -> list[Picture]:
        return [picture for picture in self._pictures.values() if picture.packed]


class Frame:
    """Its scope holds what has been opened from it, so a removed picture leaves the viewer too."""

    def __init__(
        self,
        scope: Scope,
        thumbnails: Thumbnails,
        rate: Callable[[Opinion], object],
        remove: Callable[[], object],
    ) -> None:
        self.scope, self.element, self._thumbnails = scope, clone("gallery-frame"), thumbnails
        self._picture = Picture("", "", "", b"")
        self._shown: object = None
        self._likes = Likes(scope, find(self.element, "likes"), rate)
        scope.defer(lambda: self.element.remove())
        scope.listen(find(self.element, "open"), "click", lambda _: open_picture(scope, self._picture))
        scope.listen(find(self.element, "download"), "click", lambda _: save_framed(self._picture))
        scope.listen(
            find(self.element, "strike"), "click", lambda _: confirm(scope, "gallery.remove", remove)
        )

    def show(self, picture: Picture, tally: Tally | None, is_favourite: bool, may_remove: bool) -> None:
        self._likes.show(tally)
        if (picture, is_favourite, may_remove) == self._shown:
            return
        frame, before = self.element, self._picture
        self._shown, self._picture = (picture, is_favourite, may_remove), picture
        find(frame, "title").textContent = find(frame, "picture").alt = picture.title or "?"
        find(frame, "artist").textContent = picture.artist
        find(frame, "guesses").replaceChildren(*caption_chips(picture))
        find(frame, "favourite").hidden, find(frame, "strike").hidden = not is_favourite, not may_remove
        find(frame, "not-kept").hidden = bool(picture.packed)
        find(frame, "open").disabled = find(frame, "download").hidden = not picture.packed
        if picture.packed and picture.packed != before.packed:
            self._thumbnails.fill(find(frame, "picture"), picture.packed)
