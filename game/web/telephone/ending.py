"""The medals, and the game as the device's history keeps it."""

from game.core.history import PastGame, Player, Turn
from game.core.telephone import results
from game.web.history import keep_games
from game.web.room import avatar, colour
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, number, say
from game.web.shell.scope import Scope
from game.web.telephone.scene import Scene, TelephoneSession
from game.web.telephone.wording import follow_language, kept_line, line_of

MEDALS = "🥇🥈🥉"


def keep_history(scope: Scope, session: TelephoneSession) -> None:
    def ended() -> tuple[int, PastGame] | None:
        if not results.is_over(session.replica):
            return None
        scene = Scene(session)
        record = _record(scene) if results.is_whole(scene.books, scene.stage) else None
        return (scene.stage.game, record) if record else None

    follow_language(scope, keep_games(scope, session, ended))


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


def _record(scene: Scene) -> PastGame | None:
    pages = [page for book in sorted(scene.books.by_book) for page in scene.pages(book)]
    if None in map(kept_line, pages):
        return None
    turns = (
        Turn(
            picture.slip.id,
            line_of(title) if title else "",
            picture.slip.author,
            captions=(line_of(caption),) if caption else (),
        )
        for picture, title, caption in results.framed(pages)
    )
    pictures = {page.slip.id: page.packed for page in pages if page.packed}
    return PastGame("telephone", _players(scene), tuple(turns), pictures, emblem=results.EMBLEM)
