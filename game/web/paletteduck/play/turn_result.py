"""The end of a turn: every award with its arithmetic."""

from collections.abc import Callable
from fractions import Fraction

from game.core.paletteduck.scoring import INITIAL_COST, LETTER_COST
from game.core.paletteduck.state import Award, Phase
from game.web.paletteduck.duck.team_panel import team_result
from game.web.paletteduck.play.scene import Scene
from game.web.shell.dom import Js, find, show_value
from game.web.shell.language import clone, number, say


def percent(factor: Fraction) -> str:
    return f"{float(factor * 100):g}"


class Result:
    """Five seconds are short for twenty sums, so `keep` is given a copy that can be opened later."""

    def __init__(self, root: Js, keep: Callable[[Js], object]) -> None:
        self._panel, self._keep = find(root, "turn-result"), keep
        self._shown: tuple[int, str, list[str]] | None = None
        self._copy: Js = None

    def show(self, scene: Scene) -> None:
        turn = scene.turn
        self._panel.hidden = is_hidden = turn.phase is not Phase.RESULT or scene.projected
        if is_hidden:
            self._forget(turn.id)
            return
        shown = turn.id, turn.word, [scene.name(seat) for seat in sorted(turn.knowers)]
        if shown == self._shown:
            return
        if self._shown and self._shown[0] == turn.id:  # A name has changed, or the word has come late.
            self._copy.remove()
        self._shown = shown
        awards = team_result(scene) if scene.team else _awards(scene)
        self._panel.replaceChildren(awards)
        self._copy = clone("duck-recap")
        say(find(self._copy, "recap"), "paletteduck.recap", word=scene.word or "?")
        self._copy.append(awards.cloneNode(True))
        for element in self._copy.querySelectorAll("*"):
            element.removeAttribute("data-testid")  # which name the result on show
        self._keep(self._copy)

    def _forget(self, turn: int) -> None:
        """A past result may name someone who has since been renamed or removed."""
        if self._shown and self._shown[0] != turn:
            self._shown = None
            self._panel.replaceChildren()


def _awards(scene: Scene) -> Js:
    turn, sheet = scene.turn, clone("duck-awards")
    total = turn.gains.get(turn.drawer, 0)
    key = "paletteduck.result.drawer" if turn.awards else "paletteduck.result.nobody"
    counts = {"right": len(turn.awards), "guessers": len(turn.guessers)}
    say(find(sheet, "summary"), key, name=scene.name(turn.drawer) or "?", **counts)
    show_value(find(sheet, "drawer-points"), total, f"+{number(total)}")
    sheet.toggleAttribute("data-drawer-first", scene.my_turn)
    find(sheet, "rows").append(*(_guesser_row(award, scene) for award in turn.awards))
    find(sheet, "sums").append(*(_drawer_row(award) for award in turn.awards if not award.same_word))
    return sheet


def _guesser_row(award: Award, scene: Scene) -> Js:
    row, terms = clone("duck-award"), award.arithmetic
    row.dataset.name = find(row, "who").textContent = scene.name(award.seat)
    row.toggleAttribute("data-mine", award.seat == scene.me)
    show_value(find(row, "guesser-points"), terms.guesser_points, f"+{number(terms.guesser_points)}")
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
        crowd=percent(terms.crowd_factor),
        hint=percent(terms.hint_factor),
        easy=percent(terms.easy_factor),
        sign="=" if terms.exact_award == terms.drawer_award else "≈",
        points=terms.drawer_award,
    )
    return row
