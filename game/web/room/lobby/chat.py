"""The lobby's chat."""

from game.core.room import Append, Chatter, Drop, Reset, Update
from game.core.room.lobby import CHAT, LINES_KEPT, Chat, ChatLine, WipeChat
from game.core.room.lobby_hint import is_cut_off
from game.web.room.session import Session
from game.web.room.widgets.avatars import avatar
from game.web.room.widgets.rows import colour
from game.web.room.widgets.typing_box import TypingBox
from game.web.shell import language, notice
from game.web.shell.clock import now
from game.web.shell.dom import Js, find, options, show_value, window
from game.web.shell.language import clone, number, say, text
from game.web.shell.scope import Scope

NOTE_SECONDS = 3.0
MOSTLY = 0.9  # of the chat in view, since the newest line is at its foot


class LobbyChat:
    def __init__(self, scope: Scope, container: Js, unread: Js, session: Session) -> None:
        self._scope, self._session, self._chatter = scope, session, Chatter()
        panel = clone("room-chat")
        container.append(panel)
        self._lines, self._note = find(panel, "lines"), find(panel, "note")
        self._noting = scope.child()
        self._box = TypingBox(scope, find(panel, "form"), self._send)
        self._silenced: frozenset[int] | None = None
        self._names: list[str] = []
        self._unsent = session.view.unsent
        self._unread = _Unread(scope, unread, self._lines.parentElement)
        self._wipe = find(panel, "clear-chat")
        scope.listen(self._wipe, "click", lambda _: session.lobby.send(WipeChat()))
        session.lobby.on_updates(scope, self._take)
        session.on_own_view(scope, self._follow_seats)
        session.on_view(scope, self._hand_back)
        self._follow_seats()

    def _hand_back(self) -> None:
        """Lines that never reached the room return to the box."""
        count, self._unsent = self._session.view.unsent - self._unsent, self._session.view.unsent
        if count > 0 and (lines := [s.text for s in self._session.unsent[-count:] if isinstance(s, Chat)]):
            self._box.field.value = " ".join([*lines, self._box.field.value]).strip()

    def _follow_seats(self) -> None:
        self._wipe.hidden = not self._session.in_charge or is_cut_off(self._session.view)
        if (names := [seat.name for seat in self._session.seats if seat.renamed]) != self._names:
            self._names = names
            self._show_all()
        silenced = frozenset(seat.id for seat in self._session.seats if seat.muted or seat.removed)
        if silenced == self._silenced:
            return
        self._silenced = silenced
        self._show_all()
        self._noting.close()
        muted = self._session.me in silenced
        self._box.field.disabled, self._note.hidden = muted, not muted
        say(self._note, "room.chat.muted")

    def _take(self, updates: list[Update]) -> None:
        if any(isinstance(u, Reset) or (isinstance(u, Drop) and u.key == CHAT) for u in updates):
            self._show_all()
            return
        for update in updates:
            if isinstance(update, Append) and isinstance(update.value, ChatLine) and self._add(update.value):
                notice.announce(f"{self._session.name(update.value.seat)}: {update.value.text}")
                self._unread.add()

    def _show_all(self) -> None:
        self._lines.replaceChildren()
        self._unread.clear()
        for line in self._session.lobby.replica.log(CHAT, ChatLine):
            self._add(line)

    def _add(self, line: ChatLine) -> bool:
        seat = next((seat for seat in self._session.seats if seat.id == line.seat), None)
        if not seat or seat.muted or seat.removed:
            return False
        row = clone("room-chat-line")
        row.setAttribute("data-name", seat.name)
        row.setAttribute("data-value", line.text)
        row.toggleAttribute("data-mine", seat.id == self._session.me)
        row.style.setProperty("--seat", colour(seat.id))
        find(row, "avatar").setAttribute("data-face", avatar(seat))
        find(row, "speaker").textContent, find(row, "said").textContent = seat.name, line.text
        self._lines.append(row)
        if self._lines.childElementCount > LINES_KEPT:
            self._lines.firstElementChild.remove()
        return True

    def _send(self, line: str) -> bool:
        if is_cut_off(self._session.view):
            return self._refuse("room.cut-off")
        if not self._chatter.allows(self._session.me, now()):
            return self._refuse("room.chat.too-fast")
        if self._session.refuses(line):
            return self._refuse("room.chat.rude")
        if not self._session.lobby.send(Chat(line, language.current())):
            return self._refuse("room.chat.not-sent")
        self._noting.close()
        self._lines.parentElement.scrollTop = 0  # the bottom, as its content is laid out from there
        return True

    def _refuse(self, key: str) -> bool:
        self._noting.close()
        self._noting = noting = self._scope.child()
        say(self._note, key)
        notice.announce(text(key))
        self._note.hidden = False
        noting.defer(lambda: self._note.setAttribute("hidden", ""))
        noting.after(NOTE_SECONDS, noting.close)
        return False


class _Unread:
    """A button that counts the lines which came while the chat was scrolled out of view, and leads there."""

    def __init__(self, scope: Scope, button: Js, lines: Js) -> None:
        self._button, self._count, self._in_view = button, 0, True
        observer = window.IntersectionObserver.new(scope.proxy(self._on_seen), options(threshold=MOSTLY))
        observer.observe(lines)
        scope.defer(lambda: observer.disconnect())
        scope.listen(button, "click", lambda _: lines.scrollIntoView(options(block="center")))

    def add(self) -> None:
        if not self._in_view:
            self._count += 1
            show_value(self._button, self._count, number(self._count))
            self._button.hidden = False

    def clear(self) -> None:
        self._count, self._button.hidden = 0, True

    def _on_seen(self, entries: Js, _: Js) -> None:
        self._in_view = entries.at(-1).intersectionRatio >= MOSTLY
        if self._in_view:
            self.clear()
