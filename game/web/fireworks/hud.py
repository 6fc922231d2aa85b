"""Everything round the box: the scores, whose turn it is, the seconds, the next firework and the chart."""

import json
from collections.abc import Callable
from typing import TypeVar

from game.core.fireworks.body import RADII
from game.core.fireworks.messages import TURN_SECONDS, Phase, State
from game.core.fireworks.playback import Playback
from game.core.fireworks.scoring import multiplier_percent
from game.core.fireworks.snapshot import Snapshot
from game.web.fireworks.sprites import icon
from game.web.room import PlayerList, Session
from game.web.shell.dom import Js, document, find, show_value
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope

T = TypeVar("T")

HURRY = 3
ICON_PIXELS = 144


def show_multiplier(element: Js, players: int) -> None:
    multiplier = f"{multiplier_percent(players) / 100:.2f}"
    show_value(element, multiplier, f"×{multiplier}")


def _as_image(canvas: Js) -> Js:
    """A canvas on the page is a layer of its own, which every frame pays for."""
    image = document.createElement("img")
    image.src, image.alt, image.draggable = canvas.toDataURL(), "", False
    return image


class Hud:
    """`show` is cheap to call often: it touches the page only for what has changed."""

    def __init__(self, scope: Scope, root: Js, session: Session) -> None:
        self._root, self._session = root, session
        self._players = None if session.solo else PlayerList(scope, find(root, "party"), session)
        self._score = clone("fireworks-score")
        self._total = find(self._score, "party-score")
        self._shown: dict[Callable[..., None], object] = {}
        self._icons = {size: icon(size, ICON_PIXELS) for size in RADII}
        self._chart = {size: _as_image(canvas) for size, canvas in self._icons.items()}
        self._next = find(root, "next").getContext("2d")
        self._next.canvas.width = self._next.canvas.height = ICON_PIXELS
        find(root, "chart").append(*self._chart.values())

    def show(self, playback: Playback, may_drop: bool) -> None:
        state = playback.state
        if state is None:
            return
        over = state.phase is Phase.OVER
        active = state.seat if state.phase in (Phase.AIMING, Phase.FALLING) else None
        points = {player.seat: player.points for player in playback.players}
        self._update(self._show_party_size, None if over else len(points))
        self._update(self._show_score, sum(points.values()))
        self._update(self._show_players, (points, active))
        self._update(self._show_status, self._status(state, playback.fall.warning))
        self._update(self._show_buttons, (active == self._session.me, may_drop))
        self._update(self._show_next, state.next)
        self._update(self._show_largest, max(state.largest, playback.fall.largest_made))
        self._update(self._show_turn, (state.turn, state.hand))
        self._update(self._show_pile, playback.snapshot)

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
        if state.seat != self._session.me:
            return "their-turn", self._session.name(state.seat)
        return "alone" if self._session.solo else "my-turn", ""

    def _show_status(self, status: tuple[str, str]) -> None:
        self._root.dataset.status = status[0]
        say(find(self._root, "status"), f"fireworks.status.{status[0]}", name=status[1])

    def _show_party_size(self, players: int | None) -> None:
        """With None the score leaves the page, since the reveal has it to tell."""
        if players is None:
            self._score.remove()
        else:
            find(self._root, "score").append(self._score)
            show_multiplier(find(self._score, "multiplier"), players)

    def _show_score(self, total: int) -> None:
        show_value(self._total, total, f"{total:,}")

    def _show_players(self, shown: tuple[dict[int, int], int | None]) -> None:
        if self._players:
            self._players.show(*shown)

    def _show_buttons(self, allowed: tuple[bool, bool]) -> None:
        find(self._root, "left").disabled = find(self._root, "right").disabled = not allowed[0]
        find(self._root, "drop").disabled = not allowed[1]

    def _show_next(self, size: int) -> None:
        self._next.canvas.dataset.value = size
        self._next.clearRect(0, 0, ICON_PIXELS, ICON_PIXELS)
        self._next.drawImage(self._icons[size], 0, 0)
        say(find(self._root, "next-size"), "fireworks.size", size=size)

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
