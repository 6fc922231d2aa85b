"""The final score, in four steps: each player's points, their sum, the multiplier, and the product."""

from collections.abc import Callable
from functools import partial

from game.core.fireworks.messages import PILE, Player, State
from game.core.fireworks.physics.snapshot import Snapshot
from game.core.fireworks.scoring import final_score, medals
from game.web.fireworks.hud import show_multiplier
from game.web.fireworks.paint.icons import labelled_icon
from game.web.fireworks.result.picture import result_picture
from game.web.room import Session, show_evening
from game.web.shell import language
from game.web.shell.dom import Js, find, show_value
from game.web.shell.language import clone, say, text
from game.web.shell.notice import announce
from game.web.shell.saving import save_picture
from game.web.shell.scope import Scope

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
OPENING = 1.3
PER_PLAYER = 0.5
ALL_PLAYERS = 5.0  # at most, however many have come and gone
PER_STEP = 0.9


class Reveal:
    def __init__(
        self, scope: Scope, root: Js, session: Session, state: State, cue: Callable[[int], None]
    ) -> None:
        """`cue` is called with the number of each step as it is shown."""
        self._session, self._state, self._cue = session, state, cue
        self._points = [player.points for player in state.players]
        self._score = final_score(self._points, state.starters)
        self.card = card = clone("fireworks-result")
        self._rows = [self._row(player) for player in state.players]
        root.append(card)
        scope.defer(lambda: card.remove())
        scope.listen(find(card, "again"), "click", lambda _: session.play_again())
        scope.listen(find(card, "leave"), "click", lambda _: session.back_to_lobby())
        say(find(card, "leave"), "fireworks.leave" if session.solo else "fireworks.lobby")
        scope.listen(find(card, "save-card"), "click", lambda _: scope.spawn(self._save_picture(scope)))
        show_evening(scope, find(card, "evening"), session)
        self._is_told = False
        session.on_view(scope, self._follow_view)
        self._follow_view()
        if len(self._rows) > 1:
            self._tell_in_steps(scope)
        else:
            self._tell_at_once(scope)

    def _tell_in_steps(self, scope: Scope) -> None:
        key = "fireworks.started-with" if self._state.latecomers else "fireworks.party-of"
        say(find(self.card, "party-size"), key, count=self._state.starters)
        pause = min(PER_PLAYER, ALL_PLAYERS / len(self._rows))
        for index, row in enumerate(self._rows):
            scope.after(OPENING + index * pause, partial(self._uncover, row, 1))
        for index, step in enumerate((self._show_sum, self._show_multiplier, self._show_final), start=1):
            scope.after(OPENING + (len(self._rows) - 1) * pause + index * PER_STEP, step)

    def _tell_at_once(self, scope: Scope) -> None:
        """One player's points are the final score, so their largest firework stands in for the sums."""
        self.card.toggleAttribute("data-alone", True)
        find(self.card, "largest").append(labelled_icon(self._state.largest))
        show_value(find(self.card, "party-score"), self._points[0], "")
        show_multiplier(find(self.card, "multiplier"), 1, 1)
        scope.after(OPENING, self._show_final)

    def _row(self, player: Player) -> Js:
        row = clone("fireworks-result-row")
        language.show_number(find(row, "own-points"), player.points)
        row.toggleAttribute("data-mine", player.seat == self._session.me and not self._session.solo)
        find(self.card, "rows").append(row)
        return row

    def _ranks(self) -> list[tuple[int | None, str, int]]:
        """Each player's medal, name and points. Of one who was removed, only the points stay in the sum."""
        names = {seat.id: seat.name for seat in self._session.seats if not seat.removed}
        players = self._state.players
        won = medals([player.points if player.seat in names else 0 for player in players])
        return [
            (medal, names.get(player.seat, "–"), player.points)
            for medal, player in zip(won, players, strict=True)
        ]

    def _show_ranks(self) -> None:
        for row, (medal, name, _) in zip(self._rows, self._ranks(), strict=True):
            find(row, "name").textContent = name
            if self._is_told:
                show_value(find(row, "medal"), medal or "", MEDALS[medal] if medal else "")

    def _follow_view(self) -> None:
        session = self._session
        self._show_ranks()
        say(
            find(self.card, "title"),
            "fireworks.result.so-far" if session.view.cut_short else "fireworks.result",
        )
        find(self.card, "choices").hidden = not session.in_charge
        find(self.card, "who-chooses").hidden = session.in_charge
        say(
            find(self.card, "who-chooses"), "fireworks.who-chooses", name=session.name(session.view.in_charge)
        )

    async def _save_picture(self, scope: Scope) -> None:
        rows = [(MEDALS[medal] if medal else "", name, points) for medal, name, points in self._ranks()]
        ranked = sorted(rows, key=lambda row: -row[2]) if len(rows) > 1 else []
        pile = self._session.replica.state(PILE, Snapshot) or Snapshot()
        save_picture(scope, await result_picture(pile, self._score, ranked), f"fireworks-{self._score}.png")

    def _uncover(self, element: Js, step: int) -> None:
        element.classList.remove("covered")
        element.scrollIntoView(False)
        self._cue(step)

    def _show_sum(self) -> None:
        total = sum(self._points)
        language.show_number(find(self.card, "party-score"), total)
        self._uncover(find(self.card, "sum"), 2)

    def _show_multiplier(self) -> None:
        show_multiplier(find(self.card, "multiplier"), len(self._points), self._state.starters)
        self._uncover(find(self.card, "times"), 3)

    def _show_final(self) -> None:
        score = self._score
        language.show_number(find(self.card, "final-score"), score)
        self._is_told = True
        self._show_ranks()
        # The medals go to the top, where a list that scrolls shows them.
        ranked = sorted(range(len(self._rows)), key=lambda index: -self._points[index])
        find(self.card, "rows").append(*(self._rows[index] for index in ranked))
        find(self.card, "rows").scrollTop = 0
        find(self.card, "evening").classList.remove("covered")
        self._uncover(find(self.card, "final"), 4)
        announce(text("fireworks.heard.final", score=score))
        # Not a button: a player who is still tapping Space must not start the next game by it.
        find(self.card, "title").focus()
