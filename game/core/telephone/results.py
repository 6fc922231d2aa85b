"""A game that has ended, as the room's evening and the device's history keep it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.core.room import Keepsake, Label, Replica, Result
from game.core.telephone import messages as m
from game.core.telephone.books import Books, plan_of, stage_of

EMBLEM = "telephone.svg"


class Framed(NamedTuple):
    """A picture, with the lines before and after it if the book has them."""

    picture: m.Page
    title: m.Page | None
    caption: m.Page | None


def framed(pages: Sequence[m.Page]) -> Iterator[Framed]:
    by_id, answer_to = {page.slip.id: page for page in pages}, {page.slip.answers: page for page in pages}
    for page in pages:
        if page.slip.is_picture and page.slip.answers is not None:
            yield Framed(page, by_id.get(page.slip.answers), answer_to.get(page.slip.id))


def is_over(replica: Replica) -> bool:
    return stage_of(replica).phase is m.Phase.OVER


def is_whole(books: Books, stage: m.Stage) -> bool:
    """False if the room came back from a copy that had no space for every page."""
    return len(books.shown | books.struck) >= stage.settled


def result(replica: Replica, word: Callable[[m.Page], str | None] = lambda page: page.line) -> Result | None:
    """Of the pages that were shown to all. `word` gives a page's line, or None while it cannot be worded."""
    if not (is_over(replica) and is_whole(books := Books.read(replica), stage_of(replica))):
        return None
    stage, points, pictures = stage_of(replica), books.points(), []
    for picture, line, _ in framed([books.pages[each] for each in sorted(books.shown, key=books.place)]):
        if (title := word(line) if line else "") is None:
            return None
        writer = line.slip.author if line and not line.idea else None
        label = Label(picture.slip.id, picture.slip.author, title, titled_by=writer)
        pictures.append(Keepsake(label, picture.packed, m.Strike(stage.round, label.id)))
    seats = plan_of(replica).seats
    return Result(stage.game, {seat: points[seat] for seat in seats}, tuple(pictures), emblem=EMBLEM)
