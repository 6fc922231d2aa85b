"""Telephone round one device: one book, a page each, and a cover between them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from game.core.room import Solo
from game.core.telephone import messages as m
from game.core.telephone.books import stage_of
from game.core.telephone.match import GAME, Telephone
from game.web.room import SaveSlot, ask_names, play_on_device
from game.web.shell.clock import now
from game.web.shell.dom import Js
from game.web.shell.scope import Scope
from game.web.telephone.game_screen import GameScreen

ON_ONE_PHONE = replace(GAME, host=partial(Telephone, one_phone=True))


def play_together(scope: Scope, root: Js, done: Callable[[], object], slot: SaveSlot) -> None:
    def play(solo: Solo) -> None:
        def unfinished() -> bool:
            return solo.touched and solo.view.playing and stage_of(solo.replica).phase is not m.Phase.OVER

        play_on_device(scope, root, solo, partial(GameScreen, pass_to=solo.pass_to), done, slot, unfinished)

    def begin(names: Sequence[str]) -> None:
        play(Solo(ON_ONE_PHONE, names[0], Random(), now(), others=names[1:]))

    if solo := slot.restore(lambda saved: Solo(ON_ONE_PHONE, "", Random(), now(), saved=saved)):
        play(solo)
    else:
        ask_names(scope.child(), root, m.FEWEST, m.MOST_ON_ONE_PHONE, begin, done)
