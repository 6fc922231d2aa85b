"""The text around the board: score, clock, the running sum, and the table for screen readers."""

from math import ceil

from game.core.fruitbox.board import Board, Point
from game.core.fruitbox.layout import Layout
from game.core.fruitbox.round import SECONDS
from game.web.shell.dom import Js, document, find, show_value

HURRY_SECONDS = 10


class Hud:
    def __init__(self, root: Js) -> None:
        self._score, self._time, self._sum = (find(root, name) for name in ("score", "time", "sum"))
        self._clock, self._table = find(root, "clock"), find(root, "digits")
        self._sum_style = self._sum.style
        self._rows = self._table.rows
        self._total: int | None = None
        self._seconds: int | None = None

    def show_score(self, score: int) -> None:
        show_value(self._score, score)

    def show_time(self, left: float) -> None:
        if (seconds := ceil(left)) == self._seconds:
            return
        self._seconds = seconds
        show_value(self._time, seconds)
        self._clock.style.setProperty("--left", str(seconds / SECONDS))
        self._clock.classList.toggle("hurry", seconds <= HURRY_SECONDS)

    def show_sum(self, total: int | None) -> None:
        """None while nothing is being dragged."""
        if total != self._total:
            show_value(self._sum, total or 0)
            if None in (total, self._total):
                self._sum.hidden = total is None
            self._total = total

    def place_sum(self, x: float, y: float) -> None:
        self._sum_style.transform = f"translate({int(x)}px,{int(y)}px)"

    def list_digits(self, layout: Layout, board: Board | None) -> None:
        self._table.replaceChildren()
        for line in layout.digits(board) if board else ():
            row = document.createElement("tr")
            row.innerHTML = "".join(f"<td>{digit or ''}</td>" for digit in line)
            self._table.append(row)

    def remove_digits(self, layout: Layout, corners: list[Point]) -> None:
        for x, y in corners:
            self._rows.item(round(y / layout.cell)).cells.item(round(x / layout.cell)).textContent = ""
