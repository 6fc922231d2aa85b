"""A game on one device: the same screen as in a room, with no network behind it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from game.core.room.match import Put, Update
from game.core.room.solo import Solo
from game.web.room.connection.device import keep_awake
from game.web.room.entry import memory
from game.web.room.passing_round import stand_in_name
from game.web.room.save_slot import SaveSlot, saved_game
from game.web.room.screens import Done, HasWays, OpenGame, SavedWay, Screens, Way
from game.web.room.session import Session
from game.web.room.widgets.dialogs import confirm
from game.web.shell import notice
from game.web.shell.clock import now
from game.web.shell.dom import Js, document
from game.web.shell.language import clone
from game.web.shell.scope import Scope

TICK = 0.1


def ways_of(screens: Screens) -> list[Way]:
    """Each saved game, the last played first, and then a new game of each kind."""
    game = screens.GAME
    alone = [SavedWay("solo", "room.solo", partial(_play_alone, screens))] if game.min_players == 1 else []
    ways: list[Way] = []
    resumes: list[tuple[float, str, SavedWay]] = []
    for way in screens.ways() if isinstance(screens, HasWays) else alone:
        if isinstance(way, Way):
            ways.append(way)
            continue
        record = f"{game.name}.saved.{way.saved_as or way.name}"
        if save := saved_game(record):
            resumes.append((save.played, record, way))
        begin = partial(_open, way, record, resumes=False)
        ways.append(Way(way.name, way.label_key, begin, way.hint_key, way.icon, partial(_ask_first, record)))
    return [
        Way(
            f"resume-{record.rpartition('.')[2]}" if index else "resume",
            "saved.continue",
            partial(_open, way, record, resumes=True),
            way.label_key,
            "▶️",
        )
        for index, (_, record, way) in enumerate(sorted(resumes, reverse=True))
    ] + ways


def _ask_first(record: str, scope: Scope, go_ahead: Done) -> None:
    if saved_game(record):
        confirm(scope, "saved.replace", go_ahead)
    else:
        go_ahead()


def _open(way: SavedWay, record: str, scope: Scope, root: Js, done: Done, *, resumes: bool) -> None:
    step = scope.child()

    def take_up_newer() -> None:
        step.close()
        _open(way, record, scope, root, done, resumes=True)
        notice.show_briefly("other-tab", "saved.other-tab")

    way.open(
        step, root, done, SaveSlot(record, resumes=resumes, overtaken=lambda: step.after(0, take_up_newer))
    )


def _play_alone(screens: Screens, scope: Scope, root: Js, done: Done, slot: SaveSlot) -> None:
    build = partial(Solo, screens.GAME, memory.nickname() or stand_in_name(1), Random(), now())
    solo = slot.restore(lambda saved: build(saved=saved)) or build()
    play_on_device(scope, root, solo, screens.open_game, done, slot)


def play_on_device(
    scope: Scope,
    root: Js,
    solo: Solo,
    open_game: OpenGame,
    done: Done,
    slot: SaveSlot | None = None,
    unfinished: Callable[[], bool] | None = None,
) -> Session:
    """Runs `solo` until `scope` closes, and calls `done` when its players go back.

    It is saved in `slot` while it is `unfinished`: by default, from the first move until they go back.
    """
    first, *others = solo.view.seats
    if all(seat.computer for seat in others):  # alone, they have the face that they chose
        solo.view = replace(solo.view, seats=(replace(first, avatar=memory.avatar()), *others))
    session = Session(solo)

    def tick() -> None:
        solo.tick(now(), document.hidden)
        session.deliver()

    stage = clone("room-stage")
    root.replaceChildren(stage)
    session.on_view(scope, lambda: session.view.playing or done())
    open_game(scope, stage, session)
    if slot:
        _save_as_it_goes(
            scope, solo, session, slot, unfinished or (lambda: solo.touched and solo.view.playing)
        )
    scope.every(TICK, tick)
    keep_awake(scope)
    session.deliver()
    return session


def _save_as_it_goes(
    scope: Scope, solo: Solo, session: Session, slot: SaveSlot, unfinished: Callable[[], bool]
) -> None:
    def take(updates: list[Update]) -> None:
        if any(isinstance(update, Put) for update in updates):  # ink and chat wait for a lull
            slot.keep()

    slot.follow(scope, lambda: solo.revision if unfinished() else None, solo.saved)
    session.on_updates(scope, take)
