"""Reactions, which float up from their sender's avatar on whatever screen the room is showing."""

from collections.abc import Callable
from itertools import cycle

from game.core.room import Chatter, Flash, Update
from game.core.room.lobby import Cheer, React
from game.core.room.lobby_hint import is_cut_off
from game.web.room.session import Session
from game.web.room.widgets.avatars import avatar
from game.web.room.widgets.dialogs import place_beside
from game.web.shell import frames, notice
from game.web.shell.clock import now
from game.web.shell.dom import Js, document, find, options, reduced_motion, window
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope

REACTIONS = {"like": "👍", "laugh": "😂", "wow": "😮", "clap": "👏", "love": "❤️", "party": "🎉"}
FACES = tuple(REACTIONS.values())
MOST_AFLOAT = 12
FLOAT_MILLISECONDS = 1300
DRIFTS = (-14, 10, -4, 18, 3)  # pixels sideways, so that a burst fans out
HIGHEST_START = 60  # pixels from the top of the window
NOTE_SECONDS = 2.5
TRAY_SECONDS = 5.0
LONGEST_WAIT = 6.0  # for the game's own motion to end, on a device that cannot show both
LOOK_EVERY = 0.25


class Reactions:
    """For a whole stay in a room. A game has them in its `PlayerList`, and in the room's menu."""

    def __init__(self, scope: Scope, root: Js, session: Session) -> None:
        self._scope, self._session, self._chatter = scope, session, Chatter()
        self._floats = _Floats(scope, root)
        self._waiting: dict[int, tuple[str, str]] = {}  # by seat, its avatar and its latest reaction
        self._tray = scope.child()
        self._tray.close()
        session.lobby.on_updates(scope, self._take)

    def offer(self, scope: Scope, container: Js, sent: Callable[[], object] = lambda: None) -> None:
        """Puts the row of buttons in `container`."""
        row = clone("room-reactions")
        note, noting = find(row, "note"), scope.child()

        def react(number: int) -> None:
            nonlocal noting
            noting.close()
            if not (refusal := self._send(number)):
                sent()
                return
            say(note, refusal)
            notice.announce(text(refusal))
            note.hidden, noting = False, scope.child()
            noting.defer(lambda: note.setAttribute("hidden", ""))
            noting.after(NOTE_SECONDS, noting.close)

        def add(number: int, name: str) -> None:
            button = clone("room-reaction")
            button.textContent = REACTIONS[name]
            button.setAttribute("data-value", name)
            button.setAttribute("data-t-label", f"room.reaction.{name}")
            button.setAttribute("aria-label", text(f"room.reaction.{name}"))
            scope.listen(button, "click", lambda _: react(number))
            note.before(button)

        for number, name in enumerate(REACTIONS):
            add(number, name)
        scope.listen(row, "mousedown", lambda event: event.preventDefault())  # the game keeps the keyboard
        container.append(row)

    def serve_lists(self, scope: Scope, stage: Js) -> None:
        """Makes the button of any `PlayerList` on the stage open the reactions beside it."""

        def on_click(event: Js) -> None:
            if not (button := event.target.closest("[data-ref=react]")):
                return
            if self._tray.closed:
                self._open_tray(scope, button, by_keyboard=event.detail == 0)
            else:
                self._tray.close()

        scope.listen(stage, "click", on_click)
        scope.listen(
            stage, "mousedown", lambda e: e.target.closest("[data-ref=react]") and e.preventDefault()
        )

    def _open_tray(self, owner: Scope, button: Js, by_keyboard: bool) -> None:
        self._tray = scope = owner.child()
        tray, idle = clone("room-tray"), scope.child()

        def stay_open() -> None:
            nonlocal idle
            idle.close()
            idle = scope.child()
            if not by_keyboard:
                idle.after(TRAY_SECONDS, scope.close)

        def close_if_outside(event: Js) -> None:
            if not (tray.contains(event.target) or button.contains(event.target)):
                scope.close()

        def on_key(event: Js) -> None:
            event.stopPropagation()  # or Space would work the game too
            if event.key == "Escape":
                scope.close()
                button.focus()

        self.offer(scope, tray, stay_open)
        document.body.append(tray)
        place_beside(tray, button)
        button.setAttribute("aria-expanded", "true")
        scope.defer(lambda: (tray.remove(), button.setAttribute("aria-expanded", "false")))
        scope.listen(document, "pointerdown", close_if_outside, capture=True)
        scope.listen(tray, "keydown", on_key)
        scope.listen(window, "resize", lambda _: place_beside(tray, button))
        if by_keyboard:
            tray.querySelector("button").focus()
        stay_open()

    def _send(self, number: int) -> str | None:
        """The phrase that says why it was not sent, if it was not."""
        session = self._session
        own = next((seat for seat in session.seats if seat.id == session.me), None)
        if not own or own.muted:
            return "room.chat.muted"
        if is_cut_off(session.view):
            return "room.cut-off"
        if not self._chatter.allows(session.me, now()):
            return "room.reaction.too-fast"
        session.lobby.send(React(number), passing=True)
        self._floats.launch(own.id, avatar(own), FACES[number])  # The host may hold it for a moment.
        return None

    def _take(self, updates: list[Update]) -> None:
        for update in updates:
            if isinstance(update, Flash) and isinstance(cheer := update.value, Cheer):
                me = self._session.me
                others = {seat.id: seat for seat in self._session.seats if seat.id != me and not seat.muted}
                for reacted in cheer.reactions[-MOST_AFLOAT:]:
                    if seat := others.get(reacted.seat):
                        self._show(seat.id, avatar(seat), FACES[reacted.reaction % len(FACES)])

    def _show(self, seat: int, sender: str, face: str) -> None:
        if not (self._waiting or frames.strained()):
            self._floats.launch(seat, sender, face)
            return
        if not self._waiting:
            self._show_when_calm(now() + LONGEST_WAIT)
        self._waiting[seat] = sender, face

    def _show_when_calm(self, latest: float) -> None:
        def look() -> None:
            if frames.strained() and now() < latest:
                self._show_when_calm(latest)
                return
            waiting, self._waiting = self._waiting, {}
            for seat, (sender, face) in waiting.items():
                self._floats.launch(seat, sender, face)

        self._scope.after(LOOK_EVERY, look)


class _Floats:
    """The browser animates a few reused elements by itself, so a reaction asks Python for no frame."""

    def __init__(self, scope: Scope, root: Js) -> None:
        self._root, layer = root, clone("room-floats")
        document.body.append(layer)
        scope.defer(lambda: layer.remove())
        floats = [clone("room-float") for _ in range(MOST_AFLOAT)]
        layer.append(*floats)
        self._floats, self._paths = cycle(floats), cycle(map(_path, DRIFTS))

    def launch(self, seat: int, sender: str, face: str) -> None:
        if document.hidden:
            return
        source = self._root.querySelector(f'[data-seat="{seat}"] > .avatar')
        at = source and source.getBoundingClientRect()
        x, y = (at.x + at.width / 2, at.y) if at else (0, 0)
        seen_x = min(max(x, 16), window.innerWidth - 16)
        seen_y = min(max(y, HIGHEST_START), window.innerHeight)
        in_view = abs(seen_x - x) < 16 and abs(seen_y - y) < HIGHEST_START
        element = next(self._floats)
        element.textContent = face if in_view else sender + face
        element.setAttribute("data-from", seat)
        element.style.cssText = f"left: {seen_x if in_view else max(seen_x, 40)}px; top: {seen_y}px"
        element.animate(next(self._paths), FLOAT_MILLISECONDS)


def _path(drift: int) -> Js:
    if reduced_motion():
        return options(opacity=[1, 1, 1, 0])
    stops = ((0, 0, 0.4), (0.3, -16, 1.15), (0.7, -34, 1), (1, -52, 1))
    moves = [f"translate({drift * share}px, {rise}px) scale({size})" for share, rise, size in stops]
    return options(transform=moves, opacity=[1, 1, 1, 0], easing="ease-out")
