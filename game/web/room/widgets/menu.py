"""The room during a game, behind a button that takes the place of the one for home."""

from game.core.room.lobby_hint import is_cut_off
from game.core.room.view import Watch
from game.web.room.lobby.invite import Invite
from game.web.room.lobby.members import Members
from game.web.room.lobby.options import RoomOptions
from game.web.room.session import Session
from game.web.room.widgets.dialogs import confirm, open_dialog
from game.web.room.widgets.reactions import Reactions
from game.web.shell import router
from game.web.shell.dom import document, find
from game.web.shell.language import clone
from game.web.shell.scope import Scope


def offer_menu(scope: Scope, session: Session, reactions: Reactions) -> None:
    home, button = find(document, "home-link"), clone("room-menu-button")
    home.before(button)
    home.hidden = True
    scope.defer(lambda: (button.remove(), home.removeAttribute("hidden")))
    scope.listen(button, "click", lambda _: _open_menu(scope, session, reactions))


def _open_menu(owner: Scope, session: Session, reactions: Reactions) -> None:
    scope, dialog = open_dialog(owner, "room-menu")
    end, play = find(dialog, "end-game"), find(dialog, "play")

    def refresh() -> None:
        view = session.view
        watching = any(seat.id == view.me and seat.watching for seat in view.seats)
        end.hidden = not session.in_charge
        play.hidden = not watching or (view.classroom and view.me == view.owner)
        end.disabled = play.disabled = is_cut_off(view)

    def join_players(_: object) -> None:
        scope.close()
        session.ask(Watch(False))

    def end_game() -> None:
        scope.close()
        session.end_game()

    reactions.offer(scope, find(dialog, "reactions"), scope.close)
    Invite(scope, find(dialog, "invite"), session)
    Members(scope, find(dialog, "members"), session, "member")
    RoomOptions(scope, find(dialog, "options"), session)
    scope.listen(play, "click", join_players)
    scope.listen(end, "click", lambda _: confirm(scope, "room.end", end_game))
    leave = find(dialog, "leave-room")
    scope.listen(leave, "click", lambda _: confirm(scope, "room.leave", lambda: router.go("#/")))
    session.on_view(scope, refresh)
    refresh()
