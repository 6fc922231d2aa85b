"""The medals, and the game as the device's history keeps it."""

from collections.abc import Iterator

from game.core.history import PastGame, Player, Turn
from game.core.telephone.books import stage_of
from game.core.telephone.messages import Page, Phase
from game.web.history import keep_games
from game.web.room import avatar, colour
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, number, say
from game.web.shell.scope import Scope
from game.web.telephone.scene import Scene, TelephoneSession
from game.web.telephone.wording import line_of

MEDALS = "🥇🥈🥉"


def keep_history(scope: Scope, session: TelephoneSession) -> None:
    def ended() -> tuple[int, PastGame] | None:
        stage = stage_of(session.replica)
        return (stage.game, _record(Scene(session))) if stage.phase is Phase.OVER else None

    keep_games(scope, session, ended)


def show_medals(root: Js, scene: Scene) -> None:
    """Equal hearts share a place, and it takes a heart to have one."""
    places = PastGame("telephone", _players(scene)).places()
    winners = [(place, player) for place, player in places if player.points and place <= len(MEDALS)]
    say(find(root, "medals-title"), "telephone.medals" if winners else "telephone.the-end")
    find(root, "medals").replaceChildren()
    for place, player in winners:
        row = clone("telephone-medal")
        row.dataset.place, row.dataset.name, row.dataset.points = place, player.name, player.points
        row.style.setProperty("--seat", colour(player.seat))
        find(row, "medal").textContent, find(row, "face").dataset.face = MEDALS[place - 1], player.face
        find(row, "who").textContent, find(row, "hearts").textContent = player.name, number(player.points)
        find(root, "medals").append(row)


def _players(scene: Scene) -> tuple[Player, ...]:
    points, seats = scene.books.points(), map(scene.seat, scene.plan.seats)
    return tuple(Player(s.id, s.name, points[s.id], avatar(s)) for s in seats if s.name and not s.removed)


def _record(scene: Scene) -> PastGame:
    books = [scene.pages(book) for book in sorted(scene.books.by_book)]
    turns = tuple(turn for pages in books for turn in _turns(pages))
    pictures = {page.slip.id: page.packed for pages in books for page in pages if page.packed}
    return PastGame("telephone", _players(scene), turns, pictures, emblem="telephone.svg")


def _turns(pages: list[Page]) -> Iterator[Turn]:
    """Each picture is named by the line before it, and captioned by the line after."""
    lines = [page for page in pages if not page.slip.is_picture]
    for slip in (page.slip for page in pages if page.slip.is_picture):
        title = next((line_of(line) for line in lines if line.slip.id == slip.answers), "")
        captions = tuple(line_of(line) for line in lines if line.slip.answers == slip.id)
        yield Turn(slip.id, title, slip.author, captions=captions)
