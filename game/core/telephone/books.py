"""The books as one seat knows them. Each change is taken by itself, at a cost that does not grow."""

from collections import Counter
from collections.abc import Iterable

from game.core.room import Replica, Seat, characters
from game.core.telephone import messages as m


def stage_of(replica: Replica) -> m.Stage:
    return replica.state(m.STAGE, m.Stage) or m.Stage()


def plan_of(replica: Replica) -> m.Plan:
    return replica.state(m.PLAN, m.Plan) or m.Plan()


def settings_of(replica: Replica) -> m.Settings:
    return replica.state(m.SETTINGS, m.Settings) or m.Settings()


def tidy_line(text: str) -> str:
    """As it goes in a book, or "" if nothing of it would show."""
    line = "".join(characters(" ".join(text.split()))[: m.LONGEST_LINE])[:200].strip()
    return line if any(each.isprintable() and each != " " for each in line) else ""


def is_silenced(slip: m.Slip, seats: Iterable[Seat]) -> bool:
    """A muted player's lines are hidden, and all pages of one who was removed."""
    return any(s.id == slip.author and (s.removed or (s.muted and not slip.is_picture)) for s in seats)


class Books:
    def __init__(self) -> None:
        self.slips: list[m.Slip] = []
        self.by_book: dict[int, list[m.Slip]] = {}
        self.pages: dict[int, m.Page] = {}  # those that this seat has seen
        self.shown: set[int] = set()
        self.struck: set[int] = set()
        self.hearts: dict[int, set[int]] = {}

    @classmethod
    def read(cls, replica: Replica) -> "Books":
        books = cls()
        for note in replica.log(m.NOTES, object):
            books.take(note)
        for key in (m.PREVIEWS, *map(m.held_key, plan_of(replica).seats)):
            for page in replica.log(key, m.Page):
                books.take(page)
        for slip in books.slips:
            books.take(replica.state(f"{m.SHOWN}{slip.id}", m.Shown))
        return books

    def take(self, value: object) -> None:
        """Any value of the game's. Those that are not about the books are passed over."""
        if isinstance(value, m.Slip) and value.id == len(self.slips):
            self.slips.append(value)
            self.by_book.setdefault(value.book, []).append(value)
        elif isinstance(value, m.Page) and self.has(value.slip):
            self.pages[value.slip.id] = value
        elif isinstance(value, m.Shown) and self.has(value.page.slip):
            self.take(value.page)
            self.shown.add(value.page.slip.id)
        elif isinstance(value, m.Struck):
            self.struck.add(value.page)
            self.shown.discard(value.page)
            self.pages.pop(value.page, None)
            self.hearts.pop(value.page, None)
        elif isinstance(value, m.Heart) and value.page not in self.struck:
            self.hearts.setdefault(value.page, set()).add(value.seat)

    def has(self, slip: m.Slip) -> bool:
        return 0 <= slip.id < len(self.slips) and self.slips[slip.id] == slip and slip.id not in self.struck

    def book(self, number: int) -> list[m.Slip]:
        return [slip for slip in self.by_book.get(number, ()) if slip.id not in self.struck]

    def place(self, page_id: int) -> tuple[int, int]:
        """Sorts pages as the album turns them."""
        return (self.slips[page_id].book if page_id >= 0 else -1), page_id

    def after(self, page_id: int) -> Iterable[m.Slip]:
        here = self.place(page_id)
        later = (slip for number in sorted(self.by_book) if number >= here[0] for slip in self.book(number))
        return (slip for slip in later if (slip.book, slip.id) > here)

    def points(self) -> Counter[int]:
        """The hearts that each seat has been given."""
        points: Counter[int] = Counter()
        for page_id, seats in self.hearts.items():
            points[self.slips[page_id].author] += len(seats)
        return points
