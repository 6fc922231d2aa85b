"""One stay in a room: follows its view from the wait outside to the lobby, the game and back."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from random import Random

from game.core.room.room import Person, Room
from game.core.room.view import Failure, Status
from game.web.room.connection import device, network
from game.web.room.connection.filtering import follow_filter
from game.web.room.connection.keeping import EXPELLED, CopyKeeper, load_copy
from game.web.room.connection.pause import Pause
from game.web.room.entry import memory
from game.web.room.entry.waiting import Waiting
from game.web.room.lobby.page import Lobby
from game.web.room.screens import HasHistory, OpensInSteps, Screens
from game.web.room.widgets.leaving import ask_before_leaving
from game.web.room.widgets.menu import offer_menu
from game.web.room.widgets.news import News
from game.web.room.widgets.reactions import Reactions
from game.web.shell import bundles, notice, router, updates
from game.web.shell.clock import now
from game.web.shell.dom import Js, document, window
from game.web.shell.downloads import DownloadError
from game.web.shell.games import GAMES
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope

PARTS = {game.route: game.part for game in GAMES if game.in_rooms}
HEAD_START = 0.1  # for the dials, before the page turns to importing


async def visit(
    scope: Scope, root: Js, waiting: Waiting, code: str | None, game: str, retry: Callable[[], object]
) -> None:
    """Joins or reopens the room `code`, or with no code creates a room for `game`."""
    if not network.has_webrtc():
        waiting.fail("no-webrtc")
        return
    waiting.wait("room.status.joining" if code else "room.status.creating")
    try:
        bridge = await network.load_bridge(scope)
    except DownloadError:
        waiting.fail("download-failed", retry)
        return
    me = Person(memory.nickname(), memory.secret(code), bridge.signatures, memory.avatar())
    if code:
        room = Room.join(me, code, Random(), now(), copy=load_copy(code))
    else:
        room = Room.create(me, game, Random(), now())
    Visit(scope.child(), root, room, bridge, waiting, retry)


async def _import_games() -> None:
    """Uses the wait for a host, who will say which of them is wanted. An invitation has a hint."""
    hinted = PARTS.get(router.parse(window.location.hash).rest)
    likely = [game.part for game in GAMES if game.in_rooms and game.comes_early]
    await asyncio.sleep(HEAD_START)
    with suppress(DownloadError):
        for part in [hinted] if hinted else likely:
            await bundles.load_part(part)


class Visit:
    def __init__(
        self,
        scope: Scope,
        root: Js,
        room: Room,
        bridge: network.Bridge,
        waiting: Waiting,
        retry: Callable[[], object],
    ) -> None:
        self._scope, self._root, self._room, self._waiting, self._retry = scope, root, room, waiting, retry
        self._nickname = memory.nickname()
        self._session = network.connect(scope, bridge, room)
        self._screen = scope.child()
        self._inside = False
        self._outside: tuple[Failure | None, bool] = None, False  # why, and whether it is getting in
        self._game: str | None = None
        self._screens: Screens | None = None  # of that game, once they have been downloaded
        self._playing: bool | None = None  # which of them is open
        self._session.on_view(scope, self._follow)
        device.before_stopping(scope, self._hand_over)
        CopyKeeper(scope, room, self._session)
        follow_filter(scope, room, self._session)
        if self._session.view.game is None:
            self._screen.spawn(_import_games())
        self._follow()
        self._session.deliver()

    def _hand_over(self) -> None:
        self._room.hand_over(now())
        self._session.deliver()

    def _follow(self) -> None:
        view = self._session.view
        if view.status is Status.CLOSED:
            self._end(view.failure or Failure.NO_SUCH_ROOM)
        elif view.me is None or view.game is None or view.status is Status.CONNECTING:
            was, self._outside = self._outside, (view.failure, view.getting_in)
            if view.failure and self._outside != was:
                self._waiting.fail(view.failure, trying=True)
            elif view.getting_in and self._outside != was:
                self._waiting.wait("room.status.getting-in")
        else:
            if not self._inside:
                self._come_in()
            if view.game != self._game:
                self._change_game(view.game)
            elif self._screens and view.playing != self._playing:
                self._open(self._screens)

    def _end(self, kind: str) -> None:
        if kind in EXPELLED:
            memory.note_removal(self._room.code, self._nickname)
        self._scope.close()
        self._waiting.seated = False
        self._waiting.fail(kind, self._retry)

    def _come_in(self) -> None:
        self._inside = self._waiting.seated = True
        code, link = self._session.view.code, f"#/room/{self._session.view.code}"
        self._waiting.wait("room.status.entering")
        if window.location.hash != link:
            router.rename(link)
        memory.note_visit(code)
        device.keep_awake(self._scope)
        self._news = News(self._scope, self._session, self._nickname)
        self._reactions = Reactions(self._scope, self._root, self._session)

    def _change_game(self, game: str) -> None:
        self._game, self._screens = game, None
        self._screen.close()
        self._screen = self._scope.child()
        if game in PARTS:
            self._screen.spawn(self._load(game))
        else:
            self._end(Failure.DIFFERENT_VERSION)

    async def _load(self, game: str) -> None:
        try:
            screens = await bundles.load_part(PARTS[game])
        except DownloadError:
            self._waiting.fail("download-failed", lambda: self._change_game(game))
            return
        router.set_theme(game)
        say(document.querySelector("title"), f"games.{game}")
        self._room.load(screens.GAME, now())
        self._session.deliver()
        self._screens = screens
        self._news.notices.follow(screens.GAME)
        self._open(screens)

    def _open(self, screens: Screens) -> None:
        self._screen.close()
        self._screen = self._scope.child()
        self._playing = self._session.view.playing
        self._screen.spawn(self._open_in_steps(self._screen, screens))

    async def _open_in_steps(self, scope: Scope, screens: Screens) -> None:
        """Each takes a slow phone a while. Between them, a host can answer its guests."""
        with self._session.held():
            if isinstance(screens, HasHistory):
                screens.keep_history(scope, self._session)
            if self._playing:
                await self._open_game(scope, screens)
            else:
                lobby = Lobby(scope, self._session, screens, self._reactions)
                await asyncio.sleep(0)
                self._waiting.clear()
                lobby.show(self._root)
            await asyncio.sleep(0)
        notice.announce(text("room.started" if self._playing else "room.lobby"))
        self._room.take_updates()  # the replay holds them all
        self._room.replay()
        self._session.deliver()
        updates.keep_offline_copy()

    async def _open_game(self, scope: Scope, screens: Screens) -> None:
        stage = clone("room-stage")
        self._waiting.clear()
        self._root.replaceChildren(stage)
        offer_menu(scope, self._session, self._reactions)
        ask_before_leaving(scope, "room.leave")
        self._reactions.serve_lists(scope, stage)
        if isinstance(screens, OpensInSteps):
            for _ in screens.open_game_in_steps(scope, stage, self._session):
                await asyncio.sleep(0)
        else:
            screens.open_game(scope, stage, self._session)
        Pause(scope, self._session)
