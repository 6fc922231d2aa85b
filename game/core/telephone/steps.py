"""One step of the game on the host: books are handed out, worked on, and collected."""

from random import Random

from game.core.drawing import is_blank, pack
from game.core.room import HandIn, Replica, Round, Table
from game.core.telephone import messages as m
from game.core.telephone.binder import Binder, Emit
from game.core.telephone.books import is_silenced, tidy_line

PATIENCE = 6.0  # seconds for a seat that is here to bring something back to a new host
POINTS = 4_000  # a longer picture is thinned to about so many
OPERATIONS_AT_ONCE = 2_000  # that are packed in one call, so that thirty pictures do not stall a slow host
SEAT_COST = 250  # what collecting any page counts for, in operations


class Steps:
    def __init__(self, replica: Replica, random: Random, binder: Binder, emit: Emit) -> None:
        self.hand_in = HandIn(replica, m.TASKS, emit)
        self._random, self._binder = random, binder
        self._collected: set[int] = set()
        self._lacking_since: dict[object, float] = {}

    def open(self, stage: m.Stage, table: Table, *, deals: bool) -> dict[int, m.Task]:
        hands = self._binder.plan.hands[stage.step]
        tasks = {seat: self._task(book, stage, table, deals=deals) for book, seat in enumerate(hands)}
        self._collected, self._lacking_since = set(), {}
        self.hand_in.ask(stage.round, tasks)
        return tasks

    def here(self, table: Table) -> set[int]:
        return {seat.id for seat in table.seats if seat.here and seat.player} & self.hand_in.latest.seats

    def hand_out(self, stage: m.Stage, table: Table) -> None:
        """To each seat as it is seen. One whose task or page is lost for good starts on the one before."""
        binder, asked, here = self._binder, self.hand_in.latest, self.here(table)
        for book, seat in enumerate(binder.plan.hands[stage.step]):
            held = self.hand_in.held(asked, seat)
            if seat not in here or (held and held.task.answers is None):
                continue
            last = binder.books.book(book)[-1:]
            if held and last and last[0].id == held.task.answers and last[0].id in binder.books.pages:
                binder.give(seat, binder.books.pages[last[0].id])
            elif not self._waits_for(("task", seat), table):
                del self._lacking_since["task", seat]
                self.hand_in.assign(seat, self._task(book, stage, table, deals=stage.step > 0))

    def collect(self, stage: m.Stage, table: Table) -> bool:
        """Binds a few more pages. True once there is none to wait for."""
        books, asked, here = self._binder.books, self.hand_in.latest, self.here(table)
        hands, budget = self._binder.plan.hands[stage.step], OPERATIONS_AT_ONCE
        for book, seat in enumerate(hands):
            held = self.hand_in.held(asked, seat)
            is_coming = not (held and held.is_whole) and seat in here and self._waits_for("work", table)
            if seat in self._collected or is_coming or budget <= 0:
                continue
            self._collected.add(seat)
            budget -= SEAT_COST + len(held.operations if held else ())
            if not any(
                slip.round == asked.id and slip.author == seat for slip in books.by_book.get(book, ())
            ):
                self._bind(book, seat, stage, table)
            # Its work stays with it for one step more, in case this host goes before the page is sent.
            for earlier in self.hand_in.rounds[:-1]:
                self.hand_in.take(earlier, seat)
        lasts = (slip for book in range(len(hands)) for slip in books.book(book)[-1:])
        return len(self._collected) == len(hands) and not any(self.awaits(s, stage, table) for s in lasts)

    def rebind(self, table: Table) -> None:
        """Makes a page again from its author's work, if the host that first made it never sent it."""
        books = self._binder.books
        if len(books.pages) + len(books.struck) == len(books.slips):
            return
        for asked in self.hand_in.rounds[-2:]:
            for slip in books.slips:
                is_lacking = slip.round == asked.id and slip.id not in books.pages and books.has(slip)
                if is_lacking and slip.author in asked.untaken and (page := self._page(slip, asked, table)):
                    self._binder.keep(page)
                    return

    def release_work(self) -> None:
        for asked in self.hand_in.rounds:
            for seat in sorted(asked.untaken):
                self.hand_in.take(asked, seat)

    def awaits(self, slip: m.Slip, stage: m.Stage, table: Table) -> bool:
        """Whether this host lacks a page that someone here should be about to return."""
        if slip.id in self._binder.books.pages:
            return False
        holders = self._binder.holders(slip, stage.step)
        return any(seat.here and seat.id in holders for seat in table.seats) and self._waits_for(slip, table)

    def _waits_for(self, what: object, table: Table) -> bool:
        return table.now - self._lacking_since.setdefault(what, table.now) < PATIENCE

    def _task(self, book: int, stage: m.Stage, table: Table, *, deals: bool) -> m.Task:
        binder = self._binder
        for slip in reversed(binder.books.book(book)):
            if slip.id in binder.books.pages and not is_silenced(slip, table.seats):
                return m.Task(slip.id, draws=not slip.is_picture)
            binder.strike(slip.id)
        if not deals:
            return m.Task(None, idea=self._idea())
        slip = m.Slip(len(binder.books.slips), stage.round, stage.step - 1, book, m.NOBODY)
        binder.note(slip)
        binder.keep(m.Page(slip, idea=self._idea()))
        return m.Task(slip.id, draws=True)

    def _idea(self) -> int:
        return self._random.randrange(1, 2**30)

    def _bind(self, book: int, seat: int, stage: m.Stage, table: Table) -> None:
        binder, asked = self._binder, self.hand_in.latest
        last = next(reversed(binder.books.book(book)), None)
        draws, answers = (not last.is_picture, last.id) if last else (False, None)
        slip = m.Slip(len(binder.books.slips), asked.id, stage.step, book, seat, draws, answers)
        if page := self._page(slip, asked, table):
            binder.note(slip)
            binder.keep(page)

    def _page(self, slip: m.Slip, asked: Round, table: Table) -> m.Page | None:
        held = self.hand_in.held(asked, slip.author)
        if (
            not held
            or not held.is_whole
            or held.task.answers != slip.answers
            or is_silenced(slip, table.seats)
        ):
            return None
        if slip.is_picture:
            return None if is_blank(held.operations) else m.Page(slip, packed=pack(held.operations, POINTS))
        if (line := tidy_line(held.line)) and not table.refuses(line, ""):
            return m.Page(slip, line)
        return m.Page(slip, idea=held.task.idea) if slip.answers is None else None
