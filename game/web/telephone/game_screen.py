"""The frame round the desk and the album: the clock, the players and the owner's controls."""

from collections.abc import Callable
from math import ceil

from game.core.room import Append, MarkDone, Put, Reset, Updates
from game.core.telephone import messages as m
from game.core.telephone.messages import Phase
from game.web.room import PlayerList, confirm, hand_over, projector, show_evening
from game.web.shell import audio
from game.web.shell.dom import Js, find, show_value
from game.web.shell.language import clone, say
from game.web.shell.music import Music
from game.web.shell.scope import Scope
from game.web.shell.viewport import fit_above_keyboard
from game.web.telephone.album import Album, scroll_to_end
from game.web.telephone.desk import Desk
from game.web.telephone.ending import keep_history, show_medals
from game.web.telephone.scene import Scene, TelephoneSession
from game.web.telephone.wording import follow_language

SOUNDS = ("ring", "page", "pop", "cheer")
TICKS_FROM = 5  # seconds left


class GameScreen:
    def __init__(
        self,
        scope: Scope,
        parent: Js,
        session: TelephoneSession,
        pass_to: Callable[[int], object] | None = None,
    ) -> None:
        """`pass_to` is for one phone, and makes this screen that seat's."""
        parent.append(frame := clone("telephone-game"))
        self._scope, self._session, self._pass_to = scope, session, pass_to
        self._frame, self._root = frame, (root := find(frame, "layout"))
        self._scene = scene = Scene(session)
        self._desk = Desk(scope, root, scene)
        self._album: Album | None = None
        self._players = PlayerList(scope, find(root, "players"), session)
        self._music = Music(scope, "sounds/telephone-music.mp3", gain=0.25)
        self._shown = m.Stage()
        self._people: object = None
        self._left: int | None = None
        self._has_looked = False  # at the pages, though the class may see this screen
        root.toggleAttribute("data-one-phone", session.solo)
        fit_above_keyboard(scope, frame)
        scope.on_resize(find(root, "album"), lambda: scroll_to_end(find(root, "album"), scene))
        self._offer_controls()
        for name in SOUNDS:
            scope.spawn(audio.load(f"sounds/telephone-{name}.mp3"))
        if session.solo:  # a room calls it by itself
            keep_history(scope, session)
        projector.offer(scope, root, session, self._refresh)
        follow_language(scope, self._reword)
        session.on_updates(scope, self._take)
        session.on_view(scope, self._refresh)
        scope.every(0.25, self._show_clock)

    def _offer_controls(self) -> None:
        scope, scene, session = self._scope, self._scene, self._session

        def look() -> None:
            self._has_looked = True
            self._refresh()

        def end_step(round_id: int) -> None:
            confirm(scope, "telephone.end-step", lambda: session.send(m.EndStep(round_id)))

        actions: dict[str, Callable[[], object]] = {
            "pause-game": lambda: session.send(m.Pause(True)),
            "resume-game": lambda: session.send(m.Pause(False)),
            "end-step": lambda: end_step(scene.stage.round),
            "uncover": look,
            "open-album": lambda: session.send(m.OpenAlbum(scene.stage.round, frozenset(scene.books.pages))),
            "next-page": lambda: session.send(m.TurnPage(scene.stage.round, scene.stage.page)),
            "turn-itself": lambda: session.send(m.TurnByThemselves(not scene.stage.turns_itself)),
            "again": session.play_again,
            "to-lobby": session.back_to_lobby,
        }
        for name, action in actions.items():
            scope.listen(find(self._root, name), "click", lambda _, action=action: action())  # type: ignore[misc]

    def _take(self, updates: Updates[m.Value]) -> None:
        """Ink, hearts and ticks are nearly all of the traffic, and each repaints only its own place."""
        scene, books = self._scene, self._scene.books
        was_done = self._session.me in scene.done
        scene.take(updates)
        if self._album and scene.books is not books:
            self._album.scope.close()
            self._album = None
        if scene.round.id == self._shown.round:
            self._desk.take(updates)
        is_news, is_tally = Reset() in updates or was_done != (self._session.me in scene.done), False
        for value in (each.value for each in updates if isinstance(each, Put | Append)):
            if self._album:
                self._album.take(value)
            is_tally |= isinstance(value, m.Heart | MarkDone)
            is_news |= isinstance(value, m.Stage | m.Task | m.Page | m.Shown | m.Struck)
        if is_news:
            self._refresh()
        elif is_tally:
            self._show_players()

    def _reword(self) -> None:
        self._people = None
        self._refresh()

    def _refresh(self) -> None:
        scene, session, root = self._scene, self._session, self._root
        before, stage, self._shown = self._shown, scene.stage, scene.stage
        if self._pass_to and scene.is_working and stage.round != before.round:
            self._cover(self._pass_to, scene.plan.hands[stage.step][0])
        self._desk.show()
        root.dataset.phase, root.dataset.view = stage.phase.value, (view := self._view())
        root.toggleAttribute("data-in-charge", session.in_charge)
        root.toggleAttribute("data-paused", stage.paused is not None)
        if scene.is_working:
            say(find(root, "step"), "telephone.step", step=stage.step + 1, steps=len(scene.plan.hands))
        elif stage.phase is Phase.ALBUM and stage.page >= 0 and not session.solo:
            book = scene.books.slips[stage.page].book
            say(find(root, "step"), "telephone.step", step=book + 1, steps=len(scene.plan.hands[0]))
        else:
            say(find(root, "step"), "games.telephone")
        if view == "wait":
            say(find(root, "news"), self._waiting_for())
        find(root, "uncover").hidden = not (
            view == "wait" and scene.looks_first and stage.phase is not Phase.CLOSING
        )
        find(root, "coming").hidden = len(scene.books.pages) + len(scene.books.struck) == len(
            scene.books.slips
        )
        find(root, "turn-itself").setAttribute("aria-pressed", stage.turns_itself)
        say(find(root, "next-page"), f"telephone.next.{self._next_turn()}")
        say(find(root, "to-lobby"), "party.back" if session.solo else "telephone.to-lobby")
        self._show_album(view, before)
        self._show_players()
        self._show_clock()
        self._music.want(stage.phase is Phase.WORKING and stage.paused is None)

    def _view(self) -> str:
        scene, phase = self._scene, self._scene.stage.phase
        if scene.looks_first and phase is not Phase.CLOSING:
            return "wait" if projector.is_on(self._session) and not self._has_looked else "album"
        if phase is Phase.OVER or (phase is Phase.ALBUM and scene.stage.page >= 0):
            return "album"
        return "desk" if self._desk.job else "wait"

    def _waiting_for(self) -> str:
        scene = self._scene
        if scene.looks_first and scene.stage.phase is not Phase.CLOSING:
            return "classroom.review.cover"
        return f"telephone.wait.{Phase.ALBUM if scene.stage.phase is Phase.LOBBY else scene.stage.phase}"

    def _next_turn(self) -> str:
        books, page = self._scene.books, self._scene.stage.page
        if self._scene.stage.phase is not Phase.ALBUM or page < 0:
            return "open"
        following = next(iter(books.after(page)), None)
        return "medals" if not following else "page" if following.book == books.slips[page].book else "book"

    def _cover(self, pass_to: Callable[[int], object], seat: int) -> None:
        def lift() -> None:
            self._scene.is_covered = False
            self._refresh()

        pass_to(seat)
        self._scene.is_covered = True
        hand_over(self._scope, self._frame, self._scene.seat(seat), "telephone.cover", lift)

    def _show_album(self, view: str, before: m.Stage) -> None:
        scene, session, stage = self._scene, self._session, self._scene.stage
        if self._album and (scene.is_working or before.phase is Phase.REVIEW is not stage.phase):
            self._album.scope.close()
            self._album, self._has_looked = None, False
        if scene.is_working:
            return
        if not self._album:
            is_live = before.game == stage.game and before.page != stage.page
            self._album = Album(self._scope.child(), self._root, scene, is_live=is_live)
            show_evening(self._album.scope, find(self._root, "evening"), session)
        people = [(s.name, s.muted, s.removed) for s in session.seats], session.in_charge, stage.phase
        if people != self._people:
            self._people = people
            self._album.reword()
        if view == "album":
            self._album.show()
        if stage.phase is Phase.OVER:
            show_medals(self._root, scene)
            if before.phase is not Phase.OVER:
                find(self._root, "album").scrollTop = 0
                audio.play("sounds/telephone-cheer.mp3", 0.7)

    def _show_players(self) -> None:
        scene = self._scene
        asked = scene.round.seats if scene.is_working else frozenset()
        notes = {seat: "✅" if seat in scene.done else "✏️" for seat in asked}
        self._players.show(scene.books.points(), notes=notes, ranked=scene.stage.phase is Phase.OVER)
        find(self._root, "count").hidden = not asked
        say(find(self._root, "count"), "classroom.done", so_far=len(scene.done), of=len(asked))

    def _show_clock(self) -> None:
        stage, clock = self._scene.stage, find(self._root, "time")
        now = self._session.clock() if stage.paused is None else stage.paused
        left = max(ceil(stage.deadline - now), 0) if stage.deadline and stage.phase is Phase.WORKING else None
        if left == self._left:
            return
        self._left, clock.hidden = left, left is None
        if left is not None:
            show_value(clock, left)
            clock.style.setProperty("--left", min(left / stage.seconds, 1))
            clock.toggleAttribute("data-hurry", left <= 2 * TICKS_FROM)
            if 0 < left <= TICKS_FROM and self._desk.job and self._session.me not in self._scene.done:
                audio.tone(880, seconds=0.08, gain=0.12)
