from dataclasses import replace

from game.core.room import limits
from game.core.room.match import Presence, Put, Reset
from game.core.room.view import BackToLobby, Bench, Lock, PlayAgain, Ready, Remove, Start, SwitchGame, Watch
from tests.room.party import Party
from tests.room.tally import TALLY, Board, Note, Score, Wave

OTHER = replace(TALLY, name="other", max_players=2)


def players(tab):
    return [seat.id for seat in tab.room.view.seats if seat.player]


def ask(party, device, request):
    party[device].ask(request)
    party.settle()


def test_the_host_starts_only_when_every_other_player_is_ready():
    party = Party.of(3)
    ask(party, 1, Ready(True))
    ask(party, 0, Start())
    assert not party[0].room.view.playing
    ask(party, 2, Ready(True))
    ask(party, 1, Ready(False))
    assert not party[0].room.view.can_start
    ask(party, 1, Ready(True))
    ask(party, 0, Start())
    assert party[2].room.view.playing


def test_a_game_needs_its_fewest_players():
    party = Party.of(2)
    ask(party, 1, Watch(True))
    assert players(party[1]) == [0]
    assert not party[0].room.view.can_start


def test_only_the_host_rules():
    party = Party.of(3)
    ask(party, 1, Ready(True))
    before = party[0].room.view
    for request in (Start(), Lock(True), Remove(2), Bench(2), SwitchGame("other")):
        ask(party, 1, request)
    assert party[0].room.view == before


def test_the_host_benches_only_the_unready_and_may_watch_too():
    party = Party.of(4)
    for device in (1, 2):
        ask(party, device, Ready(True))
    for request in (Bench(2), Bench(3), Watch(True), Start()):
        ask(party, 0, request)
    assert party[3].room.view.playing
    assert players(party[3]) == [1, 2]


def test_an_absent_player_does_not_hold_up_the_start():
    party = Party.of(3)
    ask(party, 1, Ready(True))
    party[2].kill()
    party.wait(lambda: party[0].room.view.can_start)
    ask(party, 0, Start())
    assert players(party[1]) == [0, 1]


def test_ten_play_and_an_eleventh_takes_the_first_free_place():
    party = Party.of(11)
    assert players(party[10]) == list(range(10))
    ask(party, 3, Watch(True))
    ask(party, 3, Watch(False))
    assert players(party[10]) == [0, 1, 2, *range(4, 11)]


def test_a_latecomer_watches_until_the_room_is_back_in_its_lobby():
    party = Party.of(2)
    party.start()
    party.join("2")
    party.settle()
    assert players(party[2]) == [0, 1]
    party.wait(lambda: not party[2].room.view.playing, within=12)
    assert players(party[2]) == [0, 1, 2]
    assert [seat.ready for seat in party[2].room.view.seats] == [True, True, False]  # as they played


def test_a_latecomer_plays_at_once_where_the_game_allows():
    party = Party.of(2, replace(TALLY, late_join=True))
    party.start()
    party.join("2")
    party.settle()
    assert players(party[2]) == [0, 1, 2]


def test_play_again_needs_no_ready_and_takes_in_the_latecomer():
    party = Party.of(2)
    party.start()
    party.join("2")
    party.settle()
    ask(party, 0, PlayAgain())
    board = party[2].room.replica.state("board", Board)
    assert (board.game, list(board.points), party[2].room.view.playing) == (2, [0, 1, 2], True)
    ask(party, 0, BackToLobby())
    assert not party[2].room.view.playing


def test_switching_games_keeps_each_games_own_state():
    party = Party.of(3)
    party[0].send(Note("a word list"))
    ask(party, 0, SwitchGame("other"))
    assert party[1].room.view.game == "other"
    assert not party[1].send(Wave(1)), "its code is not here yet"
    for tab in party.present():
        tab.load(OTHER)
    party.settle()
    assert players(party[1]) == [0, 1]
    assert party[1].room.replica.state("note/0", Note) is None
    party[0].leave()
    party.settle()
    updates = []
    party[2].on_updates = lambda tab, batch: updates.extend(batch)
    ask(party, 1, SwitchGame("tally"))
    assert updates == [Reset(), Put("note/0", Note("a word list"))]


def test_a_page_can_follow_and_even_host_before_it_has_the_games_code():
    party = Party.of(1)
    party.join("1", load=False)
    party.settle()
    party.join("2")
    party.settle()
    party.start()
    party[0].kill()
    party.settle()
    party[2].send(Score(1, 7))
    party.settle()
    party[1].load(TALLY)
    party.settle()
    assert party.host is party[1]
    assert party[1].room.replica.state("board", Board).points == {0: 0, 1: 0, 2: 1}


def test_the_longest_gone_are_forgotten_but_not_the_removed():
    party = Party.of(3, tick=0.5)
    ask(party, 0, Remove(2))
    for number in range(3, limits.MAX_SEATS + 5):
        party.join(str(number))
        party.settle()
        party[number].leave()
        party[number].kill()
    party.settle()
    seats = party[1].room.view.seats
    assert len(seats) == limits.MAX_SEATS
    assert [seat.id for seat in seats[:4]] == [0, 1, 2, 8]
    assert seats[-1].presence is Presence.GONE
