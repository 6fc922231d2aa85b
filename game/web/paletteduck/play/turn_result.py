"""The end of a turn: everyone's points, with their arithmetic behind a tap."""

from dataclasses import replace
from fractions import Fraction

from game.core.paletteduck.scoring import INITIAL_COST, LETTER_COST
from game.core.paletteduck.state import Award, Exhibit, Phase, Turn
from game.web.paletteduck.duck.team_panel import team_result
from game.web.paletteduck.play.scene import Scene, title
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, say, show_number
from game.web.shell.scope import Scope


class Result:
    def __init__(self, scope: Scope, root: Js) -> None:
        self._panel = find(root, "turn-result")
        self._scene: Scene | None = None
        self._shown: tuple[int, list[str]] | None = None
        scope.listen(self._panel, "click", self._on_click)

    def show(self, scene: Scene) -> None:
        self._scene, turn = scene, scene.turn
        self._panel.hidden = is_hidden = turn.phase is not Phase.RESULT or scene.projected
        shown = None if is_hidden else (turn.id, [scene.name(seat) for seat in sorted(turn.knowers)])
        if shown != self._shown:  # A hidden result is emptied: it may name someone who is later removed.
            self._shown = shown
            self._panel.replaceChildren(*([_awards(scene)] if shown else []))

    def _on_click(self, event: Js) -> None:
        if self._scene and (button := event.target.closest("[data-ref=explain]")):
            explained = button.getAttribute("aria-expanded") == "false"
            self._panel.replaceChildren(_awards(self._scene, explained=explained))
            find(self._panel, "explain").focus()


class Recaps:
    """The chat's line for each word that has been drawn. Five seconds are short, so it opens to the sums."""

    def __init__(self, scope: Scope, lines: Js) -> None:
        self._scene: Scene | None = None
        self._turns: dict[int, Turn] = {}  # those of this game whose results this page has seen
        scope.listen(lines, "toggle", self._fill, capture=True)

    def due(self, scene: Scene) -> list[Exhibit]:
        self._scene, turn = scene, scene.turn
        if not scene.gallery:
            self._turns.clear()
        if turn.phase is Phase.RESULT:
            self._turns[turn.id] = turn
        return [each for each in scene.gallery if each.wording and each.turn > 0 and each.turn in scene.wall]

    def row(self, exhibit: Exhibit) -> Js:
        row = clone("duck-recap" if exhibit.turn in self._turns else "duck-plain-recap")
        row.dataset.turn = exhibit.turn
        say(find(row, "recap"), "paletteduck.recap", word=title(exhibit))
        return row

    def _fill(self, event: Js) -> None:
        row, scene = event.target, self._scene
        if not scene or not row.open or not row.hasAttribute("data-turn"):
            return
        if turn := self._turns.get(int(row.dataset.turn)):
            awards = tuple(award for award in turn.awards if scene.name(award.seat))
            sheet = _awards(replace(scene, turn=replace(turn, awards=awards)), explained=True)
            for element in sheet.querySelectorAll("*"):
                element.removeAttribute("data-testid")  # which name the result on show
            row.replaceChildren(row.firstElementChild, sheet)


def _awards(scene: Scene, *, explained: bool = False) -> Js:
    if scene.team:
        return team_result(scene)
    turn, sheet = scene.turn, clone("duck-awards")
    total = turn.gains.get(turn.drawer, 0)
    key = "paletteduck.result.drawer" if turn.awards else "paletteduck.result.nobody"
    counts = {"right": len(turn.awards), "guessers": len(turn.guessers)}
    say(find(sheet, "summary"), key, name=scene.name(turn.drawer) or "?", **counts)
    show_number(find(sheet, "drawer-points"), total, "+")
    find(sheet, "rows").append(*(_guesser_row(award, scene, explained) for award in turn.awards))
    sheet.toggleAttribute("data-scored", bool(turn.awards))
    sheet.toggleAttribute("data-explained", explained)
    if explained:
        find(sheet, "explain").setAttribute("aria-expanded", "true")
        find(sheet, "sums").append(*(_drawer_row(award) for award in turn.awards if not award.same_word))
    return sheet


def _guesser_row(award: Award, scene: Scene, explained: bool) -> Js:
    row, terms = clone("duck-award"), award.arithmetic
    row.dataset.name = find(row, "who").textContent = scene.name(award.seat)
    row.toggleAttribute("data-mine", award.seat == scene.me)
    show_number(find(row, "guesser-points"), terms.guesser_points, "+")
    if not explained:
        return row
    key = "classroom.same-word" if award.same_word else "paletteduck.sum.base"
    say(find(row, "base"), key, rank=terms.rank, points=terms.guesser_base)
    for name, count, cost in (
        ("initials", terms.initials, INITIAL_COST),
        ("letters", terms.letters, LETTER_COST),
    ):
        if count:
            say(find(row, name), f"paletteduck.sum.{name}", count=count, cost=cost)
    return row


def _drawer_row(award: Award) -> Js:
    row, terms = clone("duck-drawer-sum"), award.arithmetic
    say(
        row,
        "paletteduck.sum.drawer",
        rank=terms.rank,
        base=terms.drawer_base,
        crowd=_percent(terms.crowd_factor),
        hint=_percent(terms.hint_factor),
        easy=_percent(terms.easy_factor),
        sign="=" if terms.exact_award == terms.drawer_award else "≈",
        points=terms.drawer_award,
    )
    return row


def _percent(factor: Fraction) -> float:
    return float(factor * 100)
