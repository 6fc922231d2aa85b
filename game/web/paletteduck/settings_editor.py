"""The owner's own word list: typed, pasted or opened from a file, shown as read, and kept on this device."""

from collections.abc import Callable

from pyodide.ffi import JsException

from game.core.paletteduck.settings import Words
from game.core.paletteduck.wordlist import LeftOut, WordList, read_words, write_words
from game.core.paletteduck.wordlist.textfile import MAX_BYTES, WordListError, read_text
from game.web.shell import storage
from game.web.shell.dom import Js, document, find
from game.web.shell.language import clone, say
from game.web.shell.notice import clear_error, show_error
from game.web.shell.scope import Scope

STORED = "paletteduck.words"
TYPING_PAUSE = 0.4
# The preview grows by this many at a time; ten thousand at once would stall a phone.
PAGE = 100


class Editor:
    def __init__(
        self, scope: Scope, panel: Js, in_use: Callable[[], Words | None], use: Callable[[Words], object]
    ) -> None:
        self._scope, self._panel, self._in_use, self._use = scope, panel, in_use, use
        self._box, self._undo = find(panel, "word-text"), find(panel, "word-undo")
        remembered = storage.load(STORED)
        self._box.value = remembered if isinstance(remembered, str) else ""
        self._replaced = ""
        self._list = WordList([], [])
        self._shown = PAGE
        self._cancel_pause = self._cancel_file = scope.defer(lambda: None)
        scope.listen(self._box, "input", self._wait_for_a_pause)
        scope.listen(find(panel, "word-file"), "change", self._open_file)
        scope.listen(self._undo, "click", self._bring_back)
        scope.listen(find(panel, "word-more"), "click", lambda _: self._show_list(self._shown * 4))
        scope.listen(find(panel, "word-editor"), "toggle", self._preview_list_in_use)

    def open(self) -> None:
        """It starts closed, since the owner's screen may be on a projector."""
        find(self._panel, "word-editor").open = True

    def use_text(self) -> bool:
        """Gives the room the words in the box. If there are none, it keeps the list that it has."""
        self._cancel_pause()
        words = self._read_box()
        if words or not self._box.value.strip():
            find(self._panel, "word-unsaved").hidden = storage.save(STORED, self._box.value)
        if words:
            self._use(words)
        return bool(words)

    def _read_box(self) -> Words | None:
        text, problem = self._box.value, find(self._panel, "word-problem")
        problem.hidden = True
        try:
            # The mark spares typed text the guesswork that a file needs.
            self._list = read_words(text.encode("utf-8-sig", "ignore"))
            words = Words("own", (), tuple(self._list.words))
        except WordListError as refusal:
            self._list, words = WordList([], []), None
            say(problem, f"word-lists.refused.{refusal.cause}")
            problem.hidden = not text.strip()
        self._show_list(PAGE)
        return words

    def _wait_for_a_pause(self, _: Js) -> None:
        self._cancel_pause()
        self._cancel_pause = self._scope.after(TYPING_PAUSE, self.use_text)

    def _preview_list_in_use(self, event: Js) -> None:
        if not event.target.open or self._list.words:
            return
        self._read_box()
        words = self._in_use()
        if words and words.source == "own" and list(words.entries) != self._list.words:
            # Someone else brought this list.
            self._replace_text(write_words(words.entries))
            self._read_box()

    def _replace_text(self, text: str) -> None:
        self._replaced, self._box.value = self._box.value, text
        self._undo.hidden = not self._replaced.strip()

    def _open_file(self, event: Js) -> None:
        if file := event.target.files.item(0):
            self._cancel_file()
            self._cancel_file = self._scope.spawn(self._read_file(file))
        # Or the same file, mended and chosen again, would raise no event.
        event.target.value = ""

    async def _read_file(self, file: Js) -> None:
        try:
            # One byte past the limit is enough to refuse a file of any size.
            data = bytes((await file.slice(0, MAX_BYTES + 1).arrayBuffer()).to_bytes())
            read = read_words(data)
            words = Words("own", (), tuple(read.words))
        except (WordListError, JsException) as refusal:
            cause = refusal.cause if isinstance(refusal, WordListError) else "unreadable"
            show_error(f"word-list-{cause}", f"word-lists.refused.{cause}")
            return
        clear_error()
        self._cancel_pause()
        self._replace_text(read_text(data))
        self._list = read
        find(self._panel, "word-problem").hidden = True
        find(self._panel, "word-unsaved").hidden = storage.save(STORED, self._box.value)
        self._show_list(PAGE)
        self._use(words)
        self.open()

    def _bring_back(self, _: Js) -> None:
        self._box.value, self._undo.hidden = self._replaced, True
        self._box.focus()
        self.use_text()

    def _show_list(self, most: int) -> None:
        panel, words, left_out = self._panel, self._list.words, self._list.left_out
        self._shown = most
        # A numbering column is no surprise, and must not bury what is.
        left_out = sorted(left_out, key=lambda cell: cell.reason in ("number", "column"))
        find(panel, "word-preview").hidden = not words
        find(panel, "word-left-out-box").hidden = not left_out
        find(panel, "word-more").hidden = max(len(words), len(left_out)) <= most
        say(find(panel, "word-read-count"), "word-lists.read", count=f"{len(words):,}")
        say(find(panel, "word-left-out-count"), "word-lists.left-out", count=f"{len(left_out):,}")
        _fill(find(panel, "word-read"), [_chip(word) for word in words[:most]])
        _fill(find(panel, "word-left-out"), [_left_out_row(cell) for cell in left_out[:most]])


def _fill(element: Js, children: list[Js]) -> None:
    element.replaceChildren()
    for child in children:
        element.append(child)


def _chip(word: str) -> Js:
    chip = document.createElement("li")
    chip.textContent = word
    return chip


def _left_out_row(cell: LeftOut) -> Js:
    row = clone("word-lists-left-out")
    line, text, reason = row.children
    say(line, "word-lists.line", line=cell.line)
    text.textContent = cell.text
    say(reason, f"word-lists.reason.{cell.reason}")
    return row
