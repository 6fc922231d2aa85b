"""Everything round the box: the scores, whose turn it is, the seconds, the next firework and the chart."""

import json
from collections.abc import Callable
from typing import TypeVar

from game.core.fireworks.messages import TURN_SECONDS, Phase, State
from game.core.fireworks.modes import TODAYS_DROPS, Mode
from game.core.fireworks.physics.body import RADII
from game.core.fireworks.physics.snapshot import Snapshot
from game.core.fireworks.playback import Playback
from game.core.fireworks.scoring import final_score, multiplier_percent
from game.web.fireworks.paint.icons import icon_url
from game.web.fireworks.paint.looks import when_digits_load
from game.web.room import PlayerList, Session
from game.web.shell import language
from game.web.shell.dom import Js, find, show_value
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope

T = TypeVar("T")

HURRY = 3
NOTE_SECONDS = 3.0


def show_multiplier(element: Js, players: int, starters: int) -> None:
    """A lone player has no bonus to be told of."""
    multiplier = multiplier_percent(starters) / 100
    if players > 1:
        language.show_number(element, multiplier, "×", decimals=2)
    else:
        show_value(element, f"{multiplier:.2f}", "")


class Hud:
    """`show` is cheap to call often: it touches the page only for what has changed."""

    def __init__(self, scope: Scope, root: Js, session: Session, mode: Mode) -> None:
        self._scope, self._root, self._session, self._mode = scope, root, session, mode
        self.best: int | None = None  # before this game, where scores are kept
        self._players = PlayerList(scope, find(root, "party"), session) if mode is Mode.TOGETHER else None
        self._score = find(root, "score")
        self._total: Js = None
        self._shown: dict[Callable[..., None], object] = {}
        self._note = scope.child()
        self._introduced = 0
        self._chart = dict(zip(RADII, find(root, "chart").children, strict=True))
        self._filling = scope.child()
        self._fill_chart(1)
        when_digits_load(scope, self._repaint)

    def show(self, playback: Playback, may_drop: bool) -> None:
        state = playback.state
        if state is None:
            return
        over = state.phase is Phase.OVER
        active = state.seat if state.phase in (Phase.AIMING, Phase.FALLING) else None
        points = {player.seat: player.points for player in playback.players}
        self._update(self._show_running_score, None if over else (len(points), state.starters))
        if not over:
            self._update(self._show_score, sum(points.values()))
        if self.best is not None:
            self._update(self._show_best, max(self.best, final_score(list(points.values()))))
        self._update(self._show_players, (points, active))
        self._update(self._show_status, self._status(state, playback.fall.warning))
        mine = active is not None and (self._session.solo or active == self._session.me)
        self._update(self._show_buttons, (mine, may_drop))
        self._update(self._show_next, state.upcoming or state.next)
        self._update(self._show_largest, max(state.largest, playback.fall.largest_made))
        if not over:
            self._update(self._introduce, state.largest)
        self._update(self._show_turn, (state.turn, state.hand))
        self._update(self._show_pile, playback.snapshot)

    def note(self, key: str) -> None:
        """A few words over the box, for a moment."""
        self._note.close()
        self._note, element = self._scope.child(), find(self._root, "box-note")
        say(element, key)
        element.hidden = False
        self._note.defer(lambda: element.setAttribute("hidden", ""))
        self._note.after(NOTE_SECONDS, self._note.close)

    def show_seconds(self, seconds: int | None) -> bool:
        """Says whether that is news. None stops the clock where it is."""
        return self._update(self._show_seconds, seconds)

    def _update(self, show: Callable[[T], None], value: T) -> bool:
        if show in self._shown and self._shown[show] == value:
            return False
        self._shown[show] = value
        show(value)
        return True

    def _status(self, state: State, warning: bool) -> tuple[str, str]:
        if state.phase in (Phase.OVER, Phase.WAITING):
            return state.phase.value, ""
        if warning:
            return "warning", ""
        if self._mode is Mode.TODAY:
            left = TODAYS_DROPS - state.turn + (not state.drop)
            # Until the first drop, it says how to make one.
            return (Mode.RELAXED.value, "") if left == TODAYS_DROPS else (Mode.TODAY.value, str(left))
        if self._mode is not Mode.TOGETHER:
            return self._mode.value, ""
        if self._session.solo or state.seat != self._session.me:
            return "their-turn", self._session.name(state.seat)
        return "my-turn", ""

    def _fill_chart(self, size: int) -> None:
        """One picture at a time, so that a slow device is not held up."""
        self._chart[size].querySelector("img").src = icon_url(size)
        if size + 1 in self._chart:
            self._filling.after(0.04, lambda: self._fill_chart(size + 1))

    def _repaint(self) -> None:
        icon_url.cache_clear()
        self._shown.pop(self._show_next, None)
        self._filling.close()
        self._filling = self._scope.child()
        self._fill_chart(1)

    def _show_status(self, status: tuple[str, str]) -> None:
        self._root.dataset.status = status[0]
        find(self._root, "status").translate = not status[1]
        say(find(self._root, "status"), f"fireworks.status.{status[0]}", name=status[1], left=status[1])

    def _show_running_score(self, party: tuple[int, int] | None) -> None:
        """With None the score leaves the page, since the reveal has it to tell."""
        self._shown.pop(self._show_score, None)
        self._score.replaceChildren()
        if party:
            self._score.append(clone("fireworks-score"))
            self._total = find(self._score, "party-score")
            show_multiplier(find(self._score, "multiplier"), *party)

    def _show_score(self, total: int) -> None:
        language.show_number(self._total, total)

    def _show_best(self, best: int) -> None:
        find(self._root, "record").hidden = False
        language.show_number(find(self._root, "best"), best)

    def _show_players(self, shown: tuple[dict[int, int], int | None]) -> None:
        if self._players:
            self._players.show(*shown)

    def _show_buttons(self, allowed: tuple[bool, bool]) -> None:
        find(self._root, "left").disabled = find(self._root, "right").disabled = not allowed[0]
        find(self._root, "drop").disabled = not allowed[1]

    def _show_next(self, size: int) -> None:
        image = find(self._root, "next")
        image.dataset.value, image.src = size, icon_url(size)
        say(find(self._root, "next-size"), "fireworks.size", size=size)

    def _introduce(self, largest: int) -> None:
        """By name, once the fall in which it was first made is over."""
        if 0 < self._introduced < largest:
            self.note(f"fireworks.meet.{largest}")
        self._introduced = largest

    def _show_largest(self, largest: int) -> None:
        for size, item in self._chart.items():
            item.toggleAttribute("data-made", size <= largest)

    def _show_turn(self, turn: tuple[int, int]) -> None:
        box = find(self._root, "box")
        box.dataset.turn, box.dataset.hand = turn

    def _show_pile(self, snapshot: Snapshot) -> None:
        find(self._root, "box").dataset.pile = json.dumps(snapshot.places())

    def _show_seconds(self, seconds: int | None) -> None:
        time = find(self._root, "time")
        time.toggleAttribute("data-stopped", seconds is None)
        time.toggleAttribute("data-hurry", seconds is not None and seconds <= HURRY)
        if seconds is not None:
            show_value(time, seconds)
            time.style.setProperty("--left", seconds / TURN_SECONDS)
