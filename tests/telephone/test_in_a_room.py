"""What a reload or a change of host does to the pages."""

from dataclasses import replace
from functools import partial

import pytest

from game.core.drawing import More, Stroke, batches, unpack
from game.core.room import MarkDone, Sketch, limits
from game.core.room.evening import reading
from game.core.room.evening.records import TakeOut
from game.core.room.view import EndGame, GoOn, PlayAgain
from game.core.telephone.books import Books, stage_of
from game.core.telephone.match import GAME, Telephone
from game.core.telephone.messages import GiveHeart, Phase
from game.core.telephone.results import result
from tests.room.party import Party
from tests.room.simulation import sweep
from tests.telephone.bots import TelephoneBots
from tests.telephone.table import signed, work


def test_it_survives_faults():
    failures = sweep(TelephoneBots, range(12))
    assert not failures, "\n".join(failures)


def test_the_simulation_sees_a_page_that_is_sent_to_all():
    def careless(replica, random):
        match = Telephone(replica, random)
        match._binder._keeps_secrets = False
        return match

    class Careless(TelephoneBots):
        game = replace(GAME, host=careless)

    (failure,) = sweep(Careless, [0])
    assert "a page was sent to" in failure or "has a page early" in failure


def stage(party):
    return stage_of(party.present()[-1].room.replica)


def finish(party):
    for tab in party.present():
        for command in work(tab.room.replica, tab.room.me):
            tab.send(command)


def play_step(party):
    before = stage(party).round
    finish(party)
    party.wait(lambda: stage(party).round != before or stage(party).phase is Phase.ALBUM, 30)
    party.settle()


def all_pages(party):
    party.wait(lambda: any(tab.room.me == tab.room.view.in_charge for tab in party.present()), 30)
    party.in_charge.ask(EndGame())
    party.wait(lambda: stage(party).phase is Phase.OVER, 30)
    party.settle()
    books = Books.read(party.present()[-1].room.replica)
    assert books.shown == set(range(len(books.slips)))
    return list(books.pages.values())


@pytest.mark.parametrize("moment", range(8))
def test_a_host_that_dies_as_a_step_ends_loses_no_page_of_those_who_stay(moment):
    party = Party.of(5, GAME, seed=moment)
    party.start()
    play_step(party)
    finish(party)
    party.wait(lambda: stage_of(party[0].room.replica).phase is Phase.COLLECTING)
    party.world.run(0.8)
    if moment > 3:  # one guest is never sent its page
        cut = party.world.cut(["0"], [str(moment - 3)])
    party.world.run(0.5 if moment > 3 else moment * 0.1)
    party[0].kill()
    if moment > 3:
        party.world.mend(cut)
    party.wait(lambda: party.united() and stage(party).step == 2, 40)
    party.settle()
    while stage(party).phase is not Phase.ALBUM:
        play_step(party)
    authors = [page.slip.author for page in all_pages(party)]
    assert [authors.count(seat) for seat in range(1, 5)] == [5] * 4
    assert authors.count(0) >= 1, "its opening line lives on with its reader"


def test_a_large_picture_outlasts_a_change_of_host_and_then_every_reload():
    party = Party.of(4, GAME)
    party.start()
    play_step(party)
    random = party.random
    ink = [Stroke(1, 8, (5, 7)), *(More(tuple(random.randrange(300) for _ in range(64))) for _ in range(120))]
    for batch in batches(0, ink):
        party[1].send(Sketch(stage(party).round, batch.operations, batch.start))
    party[1].send(MarkDone(stage(party).round))
    for _ in range(2):
        play_step(party)
    party[0].kill()
    party.wait(party.united, 20)
    party.settle()
    for device in [tab.device for tab in party.present() if tab is not party.host]:
        party[device].kill()
        party.join(device)
        party.wait(party.united, 20)
    party.settle()
    assert ink in [unpack(page.packed) for page in Books.read(party[1].room.replica).pages.values()]
    play_step(party)
    pages = all_pages(party)
    assert len(pages) == 15, "all but the last of the host that went"
    assert ink in [unpack(page.packed) for page in pages]


def close_and_reopen(party):
    copies = {tab.device: tab.room.copy() for tab in party.present()}
    for device in copies:
        party[device].kill()
    for device, copy in copies.items():
        party.join(device, copy=copy)
        party.settle(within=30)
    party.in_charge.ask(GoOn())
    party.settle()


def test_a_room_that_closes_in_mid_game_reopens_with_every_page():
    party = Party.of(4, GAME)
    party.start()
    play_step(party)
    play_step(party)
    close_and_reopen(party)
    while stage(party).phase is not Phase.ALBUM:
        play_step(party)
    assert len(all_pages(party)) == 16


def played_out():
    party = Party.of(3, GAME)
    party.start()
    while stage(party).phase is not Phase.ALBUM:
        play_step(party)
    for tab in party.present():
        tab.send(GiveHeart(stage(party).round, stage(party).page))
    party.settle()
    return party


def test_the_evening_gets_the_hearts_and_each_picture_under_its_line_once_all_is_shown():
    party = played_out()
    guest = party[2].room
    album = partial(reading.album, guest.lobby_replica, guest.view.seats)
    assert album() == []
    pages = {page.slip.id: page.slip for page in all_pages(party)}
    party.wait(lambda: len(album()) == 3)
    for label in (each.label for each in album()):
        line = pages[pages[label.id].answers]
        assert (label.artist, label.titled_by) == (pages[label.id].author, line.author)
        assert label.title == signed(line.author, line.round)
    (played,) = reading.games(guest.lobby_replica)
    assert played.points == {seat: 2 * (seat == pages[0].author) for seat in range(3)}
    party[0].room.send_to_lobby(TakeOut(played.index, taken := album()[0].label.id), party[0].now)
    party.wait(lambda: Books.read(guest.replica).struck == {taken})
    party[0].ask(PlayAgain())
    party.settle()
    assert (stage(party).phase, len(album())) == (Phase.WORKING, 2)


def test_a_copy_that_had_no_space_for_the_pages_replaces_no_record_of_the_game(monkeypatch):
    party = played_out()
    all_pages(party)
    assert result(party[0].room.replica)
    monkeypatch.setattr(limits, "MAX_COPY", len(party[0].room.copy()) - 900)
    copy = party[0].room.copy()
    for tab in party.present():
        tab.kill()
    room = party.join("0", copy=copy).room
    party.settle(within=30)
    assert (stage(party).phase, len(Books.read(room.replica).shown) < 9) == (Phase.OVER, True)
    assert result(room.replica) is None
