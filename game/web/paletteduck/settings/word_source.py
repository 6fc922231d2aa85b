"""The choice of words: the built-in ones, in each player's language or one for all; the owner's; or both."""

import asyncio
from dataclasses import replace
from typing import NamedTuple

from game.core.paletteduck.commands import UseWords
from game.core.paletteduck.dealing.room_list import OWN, Source, Words
from game.core.paletteduck.state import WORDS
from game.core.paletteduck.wordlist import WordList
from game.core.paletteduck.wordlist.named import from_words
from game.core.shell.languages import FALLBACK, LANGUAGES, USUAL_OTHER, known
from game.web.paletteduck.lists import stored
from game.web.paletteduck.lists.editor import Editor
from game.web.paletteduck.lists.open_list import OpenList
from game.web.paletteduck.lists.reading import for_a_room, read_list
from game.web.paletteduck.play.scene import DuckSession
from game.web.shell import language, storage
from game.web.shell.dom import Js, document, find, window
from game.web.shell.downloads import DownloadError
from game.web.shell.language import clone, say, text
from game.web.shell.notice import show_error
from game.web.shell.scope import Scope
from game.web.words import load_things

EACH = "each"  # the built-in words, each player in their own language. The other choices are sources


def page_language() -> Source:
    return language.current()


def _built_in_choice(words: Words) -> str:
    return EACH if words.translated else words.language


def _swallow(event: Js) -> None:
    event.stopPropagation()
    event.preventDefault()


class Ticks(NamedTuple):
    """A row of check boxes, of which at least one is ticked."""

    boxes: dict[str, Js]

    @property
    def ticked(self) -> tuple[str, ...]:
        return tuple(name for name, box in self.boxes.items() if box.checked)

    def tick(self, names: tuple[str, ...]) -> None:
        """None means all."""
        for name, box in self.boxes.items():
            box.checked = name in names or not names
            box.parentElement.toggleAttribute("data-ticked", box.checked)

    def follow_tap(self, box: Js) -> None:
        """With everything ticked, a tap means "just this"; unticking the last one means "everything"."""
        was_all = len(self.ticked) == len(self.boxes) - 1 and not box.checked
        self.tick((box.value,) if was_all else self.ticked)


class WordPicker:
    def __init__(self, scope: Scope, panel: Js, session: DuckSession) -> None:
        find(panel, "word-picker").replaceChildren(clone("word-lists"))
        self._scope, self._panel, self._session = scope, panel, session
        self._mix, self._more = find(panel, "word-mix"), find(panel, "word-language")
        self._fold = find(panel, "word-editor")  # it starts closed, since the screen may be on a projector
        self._categories, self._difficulties = (
            Ticks({box.value: box for box in panel.querySelectorAll(f"[name=duck-{name}]")})
            for name in ("category", "difficulty")
        )
        self._editor = Editor(scope, self._fold, self._use_own)
        self._editor.files.on_open = self._open_editor
        self._choice = ""  # what the owner has picked, which may have no words yet
        self._words: Words | None = None
        self._own: Words | None = None  # the owner's list, before any mixing
        self._was_in_charge = False
        self._download: asyncio.Future[None] | None = None
        self._cancel_start = scope.defer(lambda: None)
        self._add_languages()
        scope.listen(find(panel, "word-sources"), "change", lambda event: self._pick(event.target.value))
        for name, ticks in (("categories", self._categories), ("difficulties", self._difficulties)):
            self._add_ticks(find(panel, f"word-{name}"), ticks)
        scope.listen(self._fold, "toggle", self._on_toggle)
        scope.listen(self._mix, "change", self._on_mix)
        scope.listen(document, "click", self._hold_start, capture=True)
        language.on_change(scope, self._follow_language)
        session.on_updates(scope, lambda _: self._refresh())
        session.on_view(scope, self._refresh)

    def _add_languages(self) -> None:
        """Two have buttons, as on the round button, and the rest are in a list."""
        beside = USUAL_OTHER if page_language() == FALLBACK else page_language()
        for code, entry in LANGUAGES.items():
            option = window.Option.new(entry.name, code)
            option.lang, option.translate = entry.tag, False
            self._mix.append(option)
            if code in (FALLBACK, beside):
                button = clone("word-lists-language")
                box, name = button.children
                box.value, box.dataset.testid = code, f"words-{code}"
                name.textContent, name.lang = entry.name, entry.tag
                self._more.before(button)
            else:
                self._more.append(option.cloneNode(True))

    def _add_ticks(self, row: Js, ticks: Ticks) -> None:
        def toggle(event: Js) -> None:
            # Ticked at once, so that a quick second tap builds on it even when another browser is host.
            ticks.follow_tap(event.target)
            self._send()

        ticks.tick(())
        self._scope.listen(row, "change", toggle)

    def _pick(self, choice: str) -> None:
        stored.note_source(choice)
        self._choice = choice
        if choice == OWN:
            self._cancel_download()
            self._use_list()
            self._open_editor()
        else:
            self._editor.stop()
            self._own = None
            self._send()
        self._show()

    def _use_list(self) -> bool:
        """Gives the room the device's list once it is read. False if it is blank."""
        editor = self._editor
        editor.show(editor.open_list if editor.is_shown else OpenList(stored.last_used()))
        return not editor.named.is_blank

    def _open_editor(self) -> None:
        find(self._panel, "word-own").hidden, self._fold.open = False, True

    def _on_toggle(self, _: Js) -> None:
        if self._fold.open and not self._editor.is_shown and not self._awaited():
            self._editor.start(self._show_list_in_use)

    async def _show_list_in_use(self) -> None:
        """It changes nothing. Someone else may have brought the room's list."""
        if not (words := self._words) or words.source != OWN:
            return
        shown = OpenList(stored.last_used())
        reading = await read_list(shown.named)
        if not reading.found.words or for_a_room(reading.found) != words.unmixed():
            theirs = from_words(text("word-lists.list.room"), words.unmixed().entries, words.meanings)
            shown = OpenList.new(replace(theirs, mixed_with=self._mix.value))
            reading = await read_list(shown.named)
        self._editor.show(shown, reading, is_news=False)

    def _on_mix(self, _: Js) -> None:
        if self._editor.is_shown:
            self._editor.change(replace(self._editor.named, mixed_with=self._mix.value))
        self._send()
        self._show()

    def _follow_language(self) -> None:
        if self._session.in_charge and self._choice == EACH:
            self._send()

    def _use_first_list(self) -> None:
        """What was last picked on this device."""
        remembered = storage.load(stored.SOURCE)
        if remembered == OWN and self._use_list():
            self._choice = OWN
        else:
            self._choice = known(remembered) or EACH
            self._send()

    def _use_own(self, found: WordList | None) -> None:
        if not found:
            return
        stored.note_source(OWN)
        self._choice, self._own = OWN, for_a_room(found)
        self._mix.value = self._editor.named.mixed_with
        if self._mix.selectedIndex < 0:
            self._mix.value = ""
        self._send()
        self._show()

    def _cancel_download(self) -> None:
        if self._download:
            self._download.cancel()

    def _send(self) -> None:
        """A download outlives the lobby: a game that starts before its words have come waits for them."""
        self._cancel_download()
        if self._choice != OWN:
            self._download = asyncio.ensure_future(self._send_built_in(self._choice))
        elif self._own and self._mix.value:
            self._download = asyncio.ensure_future(self._send_built_in(self._mix.value, self._own))
        elif self._own:
            self._download = asyncio.ensure_future(self._send_own(self._own))

    async def _send_own(self, own: Words) -> None:
        await asyncio.sleep(0)  # a long list has just been stored and shown, and sending it takes as long
        self._session.send(UseWords(own))

    async def _send_built_in(self, choice: str, own: Words | None = None) -> None:
        source = known(choice) or page_language()
        categories, difficulties = self._categories.ticked, self._difficulties.ticked
        try:
            things = await load_things(source)
        except DownloadError:
            show_error("word-list-download", "word-lists.no-download", self._send)
            return
        if entries := things.entries(source, categories, difficulties):
            words = Words(source, categories, entries, difficulties=difficulties, translated=choice == EACH)
            await asyncio.sleep(0)  # on a slow host, taking the list in is a long task of its own
            self._session.send(UseWords(own.mixed_with(words) if own else words))
        else:
            show_error("word-list-empty", "word-lists.refused.empty")

    def _hold_start(self, event: Js) -> None:
        """A game waits for an own list that is still being read, and does not start on an empty one."""
        if not (start := event.target.closest("[data-ref=start-game]")):
            return
        if self._awaited():
            _swallow(event)
            self._cancel_start()
            self._cancel_start = self._scope.spawn(self._press_when_sent(start))
        elif self._choice == OWN and (
            not self._own or (self._editor.is_shown and self._editor.named.is_blank)
        ):
            _swallow(event)
            show_error("word-list-empty", "word-lists.no-words")
            self._open_editor()

    def _awaited(self) -> list[asyncio.Future[None]]:
        tasks = self._editor.task, self._download if self._choice == OWN else None
        return [task for task in tasks if task and not task.done()]

    async def _press_when_sent(self, start: Js) -> None:
        while tasks := self._awaited():
            await asyncio.wait(tasks)
        start.click()

    def _refresh(self) -> None:
        session = self._session
        words, in_charge = session.replica.state(WORDS, Words), session.in_charge
        if not words and not self._choice and in_charge and session.connected:
            self._use_first_list()
        elif words is self._words and in_charge == self._was_in_charge:
            return
        if not in_charge:
            self._editor.stop()
        # A list that comes back late must not undo what the owner has picked since.
        if words and not (in_charge and self._was_in_charge and self._choice):
            self._follow(words)
        self._words, self._was_in_charge = words, in_charge
        self._show()

    def _follow(self, words: Words) -> None:
        is_own = words.source == OWN
        self._choice, self._own = (OWN, words.unmixed()) if is_own else (_built_in_choice(words), None)
        self._mix.value = _built_in_choice(words) if is_own else ""
        self._categories.tick(words.categories)
        self._difficulties.tick(words.difficulties)

    def _show(self) -> None:
        panel, words, choice = self._panel, self._words, self._choice
        if choice == EACH and self._session.solo:  # where all the players read one page
            choice = page_language()
        for box in panel.querySelectorAll("[name=duck-source]"):
            box.checked = box.value == choice
        self._more.value = choice
        is_listed = self._more.selectedIndex > 0
        self._more.toggleAttribute("data-picked", is_listed)
        if not is_listed:
            self._more.value = ""
        find(panel, "word-built-in").hidden = not choice or (choice == OWN and not self._mix.value)
        find(panel, "word-own").hidden = choice != OWN or not self._session.in_charge
        if words:
            count = find(panel, "word-count")
            count.dataset.value = str(len(words.entries))
            kind = "mixed" if words.own else OWN if words.own_count else EACH if words.translated else "one"
            name = LANGUAGES[code].name if (code := known(words.language)) else ""
            sizes = {"count": language.number(len(words.entries)), "own": language.number(words.own)}
            say(count, f"word-lists.in-use.{kind}", language=name, **sizes)
