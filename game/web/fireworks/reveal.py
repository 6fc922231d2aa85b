"""The final score, in four steps: each player's points, their sum, the multiplier, and the product."""

from collections.abc import Callable
from functools import partial

from game.core.fireworks.messages import Player
from game.core.fireworks.scoring import final_score, medals
from game.web.fireworks.hud import show_multiplier
from game.web.room import Session
from game.web.shell import storage
from game.web.shell.dom import Js, find, show_value
from game.web.shell.language import clone, say, text
from game.web.shell.notice import announce
from game.web.shell.scope import Scope

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
OPENING = 1.3
PER_PLAYER = 0.5
PER_STEP = 0.9


class Reveal:
    def __init__(
        self,
        scope: Scope,
        root: Js,
        session: Session,
        players: tuple[Player, ...],
        cue: Callable[[int], None],
    ) -> None:
        """`cue` is called with the number of each step as it is shown."""
        self._session, self._cue = session, cue
        self._points = [player.points for player in players]
        self._panel = panel = clone("fireworks-result")
        self._rows = [self._row(player) for player in players]
        self._best = _keep_best(final_score(self._points)) if session.solo else None
        root.append(panel)
        scope.defer(lambda: panel.remove())
        scope.listen(find(panel, "again"), "click", lambda _: session.play_again())
        scope.listen(find(panel, "leave"), "click", lambda _: session.back_to_lobby())
        say(find(panel, "leave"), "fireworks.leave" if session.solo else "fireworks.lobby")
        say(find(panel, "party-size"), "fireworks.party-of", count=len(players))
        session.on_view(scope, self._offer)
        self._offer()
        for index, row in enumerate(self._rows):
            scope.after(OPENING + index * PER_PLAYER, partial(self._uncover, row, 1))
        for index, step in enumerate((self._show_sum, self._show_multiplier, self._show_final), start=1):
            scope.after(OPENING + (len(players) - 1) * PER_PLAYER + index * PER_STEP, step)

    def _row(self, player: Player) -> Js:
        row = clone("fireworks-result-row")
        find(row, "name").textContent = self._session.name(player.seat)
        show_value(find(row, "own-points"), player.points, f"{player.points:,}")
        row.toggleAttribute("data-mine", player.seat == self._session.me)
        find(self._panel, "rows").append(row)
        return row

    def _offer(self) -> None:
        find(self._panel, "choices").hidden = not self._session.is_host
        find(self._panel, "host-chooses").hidden = self._session.is_host

    def _uncover(self, element: Js, step: int) -> None:
        element.classList.remove("covered")
        element.scrollIntoView(False)
        self._cue(step)

    def _show_sum(self) -> None:
        total = sum(self._points)
        show_value(find(self._panel, "party-score"), total, f"{total:,}")
        self._uncover(find(self._panel, "sum"), 2)

    def _show_multiplier(self) -> None:
        show_multiplier(find(self._panel, "multiplier"), len(self._points))
        self._uncover(find(self._panel, "times"), 3)

    def _show_final(self) -> None:
        score = final_score(self._points)
        show_value(find(self._panel, "final-score"), score, f"{score:,}")
        for row, medal in zip(self._rows, medals(self._points), strict=True):
            if medal:
                show_value(find(row, "medal"), medal, MEDALS[medal])
        # The medals go to the top, where a list that scrolls shows them.
        ranked = sorted(range(len(self._rows)), key=lambda index: -self._points[index])
        find(self._panel, "rows").append(*(self._rows[index] for index in ranked))
        find(self._panel, "rows").scrollTop = 0
        if self._best is not None:
            key = "fireworks.new-best" if score > self._best else "fireworks.best"
            say(find(self._panel, "best"), key, score=f"{self._best:,}")
        self._uncover(find(self._panel, "final"), 4)
        announce(text("fireworks.heard.final", score=score))
        # Not a button: a player who is still tapping Space must not start the next game by it.
        find(self._panel, "title").focus()


def _keep_best(score: int) -> int:
    """Returns the best before this game."""
    kept = storage.load("fireworks-best")
    best = kept if isinstance(kept, int) else 0
    if score > best:
        storage.save("fireworks-best", score)
    return best
