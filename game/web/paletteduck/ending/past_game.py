"""A game that has ended, as the device's history keeps it and as a teacher downloads it."""

from game.core.gallery import Picture
from game.core.history import PastGame, Player, Turn
from game.core.paletteduck.dealing.room_list import OWN, Words
from game.core.paletteduck.dealing.wording import Wording
from game.core.paletteduck.state import TURN, WORDS, Exhibit, Phase
from game.core.paletteduck.state import Turn as TurnState
from game.web.history import keep_from_device, keep_games, save_results
from game.web.paletteduck.lists import stored
from game.web.paletteduck.play.scene import DuckSession, Scene, read_scene, title
from game.web.shell import language, storage
from game.web.shell.scope import Scope

CLASSES = "paletteduck.room-classes"  # the class of each recent room, by its code
RECENT_ROOMS = 8

_next_class: list[str] = []


def name_next_class(name: str) -> None:
    """For the next room that this tab creates."""
    _next_class[:] = [name]


def keep_history(scope: Scope, session: DuckSession) -> None:
    if _next_class and session.me == session.view.owner and not session.solo and len(session.seats) == 1:
        rooms = [*_room_classes().items(), (session.view.code, _next_class.pop())]
        storage.save(CLASSES, dict(rooms[-RECENT_ROOMS:]))

    def ended() -> tuple[int, PastGame] | None:
        turn = session.replica.state(TURN, TurnState)
        if not turn or turn.phase not in (Phase.PODIUM, Phase.LOBBY):
            return None
        scene = read_scene(session, for_owner=True)
        return (scene.standings.game, _record(session, scene)) if scene.standings.game else None

    keep_games(scope, session, ended)


def keep_drawing(picture: Picture, known_as: str) -> None:
    """One that was drawn freely, in no game."""
    turn, artist = Turn(0, picture.title, 0, captions=picture.captions), Player(0, picture.artist)
    keep_from_device(
        PastGame(picture.game, (artist,), (turn,), {0: picture.packed}, emblem=picture.emblem), known_as
    )


def save(session: DuckSession) -> None:
    save_results(_record(session, read_scene(session, for_owner=True)))


def _room_classes() -> dict[str, object]:
    rooms = storage.load(CLASSES)
    return rooms if isinstance(rooms, dict) else {}


def _record(session: DuckSession, scene: Scene) -> PastGame:
    points, words = scene.standings.points, session.replica.state(WORDS, Words)
    players = (
        Player(seat.id, scene.name(seat.id), points[seat.id], scene.face(seat.id), bool(seat.computer))
        for seat in scene.seats
        if seat.id in points
    )
    return PastGame(
        "paletteduck",
        tuple(players),
        tuple(_turn(exhibit, scene) for exhibit in scene.gallery),
        {turn: picture.packed for turn, picture in scene.pictures.items() if picture.packed},
        word_list=stored.name_in_use() if words and words.source == OWN else "",
        class_name=str(_room_classes().get(session.view.code, "")) if session.view.classroom else None,
        emblem="duck.svg",
    )


def _turn(exhibit: Exhibit, scene: Scene) -> Turn:
    wording, code = exhibit.wording or Wording(), language.current()
    picture = scene.pictures.get(exhibit.turn)
    return Turn(
        exhibit.turn,
        title(exhibit),
        exhibit.drawer,
        exhibit.got,
        exhibit.missed,
        wording.meaning_in(code),
        wording.entry_in(code),
        picture.captions if picture else (),
    )
