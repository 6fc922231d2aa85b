"""A one-line form that sends its whole text once, whatever an input method does around Enter."""

from collections.abc import Callable

from game.web.shell.dom import Js, document, find, options
from game.web.shell.scope import Scope

COMMIT_PATIENCE = 0.1


class TypingBox:
    """`send` says whether it took the text. Text that it refuses stays in the box."""

    def __init__(self, scope: Scope, form: Js, send: Callable[[str], bool]) -> None:
        self._scope, self._send = scope, send
        self.field = form.querySelector(".field")
        self._spare = find(form, "spare")
        self._entered = False  # Enter came while a syllable was still being composed
        self._composed = ""
        scope.listen(form, "submit", self._on_submit)
        scope.listen(self.field, "keydown", self._on_key_down)
        scope.listen(self.field, "compositionupdate", self._on_composition)
        scope.listen(self.field, "compositionend", lambda _: self._send_if_entered(0))
        scope.listen(self.field, "keyup", lambda _: self._send_if_entered(COMMIT_PATIENCE))
        # The button must not take the focus, or a phone's keyboard would close after every guess.
        scope.listen(form.querySelector("button"), "mousedown", lambda event: event.preventDefault())

    def _on_composition(self, event: Js) -> None:
        self._composed = event.data or ""

    def _on_key_down(self, event: Js) -> None:
        if not event.isComposing or not {event.key, event.code} & {"Enter", "NumpadEnter"}:
            return
        event.preventDefault()
        # Hangul is in composition to the last key. With kana or pinyin, Enter only confirms a candidate.
        self._entered = any("가" <= letter <= "힣" or "ㄱ" <= letter <= "ㅣ" for letter in self._composed)

    def _send_if_entered(self, delay: float) -> None:
        """Some browsers follow the composition with a second Enter, which then gets there first."""
        if self._entered:
            self._scope.after(delay, lambda: self._entered and self._flush())

    def _on_submit(self, event: Js) -> None:
        event.preventDefault()
        self._flush()

    def _flush(self) -> bool:
        self._entered = False
        if document.activeElement == self.field:
            # A keyboard holds on to its last syllable, on iOS with no event to say so, until the focus moves.
            self._spare.focus(options(preventScroll=True))
            self.field.focus(options(preventScroll=True))
        text = self.field.value.strip()
        sent = bool(text) and self._send(text)
        if sent or not text:
            self.field.value = ""
        return sent
