"""A finished game's pictures in their frames, with likes and the best wrong guesses."""

import asyncio
from functools import partial

from game.core.paletteduck.commands import Strike
from game.core.paletteduck.packing import unpack
from game.core.paletteduck.state import Exhibit, KeptPicture, kept_key
from game.web.paletteduck.ending.album import paint_all
from game.web.paletteduck.ending.artwork import Artwork, save_framed, save_sheet
from game.web.paletteduck.ending.viewer import open_picture
from game.web.paletteduck.play.likes import Likes
from game.web.paletteduck.play.scene import DuckSession, Scene, title
from game.web.room import confirm
from game.web.shell.dom import Js, document, find
from game.web.shell.language import clone
from game.web.shell.scope import Scope


class Gallery:
    def __init__(self, scope: Scope, section: Js, session: DuckSession, scene: Scene) -> None:
        self._scope, self._session, self._scene = scope, session, scene
        self._frames: dict[int, tuple[Js, Likes]] = {}
        self._scopes: dict[int, Scope] = {}  # of each frame, and of what has been opened from it
        self._shown: dict[int, object] = {}  # what each frame was last filled from
        kept = (session.replica.state(kept_key(index), KeptPicture) for index in range(len(scene.gallery)))
        self.pictures = {picture.turn: picture for picture in kept if picture}
        section.hidden = not scene.gallery
        find(section, "save-gallery").hidden = not self._exhibits()
        scope.listen(find(section, "save-gallery"), "click", self._save_sheet)
        scope.spawn(self._put_up(find(section, "frames")))

    def show(self, scene: Scene) -> None:
        self._scene = scene
        most = _most_likes(scene)
        for exhibit in scene.gallery:
            if exhibit.turn in self._frames and exhibit.struck:
                self._scopes.pop(exhibit.turn).close()
                self._frames.pop(exhibit.turn)[0].remove()
            elif exhibit.turn in self._frames:
                self._fill(exhibit, most)

    def favourites(self) -> list[tuple[str, Js]]:
        """The words and images of the pictures that are ready, the most liked first."""
        framed = (exhibit for exhibit in self._exhibits() if exhibit.turn in self._frames)
        exhibits = sorted(framed, key=lambda exhibit: -len(exhibit.likes))
        images = ((title(exhibit), find(self._frames[exhibit.turn][0], "picture")) for exhibit in exhibits)
        return [(word, image) for word, image in images if image.naturalWidth]

    async def _put_up(self, wall: Js) -> None:
        """A frame at a time: a class's frames, all at once, would keep a slow host from its guests."""
        for turn in [exhibit.turn for exhibit in self._scene.gallery]:
            if exhibit := next((e for e in self._scene.gallery if e.turn == turn and not e.struck), None):
                wall.append(self._frame(exhibit, self._scene))
                self._fill(exhibit, _most_likes(self._scene))
                await asyncio.sleep(0)
        await paint_all(self._scope, [self.pictures[each.turn] for each in self._exhibits()], self._hang)

    def _fill(self, exhibit: Exhibit, most_likes: int) -> None:
        is_favourite = 0 < most_likes == len(exhibit.likes)
        scene, guesses = self._scene, self._scene.wrong_guesses(exhibit)
        shown = exhibit, is_favourite, guesses, scene.in_charge, scene.settings.dislikes
        if shown != self._shown.get(exhibit.turn):
            self._shown[exhibit.turn] = shown
            frame, likes = self._frames[exhibit.turn]
            find(frame, "strike").hidden = not scene.in_charge or self._session.solo
            likes.show(exhibit, scene)
            find(frame, "favourite").hidden = not is_favourite
            _quote(find(frame, "guesses"), guesses)

    def _frame(self, exhibit: Exhibit, scene: Scene) -> Js:
        scope, frame = self._scope.child(), clone("duck-exhibit")
        self._scopes[exhibit.turn] = scope
        strike = partial(confirm, scope, "classroom.strike", lambda: self._session.send(Strike(exhibit.turn)))
        scope.listen(find(frame, "strike"), "click", lambda _: strike())
        find(frame, "title").textContent = find(frame, "picture").alt = title(exhibit) or "?"
        find(frame, "artist").textContent = scene.name(exhibit.drawer)
        is_kept = find(frame, "not-kept").hidden = exhibit.turn in self.pictures
        find(frame, "open").disabled = find(frame, "download").hidden = not is_kept
        scope.listen(find(frame, "open"), "click", lambda _: open_picture(scope, self._artwork(exhibit)))
        scope.listen(find(frame, "download"), "click", lambda _: save_framed(scope, self._artwork(exhibit)))
        self._frames[exhibit.turn] = frame, Likes(scope, find(frame, "likes"), self._session)
        return frame

    def _exhibits(self) -> list[Exhibit]:
        return [each for each in self._scene.gallery if each.turn in self.pictures and not each.struck]

    def _artwork(self, exhibit: Exhibit) -> Artwork:
        return self._scene.artwork(exhibit, unpack(self.pictures[exhibit.turn].packed))

    def _save_sheet(self, _: Js) -> None:
        save_sheet(self._scope, map(self._artwork, self._exhibits()))

    def _hang(self, turn: int, url: str) -> None:
        if turn in self._frames:
            picture = find(self._frames[turn][0], "picture")
            picture.src, picture.hidden = url, False


def _most_likes(scene: Scene) -> int:
    return max((len(exhibit.likes) for exhibit in scene.gallery), default=0)


def _quote(place: Js, guesses: tuple[str, ...]) -> None:
    if place.childElementCount != len(guesses):
        place.replaceChildren()
        for guess in guesses:
            bubble = document.createElement("bdi")
            bubble.textContent = guess
            place.append(bubble)
