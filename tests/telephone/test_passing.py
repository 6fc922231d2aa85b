from itertools import pairwise
from random import Random

import pytest

from game.core.drawing import unpack
from game.core.room import Presence
from game.core.telephone import messages as m
from game.core.telephone.passing import plan_room
from tests.telephone.table import WATCHER, Round, signed


@pytest.mark.parametrize("players", range(3, 41))
def test_nobody_has_a_book_twice_and_neighbours_change(players):
    for pages in range(3, 13):
        dealt = (players + pages) % 3 == 0
        hands = plan_room(range(players), m.Settings(pages=pages, dealt=dealt), Random(pages)).hands
        assert len(hands) + dealt == min(players, pages)
        assert all(sorted(step) == list(range(players)) for step in hands)
        assert all(len(set(holders)) == len(hands) for holders in zip(*hands, strict=True))
        follows = [set(zip(*pair, strict=True)) for pair in pairwise(hands)]
        assert players < 4 or not any(one & other for one, other in pairwise(follows))


@pytest.mark.parametrize("players", range(3, 41))
def test_with_any_absences_each_page_answers_the_last_and_the_game_ends(players):
    random = Random(players)
    pace = random.choice(["quick", "normal", "no-clock"])
    game = Round(players, m.Settings(pace, random.randint(3, 12), dealt=random.random() < 0.3), players)
    absent, made = random.choice([0, 0.2, 0.5, 0.9]), set()
    while game.stage.phase is m.Phase.WORKING:
        for seat in range(1, players):
            away = random.choice([Presence.AWAY, Presence.GONE])
            game.change(seat, presence=away if random.random() < absent else Presence.HERE)
        game.wait(0.1)
        here = {seat for seat in range(players) if game.seats[seat].here}
        idle = {seat for seat in here if pace != "no-clock" and random.random() < absent / 4}
        for seat in here:
            task, known = game.task(seat), game.books(seat).pages
            assert task.answers is None or known[task.answers].slip.is_picture != task.draws
        made |= {(seat, game.stage.round) for seat in here - idle}
        assert not game.books(WATCHER).pages
        game.play_step(*idle)
    game.send(0, m.TurnByThemselves(True))
    game.until(lambda: game.stage.phase is m.Phase.OVER, step=12)

    books = game.books()
    assert books.shown == set(range(len(books.slips)))
    assert len(books.by_book) == players
    assert {(p.slip.author, p.slip.round) for p in books.pages.values() if not p.idea} == made
    for slips in books.by_book.values():
        assert len({slip.author for slip in slips}) == len(slips)
        assert [slip.answers for slip in slips] == [None, *(slip.id for slip in slips[:-1])]
        assert [slip.is_picture for slip in slips] == [place % 2 == 1 for place in range(len(slips))]
    for page in books.pages.values():
        slip = page.slip
        assert (
            page.idea
            or page.line == signed(slip.author, slip.round)
            or unpack(page.packed)[0].colour == slip.author
        )
