"""Beside the picture on a projector: who has it, and the five leaders."""

from game.core.paletteduck.state import Phase
from game.web.paletteduck.play.scene import Scene
from game.web.room import Rows, colour
from game.web.shell import language
from game.web.shell.dom import Js, find
from game.web.shell.language import say
from game.web.shell.scope import Scope

LEADERS = 5


class Board:
    def __init__(self, scope: Scope, root: Js) -> None:
        self._panel = find(root, "board")
        self._tally = find(self._panel, "tally")
        self._solvers: Rows[str] = Rows(find(self._panel, "solvers"), "duck-solver", _paint_solver)
        self._leaders: Rows[tuple[int, int, str, str, int]]
        self._leaders = Rows(find(self._panel, "leaders"), "duck-leader", _paint_leader)

    def show(self, scene: Scene) -> None:
        self._panel.hidden = not scene.projected
        if not scene.projected:
            return
        turn, sketching = scene.turn, scene.sketching
        if turn.phase in (Phase.SKETCHING, Phase.COLLECTING):
            key, seats, of = "classroom.done", sorted(scene.done), len(sketching.seats)
        else:
            key, seats, of = "classroom.got-it", [award.seat for award in turn.awards], len(turn.guessers)
        self._tally.hidden = not of
        say(self._tally, key, so_far=len(seats), of=of)
        self._tally.setAttribute("data-value", len(seats))
        self._solvers.show({seat: scene.name(seat) for seat in seats})
        best = [each for each in scene.standings.places()[:LEADERS] if each[2]]
        self._leaders.show(
            {seat: (seat, place, scene.face(seat), scene.name(seat), points) for place, seat, points in best}
        )


def _paint_solver(row: Js, name: str) -> None:
    row.firstElementChild.textContent = name


def _paint_leader(row: Js, look: tuple[int, int, str, str, int]) -> None:
    seat, place, face, name, points = look
    row.dataset.place = find(row, "place-number").textContent = place
    row.dataset.name = find(row, "who").textContent = name
    row.style.setProperty("--seat", colour(seat))
    find(row, "face").dataset.face = face
    language.show_number(find(row, "total"), points)
