"""The end of a game: the podium, everyone's place, and the gallery."""

from game.core.paletteduck.state import Exhibit, Phase
from game.web.paletteduck.album import Album, file_name
from game.web.paletteduck.likes import Opinions
from game.web.paletteduck.scene import Scene
from game.web.room import Session, colour
from game.web.shell.dom import Js, find, show_value
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope

STEPS = 3


class Podium:
    def __init__(self, scope: Scope, root: Js, session: Session, album: Album) -> None:
        self._scope, self._session, self._album = scope, session, album
        self._place = find(root, "finale")
        self._open: Scope | None = None
        self._frames: dict[int, tuple[Js, Opinions]] = {}

    def show(self, scene: Scene) -> None:
        is_over = scene.turn.phase is Phase.PODIUM
        self._place.hidden = not is_over
        if self._open and not is_over:
            self._open.close()
            self._open, self._frames = None, {}
            self._place.replaceChildren()
            self._album.empty()
        elif is_over:
            self._open = self._open or self._build(scene)
            find(self._place, "host-buttons").hidden = not scene.is_host
            find(self._place, "guest-note").hidden = scene.is_host
            self._show_opinions(scene)

    def _build(self, scene: Scene) -> Scope:
        scope, panel = self._scope.child(), clone("duck-podium")
        self._place.replaceChildren(panel)
        places = scene.standings.places()
        winners = ", ".join(scene.name(seat) for place, seat, _ in places if place == 1)
        say(find(panel, "winner"), "paletteduck.winner", name=winners)
        for index, (place, seat, points) in enumerate(places):
            row = clone("duck-place")
            row.dataset.place, row.dataset.points = place, points
            row.dataset.name = find(row, "who").textContent = scene.name(seat)
            row.style.setProperty("--seat", colour(seat))
            find(row, "place-number").textContent = place
            show_value(find(row, "total"), points, f"{points:,}")
            find(panel, "steps" if index < STEPS else "others").append(row)
        find(panel, "gallery").hidden = not scene.gallery
        for exhibit in scene.gallery:
            find(panel, "frames").append(self._frame(scope, exhibit, scene))
        scope.listen(find(panel, "again"), "click", lambda _: self._session.play_again())
        scope.listen(find(panel, "to-lobby"), "click", lambda _: self._session.back_to_lobby())
        scope.spawn(self._album.hand_out(list(self._frames), self._hang))
        return scope

    def _frame(self, scope: Scope, exhibit: Exhibit, scene: Scene) -> Js:
        frame = clone("duck-exhibit")
        find(frame, "title").textContent = find(frame, "picture").alt = exhibit.word or "?"
        find(frame, "artist").textContent = scene.name(exhibit.drawer)
        find(frame, "download").download = file_name(exhibit.word)
        self._frames[exhibit.turn] = frame, Opinions(scope, find(frame, "verdicts"), self._session)
        return frame

    def _hang(self, turn: int, url: str) -> None:
        if url:
            frame = self._frames[turn][0]
            picture, link = find(frame, "picture"), find(frame, "download")
            picture.src = link.href = url
            picture.hidden = link.hidden = False

    def _show_opinions(self, scene: Scene) -> None:
        most = max((len(exhibit.likes) for exhibit in scene.gallery), default=0)
        for exhibit in scene.gallery:
            if exhibit.turn in self._frames:
                frame, opinions = self._frames[exhibit.turn]
                opinions.show(exhibit, scene)
                find(frame, "favourite").hidden = not 0 < most == len(exhibit.likes)
