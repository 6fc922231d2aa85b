"""What every screen has: the language and volume controls, and the guard against double taps."""

from game.core.shell.settings import Mix, Settings, read_mix, read_settings
from game.web.shell import audio, storage
from game.web.shell.dom import Js, document, find, options, window
from game.web.shell.double_tap import DoubleTaps
from game.web.shell.language_controls import LanguageControls
from game.web.shell.scope import Scope

SAMPLE_HERTZ = 660
STORED, STORED_MIX = "settings", "mix"


def _stored() -> Settings:
    """Read anew for each change, since another tab may have changed the other setting."""
    return read_settings(storage.load(STORED))


def _stored_mix() -> Mix:
    return read_mix(storage.load(STORED_MIX))


class Controls:
    def __init__(self, scope: Scope) -> None:
        DoubleTaps(scope)
        LanguageControls(scope, self._remember_language)
        self._volume = find(document, "volume")
        self._panel, self._slider = find(document, "volume-panel"), find(document, "volume-slider")
        self._shares = {name: find(self._panel, f"{name}-slider") for name in Mix._fields}
        self._focused: Js = None  # before a pointer took hold of a slider
        scope.listen(self._volume, "click", lambda _: self._show_panel(self._panel.hidden))
        scope.listen(self._slider, "input", self._set_volume)
        for slider in self._shares.values():
            scope.listen(slider, "input", self._set_mix)
        for slider in (self._slider, self._shares["effects"]):
            scope.listen(slider, "change", lambda _: audio.tone(SAMPLE_HERTZ))
        scope.listen(document, "pointerdown", self._close_if_elsewhere)
        scope.listen(document, "keydown", self._close_on_escape)
        scope.listen(window, "storage", self._follow_other_tab)
        # A pointer leaves the focus where it was, so that the keys go on working the game.
        scope.listen(self._volume, "mousedown", lambda event: event.preventDefault())
        scope.listen(self._panel, "pointerdown", self._note_focus)
        for end in ("pointerup", "click"):  # a finger's tap gives the focus between the two
            scope.listen(self._panel, end, self._give_focus_back)
        self._volume.disabled = False
        self._apply()

    def _remember_language(self, chosen: str) -> None:
        self._save(_stored()._replace(language=chosen))

    def _set_volume(self, _: Js) -> None:
        self._save(_stored()._replace(volume=int(self._slider.value)))

    def _set_mix(self, _: Js) -> None:
        storage.save(STORED_MIX, {name: int(slider.value) for name, slider in self._shares.items()})
        self._apply()

    def _save(self, settings: Settings) -> None:
        storage.save(STORED, settings._asdict())
        self._apply()

    def _follow_other_tab(self, event: Js) -> None:
        if event.key in (storage.PREFIX + STORED, storage.PREFIX + STORED_MIX):
            self._apply()

    def _apply(self) -> None:
        volume, mix = _stored().volume, _stored_mix()
        audio.set_mix(mix)
        for name, percent in mix._asdict().items():
            self._shares[name].value = str(percent)
        audio.set_volume(volume)
        self._slider.value = self._volume.dataset.value = str(volume)
        self._volume.textContent = "🔊" if volume and any(mix) else "🔇"

    def _note_focus(self, _: Js) -> None:
        self._focused = document.activeElement

    def _give_focus_back(self, _: Js) -> None:
        if self._panel.contains(document.activeElement):
            document.activeElement.blur()
        if self._focused:
            self._focused.focus(options(preventScroll=True))

    def _show_panel(self, shown: bool) -> None:
        self._panel.hidden = not shown
        self._volume.setAttribute("aria-expanded", "true" if shown else "false")

    def _close_if_elsewhere(self, event: Js) -> None:
        if not self._panel.hidden and not self._volume.parentElement.contains(event.target):
            self._show_panel(False)

    def _close_on_escape(self, event: Js) -> None:
        if not self._panel.hidden and getattr(event, "key", None) == "Escape":
            if self._panel.contains(document.activeElement):
                self._volume.focus()
            self._show_panel(False)
