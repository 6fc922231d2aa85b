"""The lobby: invite friends, get ready, choose the game and start it, and pass the time meanwhile."""

from game.core.room.lobby_hint import is_cut_off, leaving_question, what_next
from game.core.room.match import Presence, Seat
from game.core.room.view import Ready, Start, SwitchGame, Watch
from game.web.room.lobby.chat import LobbyChat
from game.web.room.lobby.computer_seat import offer_computer
from game.web.room.lobby.doodle_panel import open_doodles
from game.web.room.lobby.invite import Invite
from game.web.room.lobby.members import Members
from game.web.room.lobby.options import RoomOptions
from game.web.room.screens import HasSettings, Screens
from game.web.room.session import Session
from game.web.room.widgets.evening import EveningPanel
from game.web.room.widgets.leaving import ask_before_leaving
from game.web.room.widgets.reactions import Reactions
from game.web.room.widgets.rows import once_a_frame
from game.web.shell.dom import Js, asset, find, html
from game.web.shell.games import GAMES
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope


class Lobby:
    def __init__(self, scope: Scope, session: Session, screens: Screens, reactions: Reactions) -> None:
        self._scope, self._session, self._screens = scope, session, screens
        self._game = screens.GAME
        self._page = page = clone("room-lobby")
        say(find(page, "title"), f"games.{self._game.name}")
        say(find(page, "about"), f"home.{self._game.name}.about")
        Invite(scope, find(page, "invite"), session)
        Members(scope, find(page, "members"), session, "player")
        if self._game.computer:
            offer_computer(scope, find(page, "members"), session, self._game.max_players)
        RoomOptions(scope, find(page, "options"), session)
        EveningPanel(scope, find(page, "evening"), session, from_game=1)
        LobbyChat(scope, find(page, "chat"), find(page, "unread"), session)
        reactions.offer(scope, find(page, "chat"))
        open_doodles(scope, find(page, "doodles"), session)
        self._offer_games(scope)
        self._ready, self._watch, self._start = (
            find(page, name) for name in ("ready", "watch", "start-game")
        )
        scope.listen(self._ready, "click", lambda _: session.ask(Ready(not self._mine.ready)))
        scope.listen(self._watch, "click", lambda _: session.ask(Watch(not self._mine.watching)))
        scope.listen(self._start, "click", lambda _: session.ask(Start()))
        self._question: str | None = None
        self._asking = scope.child()
        session.on_own_view(scope, self._show_own_part)
        session.on_view(scope, once_a_frame(scope, self._show_everyone))
        self._show_own_part()
        self._show_everyone()

    @property
    def _mine(self) -> Seat:
        return next(seat for seat in self._session.seats if seat.id == self._session.me)

    def show(self, root: Js) -> None:
        root.replaceChildren(self._page)
        html.toggleAttribute("data-free-bar", True)
        self._scope.defer(lambda: html.removeAttribute("data-free-bar"))
        if isinstance(self._screens, HasSettings):
            self._screens.open_settings(self._scope, find(self._page, "settings-root"), self._session)

    def _offer_games(self, scope: Scope) -> None:
        def offer(name: str) -> None:
            choice = clone("room-game-choice")
            choice.setAttribute("data-testid", f"switch-{name}")
            choice.setAttribute("aria-pressed", "true" if name == self._game.name else "false")
            choice.querySelector("img").src = asset(f"art/card-{name}.svg")
            say(choice.querySelector("span"), f"games.{name}")
            scope.listen(choice, "click", lambda _: self._switch(name))
            find(self._page, "games").append(choice)

        for game in GAMES:
            if game.in_rooms:
                offer(game.route)

    def _switch(self, name: str) -> None:
        if name != self._game.name:
            self._session.ask(SwitchGame(name))

    def _show_own_part(self) -> None:
        session, view, mine = self._session, self._session.view, self._mine
        find(self._page, "setup").disabled = is_cut_off(view)
        self._ready.hidden = session.in_charge or not mine.player
        self._ready.setAttribute("aria-pressed", "true" if mine.ready else "false")
        say(self._ready, "room.ready.undo" if mine.ready else "room.ready")
        say(self._watch, "room.play" if mine.watching else "room.watch")
        self._start.hidden = not session.in_charge
        self._ready.disabled = self._watch.disabled = not session.connected
        find(self._page, "games").disabled = not session.in_charge
        self._page.toggleAttribute("data-in-charge", session.in_charge)
        find(self._page, "crowded").hidden = mine.player or mine.watching

    def _show_everyone(self) -> None:
        view = self._session.view
        self._guard_exits(leaving_question(view, self._game))
        self._start.disabled = not (view.can_start and self._session.connected)
        key, values = what_next(view, self._game)
        say(find(self._page, "lobby-hint"), key, **values)
        players = sum(seat.player and seat.presence is not Presence.GONE for seat in view.seats)
        say(find(self._page, "count"), "room.people.count", players=players, most=self._game.max_players)

    def _guard_exits(self, question: str | None) -> None:
        if question != self._question:
            self._asking.close()
            self._question, self._asking = question, self._scope.child()
            if question:
                ask_before_leaving(self._asking, question)
