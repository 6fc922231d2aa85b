"""Keeps a table of best scores in this browser, and shows it."""

from collections.abc import Callable, Sequence

from game.core.shell.best_scores import Score, read_scores, with_score
from game.web.shell import language, notice, storage
from game.web.shell.dom import Js, find, html, options, window
from game.web.shell.scope import Scope


class BestScores:
    def __init__(self, name: str, earlier: Score | None = None) -> None:
        """`earlier` is a score that was kept before there was a table. It is listed among the rest."""
        self._key, self._earlier = f"scores.{name}", earlier

    def load(self) -> list[Score]:
        """The best first."""
        scores = read_scores(storage.load(self._key))
        return with_score(scores, self._earlier) if self._earlier else scores

    def best(self) -> int:
        return max((score.points for score in self.load()), default=0)

    def add(self, score: Score) -> int | None:
        """Returns its place, from 1, if it is among the best."""
        scores = with_score(self.load(), score)
        if not storage.save(self._key, scores):
            notice.show_briefly("not-kept", "saved.no-scores")
        return scores.index(score) + 1 if score in scores else None


def score_table(
    scope: Scope,
    scores: Sequence[Score],
    show_detail: Callable[[Js, int], object] | None = None,
    latest: Score | None = None,
) -> Js:
    """An element to put on the page. `show_detail` fills a row's cell, and `latest` is marked."""
    table = language.clone("best-scores")
    find(table, "no-scores").hidden = bool(scores)
    dates = []
    for score in scores:
        row = language.clone("best-score")
        language.show_number(find(row, "best-points"), score.points)
        row.setAttribute("aria-current", "true" if score == latest else "false")
        if show_detail:
            show_detail(find(row, "best-detail"), score.detail)
        if score.began:
            dates.append((find(row, "best-date"), window.Date.new(score.began * 1000)))
        find(table, "best-rows").append(row)

    def write_dates() -> None:
        for cell, date in dates:
            cell.textContent = date.toLocaleDateString(html.lang, options(dateStyle="medium"))

    write_dates()
    language.on_change(scope, write_dates)
    return table
