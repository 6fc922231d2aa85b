"""The end of a game: the podium, everyone's place, and the gallery."""

from game.core.paletteduck.state import Exhibit, KeptPicture, Phase, kept_key
from game.core.shell.best_scores import Score
from game.web.paletteduck.album import file_name, paint_all
from game.web.paletteduck.likes import Likes
from game.web.paletteduck.scene import DuckSession, Scene
from game.web.room import colour
from game.web.shell.best_scores import BestScores, score_table
from game.web.shell.clock import moment
from game.web.shell.dom import Js, find, show_value
from game.web.shell.language import clone, say
from game.web.shell.saving import save_picture
from game.web.shell.scope import Scope

STEPS = 3


class Podium:
    def __init__(self, scope: Scope, root: Js, session: DuckSession) -> None:
        self._scope, self._session = scope, session
        self._place = find(root, "finale")
        self._open: Scope | None = None
        self._frames: dict[int, tuple[Js, Likes]] = {}

    def show(self, scene: Scene) -> None:
        is_over = scene.turn.phase is Phase.PODIUM
        self._place.hidden = not is_over
        if self._open and not is_over:
            self._open.close()
            self._open, self._frames = None, {}
            self._place.replaceChildren()
        elif is_over:
            self._open = self._open or self._build(scene)
            find(self._place, "owner-buttons").hidden = not scene.in_charge
            find(self._place, "others-note").hidden = scene.in_charge
            find(self._place, "cut-short").hidden = not self._session.view.cut_short
            self._show_likes(scene)

    def _build(self, scene: Scene) -> Scope:
        scope, panel = self._scope.child(), clone("duck-podium")
        self._place.replaceChildren(panel)
        key, winners = scene.outcome
        say(find(panel, "winner"), key, name=winners)
        panel.toggleAttribute("data-won", bool(winners))
        for index, (place, seat, points) in enumerate(scene.standings.places()):
            row = clone("duck-place")
            row.dataset.place, row.dataset.points = place, points
            row.dataset.name = find(row, "who").textContent = scene.name(seat)
            row.style.setProperty("--seat", colour(seat))
            find(row, "place-number").textContent = place if points else "–"
            show_value(find(row, "total"), points, f"{points:,}")
            find(panel, "steps" if index < STEPS and points else "others").append(row)
        find(panel, "gallery").hidden = not scene.gallery
        for exhibit in scene.gallery:
            find(panel, "frames").append(self._frame(scope, exhibit, scene))
        scope.listen(find(panel, "again"), "click", lambda _: self._session.play_again())
        scope.listen(find(panel, "to-lobby"), "click", lambda _: self._session.back_to_lobby())
        if self._session.solo:
            self._count_score(scope, panel, scene.standings.points.get(scene.me, 0))
        self._hang_pictures(scope, scene)
        return scope

    def _count_score(self, scope: Scope, panel: Js, points: int) -> None:
        best, score = BestScores("paletteduck"), Score(points, moment().wall)
        best.add(score)
        find(panel, "scores").append(score_table(scope, best.load(), latest=score))
        say(find(panel, "to-lobby"), "paletteduck.leave")

    def _hang_pictures(self, scope: Scope, scene: Scene) -> None:
        replica = self._session.replica
        kept = [replica.state(kept_key(index), KeptPicture) for index in range(len(scene.gallery))]
        pictures = [picture for picture in kept if picture and picture.turn in self._frames]
        for turn in self._frames.keys() - {picture.turn for picture in pictures}:
            find(self._frames[turn][0], "not-kept").hidden = False
        scope.spawn(paint_all(scope, pictures, self._hang))

    def _frame(self, scope: Scope, exhibit: Exhibit, scene: Scene) -> Js:
        frame = clone("duck-exhibit")
        picture, name = find(frame, "picture"), file_name(exhibit.word)
        find(frame, "title").textContent = picture.alt = exhibit.word or "?"
        find(frame, "artist").textContent = scene.name(exhibit.drawer)
        scope.listen(find(frame, "download"), "click", lambda _: save_picture(scope, picture, name))
        self._frames[exhibit.turn] = frame, Likes(scope, find(frame, "likes"), self._session)
        return frame

    def _hang(self, turn: int, url: str) -> None:
        frame = self._frames[turn][0]
        find(frame, "picture").src = url
        find(frame, "picture").hidden = find(frame, "download").hidden = False

    def _show_likes(self, scene: Scene) -> None:
        most = max((len(exhibit.likes) for exhibit in scene.gallery), default=0)
        for exhibit in scene.gallery:
            if exhibit.turn in self._frames:
                frame, likes = self._frames[exhibit.turn]
                likes.show(exhibit, scene)
                find(frame, "favourite").hidden = not 0 < most == len(exhibit.likes)
