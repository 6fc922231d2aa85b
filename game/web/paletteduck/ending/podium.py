"""The end of a game: the podium, everyone's place, and the gallery."""

from game.core.paletteduck.commands import Practise, Strike
from game.core.paletteduck.results import Hard, hardest
from game.core.paletteduck.state import Phase
from game.web.gallery import Grid
from game.web.paletteduck.duck.team_scores import count_score
from game.web.paletteduck.ending import past_game
from game.web.paletteduck.ending.result_card import save_result_card
from game.web.paletteduck.play.scene import DuckSession, Scene, read_scene
from game.web.room import colour, show_evening
from game.web.shell import language
from game.web.shell.card import isolated
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope

STEPS = 3


class Podium:
    """Shows the finale for as long as the game is over."""

    def __init__(self, scope: Scope, root: Js, session: DuckSession) -> None:
        self._scope, self._session = scope, session
        self._place = find(root, "finale")
        self._finale: Finale | None = None

    def show(self, scene: Scene) -> None:
        is_over = scene.turn.phase is Phase.PODIUM
        self._place.hidden = not is_over
        if self._finale and (not is_over or self._finale.turn != scene.turn.id):
            self._finale.scope.close()
            self._finale = None
        if is_over:
            self._finale = self._finale or Finale(self._scope.child(), self._place, self._session, scene)
            self._finale.show(scene)


class Finale:
    def __init__(self, scope: Scope, place: Js, session: DuckSession, scene: Scene) -> None:
        self.scope, self.turn, self._session = scope, scene.turn.id, session
        self._panel = panel = clone("duck-podium")
        place.replaceChildren(panel)
        scope.defer(lambda: panel.remove())
        self._places: object = None
        scope.listen(find(panel, "again"), "click", lambda _: session.play_again())
        scope.listen(find(panel, "to-lobby"), "click", lambda _: session.back_to_lobby())
        if scene.team:
            count_score(scope, panel, scene.team, scene.standings.pictures)
        if session.solo:
            say(find(panel, "to-lobby"), "paletteduck.leave")
        show_evening(scope, find(panel, "evening"), session)
        self._gallery = Grid(
            scope,
            find(panel, "grid"),
            session.send,
            lambda turn: session.send(Strike(turn)),
        )
        scope.listen(find(panel, "save-card"), "click", self._save_card)
        self._hardest: list[Hard] = []
        scope.listen(find(panel, "save-results"), "click", lambda _: past_game.save(session))
        scope.listen(find(panel, "practise"), "click", self._practise)

    def show(self, scene: Scene) -> None:
        is_live = scene.turn.phase is Phase.PODIUM  # and not opened again from the lobby
        find(self._panel, "owner-buttons").hidden = not (is_live and scene.in_charge)
        find(self._panel, "others-note").hidden = not is_live or scene.in_charge
        find(self._panel, "save-results").hidden = self._session.solo or not scene.in_charge
        find(self._panel, "practise").hidden = not (is_live and scene.in_charge)
        self._show_places(scene)
        owed = find(self._panel, "owed")
        owed.hidden = not (scene.owed and scene.in_charge)
        say(
            owed, "classroom.owed", names=", ".join(isolated(scene.name(seat)) for seat in sorted(scene.owed))
        )
        find(self._panel, "unchecked").hidden = not any(
            e.unchecked for e in scene.gallery if e.turn in scene.pictures
        )
        find(self._panel, "gallery").hidden = not scene.pictures
        self._gallery.show(
            scene.pictures, scene.tallies, may_remove=scene.in_charge and not self._session.solo
        )
        if (words := hardest(scene.gallery)) != self._hardest:
            self._hardest = words
            find(self._panel, "hardest").hidden = not words or self._session.solo
            find(self._panel, "hard-words").replaceChildren(*map(_hard_word, words))

    def _show_places(self, scene: Scene) -> None:
        """Again whenever someone is renamed or removed."""
        panel, places = self._panel, scene.standings.places()
        if (named := [(*place, scene.name(place[1])) for place in places]) == self._places:
            return
        self._places, (key, winners) = named, scene.outcome
        say(find(panel, "winner"), key, name=winners)
        panel.toggleAttribute("data-won", bool(winners))
        steps = sum(bool(points) for _, _, points in places[:STEPS])
        find(panel, "steps").replaceChildren(*(_place(*place, scene) for place in places[:steps]))
        find(panel, "others").replaceChildren(*(_place(*place, scene) for place in places[steps:]))

    def _practise(self, _: Js) -> None:
        self._session.send(Practise(self.turn))
        self._session.play_again()

    def _save_card(self, _: Js) -> None:
        save_result_card(read_scene(self._session))


def _hard_word(hard: Hard) -> Js:
    row, code = clone("duck-hard-word"), language.current()
    row.dataset.value = find(row, "word").textContent = hard.wording.word_in(code)
    find(row, "meaning").textContent = hard.wording.meaning_in(code)
    say(find(row, "share"), "classroom.got-it", so_far=hard.got, of=hard.tried)
    return row


def _place(number: int, seat: int, points: int, scene: Scene) -> Js:
    row = clone("duck-place")
    row.dataset.place, row.dataset.points = number, points
    row.dataset.name = find(row, "who").textContent = scene.name(seat)
    row.style.setProperty("--seat", colour(seat))
    row.style.setProperty("--letters", max(map(_width, scene.name(seat).split()), default=1))
    find(row, "face").dataset.face = scene.face(seat)
    find(row, "place-number").textContent = number if points else "–"
    language.show_number(find(row, "total"), points)
    return row


def _width(word: str) -> float:
    """In Latin letters."""
    return sum(1 if letter < "ᄀ" else 1.7 for letter in word)
