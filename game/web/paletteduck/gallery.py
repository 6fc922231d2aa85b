"""A finished game's pictures in their frames, with likes and the best wrong guesses."""

from game.core.paletteduck.state import Exhibit, KeptPicture, kept_key
from game.web.paletteduck.album import file_name, paint_all
from game.web.paletteduck.likes import Likes
from game.web.paletteduck.scene import DuckSession, Scene
from game.web.shell.dom import Js, document, find
from game.web.shell.language import clone
from game.web.shell.saving import save_picture
from game.web.shell.scope import Scope


class Gallery:
    def __init__(self, scope: Scope, section: Js, session: DuckSession, scene: Scene) -> None:
        self._scope, self._session = scope, session
        self._frames: dict[int, tuple[Js, Likes]] = {}
        kept = (session.replica.state(kept_key(index), KeptPicture) for index in range(len(scene.gallery)))
        self._pictures = {picture.turn: picture for picture in kept if picture}
        section.hidden = not scene.gallery
        for exhibit in scene.gallery:
            find(section, "frames").append(self._frame(exhibit, scene))
        pictures = [self._pictures[turn] for turn in self._frames if turn in self._pictures]
        scope.spawn(paint_all(scope, pictures, self._hang))

    def show(self, scene: Scene) -> None:
        most = max((len(exhibit.likes) for exhibit in scene.gallery), default=0)
        for exhibit in scene.gallery:
            if exhibit.turn in self._frames:
                frame, likes = self._frames[exhibit.turn]
                likes.show(exhibit, scene)
                find(frame, "favourite").hidden = not 0 < most == len(exhibit.likes)
                _quote(find(frame, "guesses"), scene.wrong_guesses(exhibit))

    def _frame(self, exhibit: Exhibit, scene: Scene) -> Js:
        frame = clone("duck-exhibit")
        picture, name = find(frame, "picture"), file_name(exhibit.word)
        find(frame, "title").textContent = picture.alt = exhibit.word or "?"
        find(frame, "artist").textContent = scene.name(exhibit.drawer)
        find(frame, "not-kept").hidden = exhibit.turn in self._pictures
        self._scope.listen(
            find(frame, "download"), "click", lambda _: save_picture(self._scope, picture, name)
        )
        self._frames[exhibit.turn] = frame, Likes(self._scope, find(frame, "likes"), self._session)
        return frame

    def _hang(self, turn: int, url: str) -> None:
        frame = self._frames[turn][0]
        find(frame, "picture").src = url
        find(frame, "picture").hidden = find(frame, "download").hidden = False


def _quote(place: Js, guesses: tuple[str, ...]) -> None:
    if place.childElementCount != len(guesses):
        place.replaceChildren()
        for guess in guesses:
            bubble = document.createElement("bdi")
            bubble.textContent = guess
            place.append(bubble)
