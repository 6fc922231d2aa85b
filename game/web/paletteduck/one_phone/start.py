"""From the form of names, or a saved game, to the first cover."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Protocol

from game.core.paletteduck.commands import Configure, UseWords
from game.core.paletteduck.dealing.room_list import OWN
from game.core.paletteduck.match import ON_ONE_PHONE
from game.core.paletteduck.reading import standings_of, turn_of
from game.core.paletteduck.settings import MIN_PLAYERS, MOST_ON_ONE_PHONE, Settings, Words
from game.core.paletteduck.state import SETTINGS, WORDS
from game.core.room import Seat, Solo
from game.web.paletteduck.lists import stored
from game.web.paletteduck.play.scene import DuckSession
from game.web.paletteduck.settings.panel import SettingsPanel
from game.web.paletteduck.settings.word_source import WordPicker
from game.web.room import SavedWay, SaveSlot, Session, ask_before_leaving, ask_names, play_on_device
from game.web.shell import language
from game.web.shell.clock import now
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, say, text
from game.web.shell.scope import Scope

ONLY_IN_ROOMS = "[data-ref=free-chat], [data-ref=dislikes], input[value=each]"


class OpenGame(Protocol):
    def __call__(self, scope: Scope, root: Js, session: DuckSession, /, *, phone: Solo) -> None: ...


def way(open_game: OpenGame) -> SavedWay:
    return SavedWay("together", "one-phone.title", partial(_open, open_game), "one-phone.hint", "👫")


def _open(open_game: OpenGame, scope: Scope, root: Js, done: Callable[[], object], slot: SaveSlot) -> None:
    def play(solo: Solo) -> DuckSession:
        screen, unfinished = partial(open_game, phone=solo), partial(_is_unfinished, solo)
        ask_before_leaving(scope, "saved.leave")
        return play_on_device(scope, root, solo, screen, done, slot, unfinished)

    def begin(names: Sequence[str]) -> None:
        session = play(Solo(ON_ONE_PHONE, names[0], Random(), now(), others=names[1:]))
        options.pass_on(scope, session)

    if solo := slot.restore(lambda saved: Solo(ON_ONE_PHONE, "", Random(), now(), saved=saved)):
        play(solo)
    else:
        step = scope.child()
        options = Options(step, ask_names(step, root, MIN_PLAYERS, MOST_ON_ONE_PHONE, begin, done))


def _is_unfinished(solo: Solo) -> bool:
    """Until its first picture, a game leaves the saved one that it replaces alone."""
    return bool(standings_of(solo.replica).pictures) and not turn_of(solo.replica).is_over


class Options:
    """The lobby's own panel, behind a button of the form. It sets up a match that is never played."""

    def __init__(self, scope: Scope, form: Js) -> None:
        self._solo = Solo(ON_ONE_PHONE, "", Random(), now())
        self._session: DuckSession = Session(self._solo)
        self._form, self._button, self._card = form, clone("one-phone-options"), clone("one-phone-card")
        find(form, "options").append(self._button)
        form.after(self._card)
        panel = clone("duck-settings")
        find(self._card, "panel").append(panel)
        SettingsPanel(scope, panel, self._session)
        WordPicker(scope, panel, self._session)
        for box in panel.querySelectorAll(ONLY_IN_ROOMS):
            box.parentElement.hidden = True
        scope.listen(self._button, "click", lambda _: self._show_card(True))
        scope.listen(find(self._card, "done"), "click", lambda _: self._show_card(False))
        self._session.on_updates(scope, lambda _: self._sum_up())
        language.on_change(scope, self._sum_up)
        self._session.deliver()

    def pass_on(self, scope: Scope, game: DuckSession) -> None:
        """Starts `game` afresh as it has been set up. It waits for words that are still on their way."""
        replica = self._session.replica

        def pass_words(_: object = None) -> None:
            if words := replica.state(WORDS, Words):
                game.send(UseWords(words))

        game.send(Configure(replica.state(SETTINGS, Settings) or Settings()))
        pass_words()
        game.play_again()
        self._session.on_updates(scope, pass_words)

    def _show_card(self, shown: bool) -> None:
        players = range(find(self._form, "rows").childElementCount)  # which a game's length goes by
        self._solo.view = replace(self._solo.view, seats=tuple(Seat(number, "") for number in players))
        self._session.deliver()
        self._form.hidden, self._card.hidden = shown, not shown
        (find(self._card, "title") if shown else self._button).focus()

    def _sum_up(self) -> None:
        replica = self._session.replica
        words, settings = replica.state(WORDS, Words), replica.state(SETTINGS, Settings) or Settings()
        is_own = words is not None and words.source == OWN
        name = (stored.name_in_use() or text("word-lists.own")) if is_own else text("one-phone.built-in")
        say(find(self._button, "summary"), "one-phone.summary", words=name, seconds=settings.draw_time)
