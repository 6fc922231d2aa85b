"""The box in which a list is typed or pasted."""

from collections.abc import Callable

from game.web.shell.dom import Js, find
from game.web.shell.scope import Scope

LONGEST_SHOWN = 10_000  # characters; a slow phone stalls to lay out more


class TextBox:
    def __init__(self, scope: Scope, root: Js, changed: Callable[[str, bool], object]) -> None:
        """`changed` is given the text, and whether it has replaced all that was there."""
        self._box, self._reveal, self._changed = (
            find(root, "word-text"),
            find(root, "word-show-text"),
            changed,
        )
        self._text, self._is_replacing = "", False
        scope.listen(self._box, "beforeinput", self._note_selection)
        scope.listen(self._box, "input", lambda _: changed(self._box.value, self._is_replacing))
        scope.listen(self._box, "paste", self._on_paste)
        scope.listen(self._reveal, "click", lambda _: self.show(self._text, in_full=True))

    def show(self, text: str, in_full: bool = False) -> None:
        fits = in_full or len(text) <= LONGEST_SHOWN
        self._text, self._box.value = text, text if fits else ""
        self._box.hidden, self._reveal.hidden = not fits, fits

    def _note_selection(self, _: Js) -> None:
        self._is_replacing = self._box.selectionEnd - self._box.selectionStart == self._box.textLength

    def _on_paste(self, event: Js) -> None:
        pasted = event.clipboardData.getData("text/plain")
        if len(pasted) > LONGEST_SHOWN:
            event.preventDefault()
            self._note_selection(event)
            self._box.setRangeText("\0")
            self.show(self._box.value.replace("\0", pasted, 1))
            self._changed(self._text, self._is_replacing)
