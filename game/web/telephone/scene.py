"""What this screen knows of the game, kept up to date one change at a time."""

from game.core.room import Append, Drop, MarkDone, Put, Reset, Round, Seat, Updates, rounds
from game.core.telephone import messages as m
from game.core.telephone.books import Books, is_silenced, plan_of, stage_of
from game.web.room import Session

TelephoneSession = Session[m.Command, m.Value]


class Scene:
    def __init__(self, session: TelephoneSession) -> None:
        self.session = session
        self.is_covered = False  # on one phone, while it changes hands
        self._read()

    def _read(self) -> None:
        replica = self.session.replica
        self.books, self.plan = Books.read(replica), plan_of(replica)
        self._read_stage()

    def _read_stage(self) -> None:
        replica = self.session.replica
        self.stage, self.round = stage_of(replica), next(reversed(rounds(replica)), Round())
        self.done = set(self.round.done(replica))

    def take(self, updates: Updates[m.Value]) -> None:
        if Reset() in updates or Drop(m.NOTES) in updates:
            self._read()
            return
        for update in (each for each in updates if isinstance(each, Put | Append)):
            value = update.value
            if isinstance(value, m.Stage) and value.round != self.stage.round:
                self._read_stage()
            elif isinstance(value, m.Stage):
                self.stage = value
            elif isinstance(value, MarkDone) and value.round == self.round.id:
                (self.done.add if value.done else self.done.discard)(int(update.key.rpartition("/")[2]))
            else:
                self.books.take(value)

    @property
    def is_working(self) -> bool:
        return self.stage.phase in (m.Phase.WORKING, m.Phase.COLLECTING)

    @property
    def task(self) -> m.Task | None:
        """None for someone who watches."""
        session = self.session
        if not self.is_working or self.is_covered or not self.seat(session.me).player:
            return None
        return session.replica.state(self.round.task_key(session.me), m.Task)

    @property
    def looks_first(self) -> bool:
        """Whether this seat has pages that the room has not been shown."""
        return self.session.in_charge and (self.stage.phase is m.Phase.REVIEW or self.stage.withheld)

    def seat(self, seat_id: int) -> Seat:
        return next((seat for seat in self.session.seats if seat.id == seat_id), Seat(seat_id, ""))

    def pages(self, book: int) -> list[m.Page]:
        """Those that this screen may show."""
        books, seats = self.books, [seat for seat in self.session.seats if seat.muted or seat.removed]
        known = books.pages if self.looks_first else books.shown
        return [books.pages[s.id] for s in books.book(book) if s.id in known and not is_silenced(s, seats)]
