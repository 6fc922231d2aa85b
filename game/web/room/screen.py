"""Where `#/<game>` and `#/room/CODE` lead."""

from pyodide.ffi import JsException

from game.core.room.text.codes import read_code
from game.web.room.connection.visit import PARTS, visit
from game.web.room.entry import early_form, memory
from game.web.room.entry.waiting import Exits, Waiting
from game.web.room.entry.way_in import keep_nickname, show_invitation, show_way_in
from game.web.room.screens import Way
from game.web.room.solo import ways_of
from game.web.shell import bundles, home, notice, router, updates
from game.web.shell.dom import Js, window
from game.web.shell.downloads import DownloadError
from game.web.shell.language import text
from game.web.shell.router import Route
from game.web.shell.scope import Scope

LONGEST_SHOWN = 40  # of a link's code that is not one
TOGETHER = "together"  # the way to play round one phone, which a link can name


def open_screen(scope: Scope, root: Js, route: Route) -> None:
    steps = Steps(scope, root)
    if route.game and route.rest == "lesson":
        steps.lesson(route.game.route)
    elif route.game and route.rest == TOGETHER:
        router.rename(f"#/{route.game.route}")  # so that a reload offers the game that it has saved
        steps.way_in(route.game.route, TOGETHER)
    elif route.game:
        steps.way_in(route.game.route)
    else:
        steps.follow_link(route.code or "")


def _decoded(fragment: str) -> str:
    try:
        return str(window.decodeURIComponent(fragment))
    except JsException:
        return ""


class Steps:
    """Each step ends the one before it."""

    def __init__(self, scope: Scope, root: Js) -> None:
        self._scope, self._root = scope, root
        self._step = scope.child()
        self._game = next(iter(PARTS))  # of a room made from here; its owner can switch
        self._exits = Exits(self._correct, self._create, self._invite)

    def _next(self) -> Scope:
        notice.clear_error()
        self._step.close()
        self._step = self._scope.child()
        return self._step

    def way_in(self, game: str, wanted: str = "") -> None:
        """`wanted` names a way to take at once."""
        self._game = game
        self._step.spawn(self._offer(game, wanted))

    def lesson(self, game: str) -> None:
        """From the teacher's desk, straight into a new room."""
        self._game = game
        memory.set_nickname(memory.nickname() or text("teacher.name"))
        self._create()

    async def _offer(self, game: str, wanted: str) -> None:
        try:
            screens = await bundles.load_part(PARTS[game])
        except DownloadError:
            keep_nickname(self._root)
            waiting = Waiting(self._next(), self._root, None, self._exits)
            waiting.fail("download-failed", lambda: self.way_in(game, wanted))
            return

        def take(way: Way) -> None:
            way.ask_first(scope, lambda: way.open(self._next(), self._root, lambda: self.way_in(game)))

        def join(code: str) -> None:
            window.history.pushState(None, "", f"#/room/{code}")
            self._visit(code)

        scope = self._next()  # first, since `ways_of` may have an error of its own to show
        ways = ways_of(screens)
        if home.wants_to_continue(game) and ways and ways[0].name == "resume":
            take(ways[0])
        else:
            show_way_in(scope, self._root, game, self._create, join, ways, take)
            if way := next((each for each in ways if each.name == wanted), None):
                take(way)

    def follow_link(self, fragment: str) -> None:
        given = _decoded(fragment)
        if not (code := read_code(given)):
            Waiting(self._next(), self._root, given[:LONGEST_SHOWN], self._exits).fail("bad-code")
        elif self._needs_no_form(code):
            self._visit(code)
        else:
            self._invite(code)

    def _needs_no_form(self, code: str) -> bool:
        returning = memory.has_been_in(code) or updates.came_by_reload()
        return returning and bool(memory.nickname()) and not early_form.is_in_use(self._root)

    def _invite(self, code: str, refusal: str = "") -> None:
        show_invitation(self._next(), self._root, code, lambda: self._visit(code), refusal)

    def _correct(self, code: str) -> None:
        router.rename(f"#/room/{code}")
        if memory.nickname():
            self._visit(code)
        else:
            self.follow_link(code)

    def _create(self) -> None:
        if memory.nickname():
            router.rename(f"#/{self._game}")
            self._visit(None)
        else:
            router.go(f"#/{self._game}")

    def _visit(self, code: str | None) -> None:
        """With no code, a new room."""

        def retry() -> None:
            linked = router.parse(window.location.hash).code  # a room once created is in the URL
            self._visit(read_code(_decoded(linked)) if linked else None)

        if code:
            memory.note_visit(code)  # so that a reload does not ask for the nickname again
        scope = self._next()
        waiting = Waiting(scope, self._root, code, self._exits)
        scope.spawn(visit(scope, self._root, waiting, code, self._game, retry))
