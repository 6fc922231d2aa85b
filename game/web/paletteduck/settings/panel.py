"""PaletteDuck's panel in the lobby. The owner changes it, and the others watch it change."""

from dataclasses import replace
from math import ceil
from typing import Any, NamedTuple

from game.core.paletteduck.settings import (
    CHOICES,
    DRAW_TIME,
    GUESS_TIME,
    MIN_PLAYERS,
    ROUNDS,
    TURN_LIMIT,
    Settings,
    read_stored,
)
from game.core.paletteduck.state import SPOKEN, Value
from game.core.room import Between, Codec, Presence, Updates
from game.web.paletteduck.classroom.lesson import take_lesson
from game.web.paletteduck.ending.last_game import offer_last_game
from game.web.paletteduck.play.scene import DuckSession
from game.web.paletteduck.room_languages import Speaking
from game.web.paletteduck.settings.pending import Configuring
from game.web.paletteduck.settings.word_source import WordPicker
from game.web.room import HouseRules, projector
from game.web.shell import storage
from game.web.shell.dom import Js, document, find
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope

STORED, STORED_CLASS = "paletteduck.settings", "paletteduck.class"
STORED_ONE_PHONE = "paletteduck.one-phone"
CODEC: Codec[Settings] = Codec(Settings)


class Number(NamedTuple):
    field: str
    bounds: Between
    step: int


NUMBERS = {
    "rounds": Number("rounds", ROUNDS, 1),
    "draw-time": Number("draw_time", DRAW_TIME, 10),
    "choices": Number("choices", CHOICES, 1),
    "guess-time": Number("guess_time", GUESS_TIME, 5),
    "turn-limit": Number("turn_limit", TURN_LIMIT, 1),
}
SWITCHES = {
    "automatic-initial": "automatic_initial",
    "free-chat": "free_chat",
    "own-words": "own_words",
    "dislikes": "dislikes",
    "look-first": "look_first",
}


def open_settings(scope: Scope, root: Js, session: DuckSession) -> None:
    panel = clone("duck-settings")
    root.replaceChildren(panel)
    SettingsPanel(scope, panel, session)
    WordPicker(scope, panel, session)
    offer_last_game(scope, root, session)
    Speaking(scope, session)
    projector.offer_in_lobby(scope, root, session)


class SettingsPanel:
    def __init__(self, scope: Scope, panel: Js, session: DuckSession) -> None:
        self._panel, self._session, self._configuring = panel, session, Configuring(session)
        self._stored = STORED_ONE_PHONE if session.solo else STORED
        self._class_asked: bool | None = None  # until the room says the same
        for name, number in NUMBERS.items():
            self._add_number(scope, name, number)
        for name, field in SWITCHES.items():
            self._add_switch(scope, name, field)
        scope.listen(
            find(panel, "modes"), "change", lambda e: self._change("everyone", e.target.value == "everyone")
        )
        scope.listen(
            find(panel, "class-mode"), "change", lambda event: self._hold_class(event.target.checked)
        )
        session.on_updates(scope, self._take)
        session.on_own_view(scope, self._refresh)
        session.on_view(scope, self._show_length)

    @property
    def _settings(self) -> Settings:
        return self._configuring.settings

    @property
    def _players(self) -> int:
        count = sum(seat.player and seat.presence is not Presence.GONE for seat in self._session.seats)
        return max(count, MIN_PLAYERS)

    def _add_number(self, scope: Scope, name: str, number: Number) -> None:
        box = find(self._panel, name)
        box.min, box.max = number.bounds.low, number.bounds.high
        scope.listen(box, "input", lambda _: self._type(box, number))
        scope.listen(box, "change", lambda _: self._settle(box, number))
        scope.listen(box.previousElementSibling, "click", lambda _: self._step(number, -number.step))
        scope.listen(box.nextElementSibling, "click", lambda _: self._step(number, number.step))

    def _add_switch(self, scope: Scope, name: str, field: str) -> None:
        switch = find(self._panel, name)
        scope.listen(switch, "change", lambda _: self._change(field, switch.checked))

    def _type(self, box: Js, number: Number) -> None:
        # The 1 on the way to 120 is out of range, and must be left alone until the typing is over.
        if box.value and box.validity.valid:
            self._change(number.field, round(box.valueAsNumber))

    def _settle(self, box: Js, number: Number) -> None:
        if box.value:
            self._change_within(number, box.valueAsNumber)
        elif getattr(Settings(), number.field) is None:
            self._change(number.field, None)
        box.value = self._shown(number) or ""

    def _step(self, number: Number, step: int) -> None:
        value = (self._shown(number) or 0) + step
        if number.bounds is TURN_LIMIT and value < TURN_LIMIT.low:
            self._change(number.field, None)
        else:
            self._change_within(number, value)

    def _change_within(self, number: Number, value: float) -> None:
        self._change(number.field, round(min(max(value, number.bounds.low), number.bounds.high)))

    def _hold_class(self, held: bool) -> None:
        storage.save(STORED_CLASS, held)
        self._class_asked = held
        self._use(replace(self._settings, own_words=not held, dislikes=not held))
        HouseRules(self._session).hold_class(held)

    def _change(self, field: str, value: Any) -> None:
        self._use(replace(self._settings, **{field: value}))

    def _use(self, settings: Settings) -> None:
        # A game's length goes by who is in the room, so it is not carried to the next one.
        storage.save(self._stored, CODEC.encode(replace(settings, rounds=None, turn_limit=None)))
        self._configuring.use(settings)
        self._refresh()

    def _shown(self, number: Number) -> int | None:
        settings = replace(self._settings, rounds=self._settings.rounds_for(self._players))
        value: int | None = getattr(settings, number.field)
        return value

    def _take(self, updates: Updates[Value]) -> None:
        if any(getattr(update, "key", None) != SPOKEN for update in updates):  # which each arrival changes
            self._refresh()

    def _refresh(self) -> None:
        session, panel = self._session, self._panel
        if session.in_charge and session.connected and not self._configuring.is_set:
            self._set_up_room()
        panel.disabled = not session.in_charge
        for name, number in NUMBERS.items():
            if name != "rounds":
                self._show_number(find(panel, name), number)
        for name, field in SWITCHES.items():
            find(panel, name).checked = getattr(self._settings, field)
        self._show_mode()
        self._show_length()

    def _show_length(self) -> None:
        """All that depends on how many are playing."""
        panel, settings = self._panel, self._settings
        self._show_number(find(panel, "rounds"), NUMBERS["rounds"])
        find(panel, "too-few").hidden = settings.everyone == settings.everyone_for(self._players)
        minutes = ceil(self._settings.longest_game(self._players) / 60)
        length = find(panel, "game-length")
        length.dataset.value = str(minutes)
        say(length, "duck-settings.length", turns=self._settings.turns_for(self._players), minutes=minutes)

    def _set_up_room(self) -> None:
        session, settings = self._session, read_stored(str(storage.load(self._stored)))
        is_owner = session.me == session.view.owner and not session.solo
        if is_lesson := is_owner and take_lesson():
            settings = replace(settings, everyone=True, own_words=False, dislikes=False)
            projector.switch_on(session)
        self._configuring.use(settings)
        if is_lesson or (is_owner and storage.load(STORED_CLASS) is True):
            HouseRules(session).hold_class(True)

    def _show_mode(self) -> None:
        panel, view, everyone = self._panel, self._session.view, self._settings.everyone
        find(panel, "mode-everyone").checked, find(panel, "mode-turns").checked = everyone, not everyone
        find(panel, "guess-time").closest(".duck-set-number").hidden = not everyone
        find(panel, "choices").closest(".duck-set-number").hidden = everyone
        watches = any(seat.id == view.owner and not seat.player for seat in view.seats)
        find(panel, "look-first").parentElement.hidden = not (everyone and watches)
        if self._class_asked == view.classroom:
            self._class_asked = None
        switch, is_owner = find(panel, "class-mode"), view.me == view.owner
        switch.checked = view.classroom if self._class_asked is None else self._class_asked
        switch.disabled, switch.parentElement.hidden = not is_owner, not (is_owner or view.classroom)

    def _show_number(self, box: Js, number: Number) -> None:
        value = str(self._shown(number) or "")
        # Someone joining must not undo what the owner is in the middle of typing.
        if box != document.activeElement or box.getAttribute("data-value") != value:
            box.value = value
        box.setAttribute("data-value", value)
