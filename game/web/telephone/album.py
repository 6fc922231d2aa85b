"""The books: turned together, looked through first by a teacher, or browsed at the end."""

import asyncio

from game.core.telephone.messages import Heart, Page, Phase, Shown, Struck, Value
from game.core.telephone.passing import BEAT, LOOK, REPLAY
from game.web.room import Rows, avatar, colour
from game.web.shell import audio
from game.web.shell.card import isolated
from game.web.shell.dom import Js, find, options, reduced_motion
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope
from game.web.telephone import saving
from game.web.telephone.leaf import Leaf
from game.web.telephone.scene import Scene
from game.web.telephone.wording import has_survived, line_of


class Book:
    def __init__(self, scope: Scope, scene: Scene, number: int) -> None:
        self._scope, self._scene, self._number = scope, scene, number
        self.element = book = clone("telephone-book")
        self.leaves: dict[int, Leaf] = {}
        self._is_telling = False  # its last page is having its moment, which the verdict must not spoil
        book.style.order = number
        scope.defer(lambda: book.remove())
        scope.listen(find(book, "save-gif"), "click", lambda _: saving.save_gif(scene, number))
        scope.listen(find(book, "save-png"), "click", lambda _: saving.save_picture(scene, number))

    def show(self, new_page: int = -1) -> None:
        scene, book = self._scene, self.element
        pages = {page.slip.id: page for page in scene.pages(self._number)}
        owner = isolated(scene.seat(scene.plan.hands[0][self._number]).name)
        say(find(book, "title"), "telephone.our-book" if scene.session.solo else "telephone.book", name=owner)
        for gone in [each for each, leaf in self.leaves.items() if pages.get(each) != leaf.page]:
            self.leaves.pop(gone).scope.close()
        for place, (page_id, page) in enumerate(pages.items()):
            if page_id not in self.leaves:
                leaf = self.leaves[page_id] = Leaf(
                    self._scope.child(), scene, page, is_new=page_id == new_page
                )
                find(book, "leaves").insertBefore(leaf.element, find(book, "leaves").children.item(place))
        last = scene.books.book(self._number)[-1:]
        if new_page < 0:
            is_turning = scene.stage.phase is Phase.ALBUM and any(slip.id not in pages for slip in last)
            self._show_verdict(is_due=not is_turning and not self._is_telling)
        elif last and last[0].id == new_page:
            self._is_telling = True
            self._scope.after(BEAT + (REPLAY if last[0].is_picture else LOOK / 2), self._tell)

    def _tell(self) -> None:
        self._is_telling = False
        if self._show_verdict(is_due=True) and not self.element.hidden:
            audio.play("sounds/telephone-cheer.mp3", 0.7)
        scroll_to_end(self.element.closest(".tel-album"), self._scene)

    def _show_verdict(self, *, is_due: bool) -> bool:
        pages, verdict = self._scene.pages(self._number), find(self.element, "verdict")
        lines = [line_of(page) for page in pages if not page.slip.is_picture]
        verdict.hidden = not is_due or len(lines) < 2
        if verdict.hidden:
            return False
        survived = has_survived(pages)
        verdict.dataset.value = "survived" if survived else "changed"
        say(find(verdict, "outcome"), f"telephone.{verdict.dataset.value}")
        find(verdict, "first").textContent, find(verdict, "last").textContent = lines[0], lines[-1]
        return survived


def scroll_to_end(album: Js, scene: Scene) -> None:
    if scene.stage.phase is Phase.ALBUM:
        album.scrollTo(options(top=album.scrollHeight, behavior="auto" if reduced_motion() else "smooth"))


class Album:
    """It lasts for one game."""

    def __init__(self, scope: Scope, root: Js, scene: Scene, *, is_live: bool) -> None:
        self.scope, self._root, self._scene = scope, root, scene
        self._books: dict[int, Book] = {}
        self._page = -1 if is_live else scene.stage.page  # a reload does not tell it again
        self._open: int | None = None
        self._stale: set[int] = set(scene.books.by_book)
        self._reworded: set[int] = set()
        self._is_building = False
        shelf = find(root, "shelf")
        self._shelf: Rows[tuple[str, str, str, bool]] = Rows(shelf, "telephone-spine", _paint_spine)
        scope.listen(shelf, "click", self._choose)
        scope.defer(lambda: shelf.replaceChildren())

    def take(self, value: Value) -> None:
        slips = self._scene.books.slips
        page = value.page if isinstance(value, Shown) else value
        if isinstance(page, Page):
            self._stale.add(page.slip.book)
        elif isinstance(value, Struck) and value.page < len(slips):
            self._stale.add(slips[value.page].book)
        elif isinstance(value, Heart) and value.page < len(slips):
            book = self._books.get(slips[value.page].book)
            if book and value.page in book.leaves:
                book.leaves[value.page].show_hearts()

    def reword(self) -> None:
        """For a change of language, phase or seats, which any page may show."""
        self._stale |= self._scene.books.by_book.keys()
        self._reworded = set(self._books)

    def show(self) -> None:
        scene, stage = self._scene, self._scene.stage
        if stage.phase is Phase.ALBUM and stage.page >= 0:
            self._show_only(scene.books.slips[stage.page].book)
            if stage.page != self._page:
                self._page = stage.page
                self._book(scene.books.slips[stage.page].book).show(stage.page)
                scroll_to_end(find(self._root, "album"), scene)
        elif stage.phase is Phase.OVER:
            self._show_shelf()
        if self._wanted() and not self._is_building:
            self._is_building = True
            self.scope.spawn(self._build())

    def _wanted(self) -> list[int]:
        """The stale books that are worth building, the open one first."""
        phase = self._scene.stage.phase
        if phase is Phase.REVIEW:
            return sorted(self._stale)
        turned = range(self._open or 0) if phase is Phase.ALBUM else ()
        return [each for each in (self._open, *turned) if each is not None and each in self._stale]

    async def _build(self) -> None:
        """A book at a time, so that a slow host goes on answering its room."""
        while wanted := self._wanted():
            number = wanted[0]
            self._stale.discard(number)
            for leaf in self._book(number).leaves.values() if number in self._reworded else ():
                leaf.show()
            self._reworded.discard(number)
            was_empty = not self._book(number).leaves
            self._book(number).show()
            if was_empty and number == self._open:
                scroll_to_end(find(self._root, "album"), self._scene)
            await asyncio.sleep(0)
        self._is_building = False

    def _book(self, number: int) -> Book:
        if number not in self._books:
            book = self._books[number] = Book(self.scope.child(), self._scene, number)
            book.element.hidden = self._open is not None and number != self._open
            find(self._root, "books").append(book.element)
        return self._books[number]

    def _show_only(self, number: int) -> None:
        if number != self._open:
            self._open = number
            for each, book in self._books.items():
                book.element.hidden = each != number

    def _show_shelf(self) -> None:
        scene = self._scene
        readable = {
            scene.books.slips[each].book
            for each in (scene.books.pages if scene.looks_first else scene.books.shown)
        }
        if self._open not in readable:
            self._show_only(min(readable, default=-1))
        seats = {book: scene.seat(scene.plan.hands[0][book]) for book in sorted(readable)}
        spines = {book: (s.name, avatar(s), colour(s.id), book == self._open) for book, s in seats.items()}
        self._shelf.show(spines if len(spines) > 1 else {})

    def _choose(self, event: Js) -> None:
        if spine := event.target.closest("[data-seat]"):
            self._show_only(int(spine.dataset.seat))
            audio.play("sounds/telephone-page.mp3", 0.6)
            self.show()


def _paint_spine(spine: Js, look: tuple[str, str, str, bool]) -> None:
    find(spine, "who").textContent, find(spine, "face").dataset.face, tint, is_open = look
    spine.style.setProperty("--seat", tint)
    spine.setAttribute("aria-pressed", is_open)
