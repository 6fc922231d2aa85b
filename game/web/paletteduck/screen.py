"""What PaletteDuck gives the room."""

from game.core.paletteduck.match import GAME
from game.core.paletteduck.state import CHAT, PICTURE, Phase
from game.core.room import Append, Update
from game.web.paletteduck.actions import Actions
from game.web.paletteduck.album import Album
from game.web.paletteduck.cards import Cards
from game.web.paletteduck.chat import Chat
from game.web.paletteduck.cues import cue
from game.web.paletteduck.heading import Heading
from game.web.paletteduck.podium import Podium
from game.web.paletteduck.result import Result
from game.web.paletteduck.scene import read_scene
from game.web.paletteduck.settings import open_settings
from game.web.paletteduck.sync import Studio
from game.web.paletteduck.teacher import Teacher
from game.web.paletteduck.viewport import fit_above_keyboard
from game.web.room import PlayerList, Session
from game.web.shell import language
from game.web.shell.dom import Js, find
from game.web.shell.scope import Scope

__all__ = ["GAME", "open_game", "open_settings"]


def open_game(scope: Scope, root: Js, session: Session) -> None:
    frame = language.clone("duck-game")
    root.append(frame)
    fit_above_keyboard(scope, frame)
    Screen(scope, find(frame, "layout"), session)


class Screen:
    def __init__(self, scope: Scope, root: Js, session: Session) -> None:
        self._root, self._session = root, session
        self._scene = read_scene(session)
        album = Album(scope, session)
        self._studio = Studio(scope, root, session, album)
        self._chat = Chat(scope, root, session)
        self._players = PlayerList(scope, find(root, "players"), session)
        self._panels = (
            Heading(scope, root, session),
            Cards(scope, root, session),
            Actions(scope, root, session, self._studio.sheet),
            Result(root, self._chat.add),
            Podium(scope, root, session, album),
            Teacher(scope, root, session),
        )
        session.on_updates(scope, self._take)
        session.on_view(scope, self._refresh)
        language.on_change(scope, self._refresh)

    def _take(self, updates: list[Update]) -> None:
        # Ink and chat are nearly all of the traffic, and change no panel but their own.
        self._studio.take(updates)
        self._chat.take(updates)
        if not all(isinstance(update, Append) and update.key in (PICTURE, CHAT) for update in updates):
            self._refresh()

    def _refresh(self) -> None:
        before, scene = self._scene, read_scene(self._session)
        self._scene = scene
        self._root.dataset.phase, self._root.dataset.role = scene.turn.phase.value, scene.role
        self._studio.show(scene)
        self._chat.show(scene)
        for panel in self._panels:
            panel.show(scene)
        notes = dict.fromkeys(scene.muted.seats, "🔇")
        notes |= {award.seat: "✅" for award in scene.turn.awards}
        if scene.turn.has_secret:
            notes[scene.turn.drawer] = "✏️"
        active = None if scene.turn.phase is Phase.PODIUM else scene.turn.drawer
        self._players.show(scene.standings.points, active, notes, ranked=True)
        cue(before, scene)
