"""The words that were read from a list, and what was left out and why."""

import asyncio

from game.core.paletteduck.wordlist import LeftOut, WordList
from game.web.paletteduck.lists.elements import element
from game.web.shell.dom import Js, find
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope

# The preview starts with this many, and grows when asked; ten thousand at once would stall a phone.
PAGE, MORE = 100, 300
AT_A_TIME = 25


class Preview:
    def __init__(self, scope: Scope, root: Js) -> None:
        self._scope, self._root = scope, root
        self._read, self._left_out = find(root, "word-read"), find(root, "word-left-out")
        self._found, self._shown = WordList([], []), 0
        self._stop = scope.defer(lambda: None)
        scope.listen(find(root, "word-more"), "click", lambda _: self._grow_to(self._shown + MORE))

    def show(self, found: WordList) -> None:
        # A numbering column is no surprise, and must not bury what is.
        left_out = sorted(found.left_out, key=lambda cell: cell.reason in ("number", "column"))
        self._found, self._shown = WordList(found.words, left_out, found.meanings), 0
        find(self._root, "word-preview").hidden = not found.words
        find(self._root, "word-left-out-box").hidden = not left_out
        say(find(self._root, "word-read-count"), "word-lists.read", count=len(found.words))
        say(find(self._root, "word-left-out-count"), "word-lists.left-out", count=found.left_out_count)
        self._read.replaceChildren()
        self._left_out.replaceChildren()
        self._grow_to(PAGE)

    def _grow_to(self, most: int) -> None:
        longest = max(len(self._found.words), len(self._found.left_out))
        find(self._root, "word-more").hidden = longest <= most
        self._stop()
        self._stop = self._scope.spawn(self._add_rows(min(most, longest)))

    async def _add_rows(self, end: int) -> None:
        found = self._found
        for place in range(self._shown, end):
            if place < len(found.words):
                self._read.append(_chip(found.words[place], found.meanings[place]))
            if place < len(found.left_out):
                self._left_out.append(_left_out_row(found.left_out[place]))
            self._shown += 1
            if self._shown % AT_A_TIME == 0:
                await asyncio.sleep(0)


def _chip(word: str, meaning: str) -> Js:
    chip = element("li", word)
    if meaning:
        chip.append(" ", element("small", meaning))
    return chip


def _left_out_row(cell: LeftOut) -> Js:
    row = clone("word-lists-left-out")
    line, content, reason = row.children
    say(line, "word-lists.line", line=cell.line)
    content.textContent = cell.text
    say(reason, f"word-lists.reason.{cell.reason}")
    return row
