"""The strip above the screen that tells of trouble, of what has happened to this person, and of others.

The screen makes way for it, so it covers nothing.
"""

from game.core.room.match import Game
from game.core.room.news import Notice, Topic, news, notices, trouble
from game.core.room.view import Status, View, VoteOut
from game.web.room.connection.check_dialog import open_check
from game.web.room.session import Session
from game.web.shell import notice
from game.web.shell.dom import Js, document, find, html
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope

NEWS_SECONDS = 4.0
NOTICE_SECONDS = 10.0
ON_THE_LIST = ("joined", "away", "back")  # during a game the list of players shows these well enough


class News:
    def __init__(self, scope: Scope, session: Session, nickname: str = "") -> None:
        self._scope, self._session = scope, session
        self._strip = strip = clone("room-news")
        document.body.append(strip)
        scope.defer(lambda: strip.remove())
        _make_way(scope, strip)
        _Trouble(scope, find(strip, "trouble"), session)
        self.notices = Notices(scope, find(strip, "notice"), session, nickname)
        self._before, self._showing = session.view, scope.child()
        session.on_view(scope, self._refresh)

    def _refresh(self) -> None:
        view = self._session.view
        self._strip.toggleAttribute("data-playing", view.playing)
        if view.status is not Status.CONNECTED:
            return
        for item in news(self._before, view):
            # The name may be why they were removed.
            is_public = view.classroom or html.hasAttribute("data-projector")
            key = f"room.news.{'removed.unnamed' if item.kind == 'removed' and is_public else item.kind}"
            notice.announce(text(key, name=item.name))
            if not (view.playing and item.kind in ON_THE_LIST):
                self._tell(item.kind, key, item.name)
        self._before = view

    def _tell(self, kind: str, key: str, name: str) -> None:
        line = find(self._strip, "news")
        self._showing.close()
        self._showing = showing = self._scope.child()
        say(line, key, name=name)
        line.setAttribute("data-value", kind)
        line.hidden = False
        html.setAttribute("data-news", "")
        showing.defer(lambda: (line.setAttribute("hidden", ""), html.removeAttribute("data-news")))
        showing.after(NEWS_SECONDS, showing.close)


class Notices:
    """One at a time, the newest first, so that a lasting one hides no other.

    The next shows when this one is dismissed, has had its time, or is no longer true.
    """

    def __init__(self, scope: Scope, line: Js, session: Session, nickname: str) -> None:
        self._scope, self._line, self._session, self._nickname = scope, line, session, nickname
        self._game: Game | None = None
        self._before: View | None = None
        self._due: dict[Topic, Notice | None] = {}
        self._shown: Notice | None = None
        self._showing = scope.child()
        session.on_view(scope, self._refresh)

    def follow(self, game: Game) -> None:
        """Why someone has no place depends on the game's rules, so nothing is said until they are here."""
        self._game = game
        self._refresh()

    def _refresh(self) -> None:
        view = self._session.view
        if self._game and self._game.name == view.game and view.status is Status.CONNECTED:
            new = notices(self._before, view, self._game, self._nickname)
            older = {topic: due for topic, due in self._due.items() if topic not in new}
            self._due = {topic: new[topic] for topic in Topic if topic in new} | older
            self._before = view
            self._show_first()

    def _show_first(self) -> None:
        topic = next((topic for topic, due in self._due.items() if due), None)
        first = self._due[topic] if topic else None
        if first == self._shown:
            return
        self._showing.close()
        self._shown, self._showing, self._line.hidden = first, self._scope.child(), first is None
        if topic and first:
            self._show(topic, first)

    def _show(self, topic: Topic, shown: Notice) -> None:
        def dismiss(_: Js = None) -> None:
            self._due[topic] = None
            self._show_first()

        def act(_: Js) -> None:
            dismiss()
            if shown.remedy:
                self._session.ask(shown.remedy)

        key, remedy = f"room.notice.{shown.kind}", find(self._line, "remedy")
        self._line.setAttribute("data-value", shown.kind)
        say(find(self._line, "words"), key, name=shown.name)
        notice.announce(text(key, name=shown.name))
        remedy.hidden = shown.remedy is None
        say(remedy, "room.vote" if isinstance(shown.remedy, VoteOut) else "room.play.short")
        self._showing.listen(remedy, "click", act)
        self._showing.listen(find(self._line, "close"), "click", dismiss)
        if not shown.lasting:
            self._showing.every(NOTICE_SECONDS, lambda: None if document.hidden else dismiss())


class _Trouble:
    def __init__(self, scope: Scope, line: Js, session: Session) -> None:
        self._line, self._session = line, session
        self._kind: str | None = None

        def check(event: Js) -> None:
            event.preventDefault()
            open_check(scope)

        scope.listen(find(line, "check"), "click", check)
        scope.listen(find(line, "close"), "click", lambda _: line.setAttribute("hidden", ""))
        session.on_view(scope, self._refresh)

    def _refresh(self) -> None:
        view = self._session.view
        kind = trouble(view)
        if kind == self._kind:
            return
        self._kind, self._line.hidden = kind, kind is None
        self._line.setAttribute("data-value", kind or "")
        find(self._line, "close").hidden = kind != "no-broker"  # play goes on, perhaps for a whole evening
        # A host is not looking for anyone: it is the others who have gone quiet.
        key = f"room.status.{'cut-off' if kind == 'reconnecting' and view.me == view.host else kind}"
        if kind:
            say(find(self._line, "words"), key)
        notice.announce(text(key if kind else "room.news.reconnected"))


def _make_way(scope: Scope, strip: Js) -> None:
    """Adds the strip's height to the top safe area, but not under a finger, whose stroke would jump."""
    pressed, height = False, 0

    def fit() -> None:
        nonlocal height
        if not pressed and strip.offsetHeight != height:
            height = strip.offsetHeight
            html.style.setProperty("--strip", f"{height}px")

    def press(_: Js) -> None:
        nonlocal pressed
        pressed = True

    def release(_: Js) -> None:
        nonlocal pressed
        pressed = False
        scope.after(0, fit)  # after the click, which a tap aims only now

    scope.on_resize(strip, fit)
    scope.listen(document, "pointerdown", press, capture=True)
    for kind in ("pointerup", "pointercancel"):
        scope.listen(document, kind, release, capture=True)
    scope.defer(lambda: html.style.removeProperty("--strip"))
