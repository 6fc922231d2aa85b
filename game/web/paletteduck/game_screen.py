"""A game in play: puts its panels up, and shows each the scene as the room changes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Protocol

from game.core.paletteduck.state import Award, Ink, Line, Phase, Secret, Value
from game.core.room import Append, Put, Sketch, Solo, Updates
from game.web.gallery import as_png
from game.web.paletteduck.classroom.leaders import Board
from game.web.paletteduck.classroom.review import Review
from game.web.paletteduck.duck.team_panel import TeamPanel
from game.web.paletteduck.ending.past_game import keep_history
from game.web.paletteduck.ending.podium import Podium
from game.web.paletteduck.one_phone.table import Table
from game.web.paletteduck.play.actions import Actions
from game.web.paletteduck.play.cards import Cards
from game.web.paletteduck.play.chat import Chat
from game.web.paletteduck.play.cues import cue
from game.web.paletteduck.play.heading import Heading
from game.web.paletteduck.play.mascot import Mascot
from game.web.paletteduck.play.owner_controls import OwnerControls
from game.web.paletteduck.play.scene import DuckSession, Scene, read_scene
from game.web.paletteduck.play.turn_picture import TurnPicture
from game.web.paletteduck.play.turn_result import Result
from game.web.paletteduck.room_languages import Speaking
from game.web.room import PlayerList, projector
from game.web.shell import language
from game.web.shell.dom import Js, find
from game.web.shell.music import Music
from game.web.shell.scope import Scope
from game.web.shell.viewport import fit_above_keyboard

FEW_PLAYERS = 6  # leave room for the mascot under their list


class Panel(Protocol):
    def show(self, scene: Scene) -> None: ...


def open_game(scope: Scope, root: Js, session: DuckSession, *, phone: Solo | None = None) -> None:
    """`phone` is the match of a game round one phone."""
    if session.solo:  # a room calls it by itself
        keep_history(scope, session)
    for _ in opening(scope, root, session, phone):
        pass


def opening(scope: Scope, root: Js, session: DuckSession, phone: Solo | None = None) -> Iterator[None]:
    """Builds the screen off the page, a part at a time."""
    frame = language.clone("duck-game")
    frame.append(language.clone("duck-icons"))
    layout = find(frame, "layout")
    yield
    picture = TurnPicture(scope, layout, session)
    yield
    panels: list[Panel] = [
        Heading(scope, layout, session),
        Cards(scope, layout, session),
        Actions(scope, layout, session, picture.sheet),
        Result(scope, layout),
        Podium(scope, layout, session),
        OwnerControls(scope, layout, session),
        Review(scope, layout, session),
    ]
    yield
    root.append(frame)
    fit_above_keyboard(scope, frame)
    Screen(scope, layout, session, phone, picture, panels)


class Screen:
    def __init__(
        self,
        scope: Scope,
        root: Js,
        session: DuckSession,
        phone: Solo | None,
        picture: TurnPicture,
        panels: list[Panel],
    ) -> None:
        self._scope, self._root, self._session = scope, root, session
        self._picture, self._panels = picture, panels
        self._painted_ahead = b""
        self._scene = read_scene(session)
        self._music = Music(scope, "sounds/duck-music.mp3", gain=0.3)
        self._chat = Chat(scope, root, session)
        self._players = PlayerList(scope, find(root, "players"), session)
        self._mascot, self._board = Mascot(scope, root, session), Board(scope, root)
        self._team = TeamPanel(scope, root, session) if self._scene.team else None
        self._table = Table(scope, root, session, phone, self._refresh) if phone else None
        projector.offer(scope, root, session, self._refresh)
        if not session.solo:
            Speaking(scope, session)
        session.on_updates(scope, self._take)
        session.on_view(scope, self._refresh)
        language.on_change(scope, self._refresh)

    def _take(self, updates: Updates[Value]) -> None:
        self._picture.take(updates)
        self._chat.take(updates)
        awards = _awards_in(updates, self._scene)
        if awards is None:
            self._refresh()
        elif awards:
            before, self._scene = self._scene, self._scene.with_awards(awards)
            self._show_scores(before, self._scene)

    def _read_scene(self) -> Scene:
        if not self._table:
            return read_scene(self._session)
        self._table.follow_turn()
        return replace(read_scene(self._session), overlooked=not self._table.peeks)

    def _refresh(self) -> None:
        before, scene = self._scene, self._read_scene()
        self._scene = scene
        self._root.dataset.phase, self._root.dataset.role = scene.turn.phase.value, scene.role
        self._root.toggleAttribute("data-drawing", scene.has_sheet)
        self._root.toggleAttribute("data-few", len(scene.seats) <= FEW_PLAYERS)
        self._picture.show(scene)
        self._chat.show(scene)
        for panel in self._panels:
            panel.show(scene)
        if self._team:
            self._team.show(scene)
        if self._table:
            self._table.show(scene)
        self._music.want(scene.turn.phase is not Phase.PODIUM and scene.paused is None)  # it has a fanfare
        self._show_scores(before, scene)
        if scene.in_charge and not self._session.solo and (packed := scene.kept.get(scene.turn.id)):
            self._paint_ahead(packed)

    def _paint_ahead(self, packed: bytes) -> None:
        """While a turn's result shows, so that the podium and the download of a class find it done."""
        if packed != self._painted_ahead:
            self._painted_ahead = packed
            self._scope.spawn(as_png(self._scope, packed))

    def _show_scores(self, before: Scene, scene: Scene) -> None:
        """All that someone else's right guess changes."""
        self._mascot.show(scene)
        self._board.show(scene)
        notes = dict.fromkeys(scene.muted, "🔇")
        notes |= {award.seat: "✅" for award in scene.turn.awards}
        if scene.turn.phase is Phase.SKETCHING:
            notes |= {seat: "✅" if seat in scene.done else "✏️" for seat in scene.sketching.seats}
        if scene.turn.has_secret:
            notes[scene.turn.drawer] = "✏️"
        active = None if scene.turn.phase is Phase.PODIUM else scene.turn.drawer
        if not scene.projected:  # where the board takes its place
            self._players.show(scene.standings.points, active, notes, ranked=True)
        cue(before, scene)


def _awards_in(updates: Updates[Value], scene: Scene) -> list[Award] | None:
    """None unless they are all ink, chat and others' right guesses, which are nearly all the traffic."""
    awards: list[Award] = []
    for update in updates:
        value = update.value if isinstance(update, Append | Put) else None
        is_told_again = isinstance(value, Secret) and value == scene.secret  # as one more comes to know it
        if isinstance(value, Award) and value.seat != scene.me and not scene.team:
            awards.append(value)
        elif not (is_told_again or isinstance(value, Ink | Sketch | Line)):
            return None
    return awards
