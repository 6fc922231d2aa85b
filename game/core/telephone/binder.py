"""The host's keeping of pages.

A page is sent to its author and to whoever must answer it, and to nobody else until the album. So a new host
has next to none, and each seat returns those that it holds.
"""

from collections.abc import Callable
from contextlib import suppress

from game.core.room import Append, Drop, Malformed, Put, Replica, Table, bring_back
from game.core.telephone import messages as m
from game.core.telephone.books import Books, plan_of, tidy_line

Emit = Callable[[Put[m.Value] | Append[m.Value] | Drop], object]


def reminder(replica: Replica, seat: int) -> list[m.Command]:
    books, commands = Books.read(replica), list[m.Command]()
    for page in dict.fromkeys(replica.log(m.held_key(seat), m.Page)):
        if books.has(page.slip) and page.slip.id not in books.shown:
            text = m.PAGES.encode(page)
            commands += [
                m.ReturnPage(page.slip.id, index, start + m.PART >= len(text), text[start : start + m.PART])
                for index, start in enumerate(range(0, len(text), m.PART))
            ]
    return [*commands, *bring_back(replica, seat, m.TASKS)]


class Binder:
    def __init__(self, replica: Replica, emit: Emit, *, keeps_secrets: bool) -> None:
        self.books, self.plan = Books.read(replica), plan_of(replica)
        self._emit, self._keeps_secrets = emit, keeps_secrets
        held = ((seat, replica.log(m.held_key(seat), m.Page)) for seat in self.plan.seats)
        self._given = {(seat, page.slip.id) for seat, pages in held for page in pages}
        self._previewed: set[tuple[int, int]] = set()
        self._arriving: dict[int, list[str]] = {}
        self._hearsay: set[int] = set()  # pages that a reader has returned, and their authors have not

    def begin(self, plan: m.Plan) -> None:
        shown = (f"{m.SHOWN}{page_id}" for page_id in sorted(self.books.shown))
        for key in (m.NOTES, m.PREVIEWS, *map(m.held_key, self.plan.seats), *shown):
            self._emit(Drop(key))
        self.books, self.plan = Books(), plan
        self._given, self._previewed, self._hearsay = set(), set(), set()
        self._emit(Put(m.PLAN, plan))

    def note(self, note: m.Slip | m.Struck | m.Heart) -> None:
        self.books.take(note)
        self._emit(Append(m.NOTES, note))

    def keep(self, page: m.Page) -> None:
        self.books.take(page)
        if page.slip.author != m.NOBODY:
            self.give(page.slip.author, page)

    def give(self, seat: int, page: m.Page) -> None:
        if (seat, page.slip.id) not in self._given:
            self._given.add((seat, page.slip.id))
            self._emit(Append(m.held_key(seat), page, frozenset({seat}) if self._keeps_secrets else None))

    def preview(self, owner: int) -> None:
        """As far as the next picture, since a class's all at once would stall a slow host."""
        for page_id, page in self.books.pages.items():
            if (owner, page_id) not in self._previewed:
                self._previewed.add((owner, page_id))
                self._emit(Append(m.PREVIEWS, page, frozenset({owner})))
                if page.packed:
                    return

    def end_previews(self) -> None:
        self._emit(Drop(m.PREVIEWS))

    def show(self, page: m.Page) -> None:
        self.books.take(m.Shown(page))
        self._emit(Put(f"{m.SHOWN}{page.slip.id}", m.Shown(page)))

    def strike(self, page_id: int) -> None:
        if page_id in self.books.shown:
            self._emit(Drop(f"{m.SHOWN}{page_id}"))
        self.note(m.Struck(page_id))

    def holders(self, slip: m.Slip, step: int) -> set[int]:
        """Who may have been sent this page by `step`."""
        return {slip.author, *(hands[slip.book] for hands in self.plan.hands[slip.step + 1 : step + 1])}

    def take_back(self, seat: int, part: m.ReturnPage, step: int, table: Table) -> None:
        parts = self._arriving[seat] = self._arriving.get(seat, [])[: part.index]
        parts.append(part.text)
        if part.is_last:
            with suppress(Malformed):
                self._believe(seat, m.PAGES.decode("".join(self._arriving.pop(seat))), step, table)

    def _believe(self, seat: int, page: m.Page, step: int, table: Table) -> None:
        slip, books = page.slip, self.books
        if not books.has(slip) or slip.id in books.shown or seat not in self.holders(slip, step):
            return
        is_sound = bool(page.packed) == slip.is_picture and page.line == tidy_line(page.line)
        if not is_sound or table.refuses(page.line, ""):
            return
        if slip.id not in books.pages or (seat == slip.author and slip.id in self._hearsay):
            (self._hearsay.discard if seat == slip.author else self._hearsay.add)(slip.id)
            books.take(page)
        if page == books.pages[slip.id]:
            self.give(seat, page)  # again, or it would not outlast that seat's next reload
