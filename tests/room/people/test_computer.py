"""The hook by which any game seats a computer player."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from game.core.room import Malformed, Solo
from game.core.room import view as v
from tests.room.party import Party
from tests.room.tally import TALLY, Board, Note, Score, Tally


class Scorer:
    """Scores up to its strength, and must never see another seat's secret."""

    def __init__(self, random):
        pass

    def act(self, replica, seat, table):
        assert replica.state("note/0", Note) is None
        board = replica.state("board", Board)
        return [Score(board.game, 0)] if board and board.points.get(seat.id, 9) < seat.computer else []


GAME = replace(TALLY, host=partial(Tally, seconds=1000.0), computer=Scorer)


def ask(party, *requests):
    for request in requests:
        party.in_charge.ask(request)
    party.settle()


def test_it_counts_as_a_player_and_sees_only_what_its_seat_may():
    party = Party.of(1, GAME)
    party[0].send(Note("secret", private=True))
    ask(party, v.SeatComputer(2, "Duck"), v.Start())
    party.world.run(30)
    assert party[0].room.replica.state("board", Board).points == {0: 0, 1: 2}
    assert party[0].room.view.seats[1].here


def test_it_plays_on_under_a_new_host_and_is_never_host_owner_or_voter():
    party = Party.of(1, GAME, tick=0.25)
    ask(party, v.SeatComputer(1, "Duck"), v.GiveRoom(1))
    for device in "23":
        party.join(device)
        party.settle()
    assert (party[2].room.view.owner, party[2].room.view.can_vote) == (0, False)
    party.start()
    party[0].leave()
    party.settle()
    ask(party, v.SeatComputer(3))
    party.world.run(1)
    assert (party[3].room.view.host, party[3].room.view.in_charge) == (2, 2)
    assert party[3].room.replica.state("board", Board).points[1] == 3


def test_it_leaves_for_a_game_that_has_none_and_can_be_seated_again():
    party = Party.of(1, GAME)
    party[0].load(replace(TALLY, name="other"))
    ask(party, v.SeatComputer(1, "Duck"), v.SwitchGame("other"), v.SeatComputer(1, "Duck"))
    assert not party[0].room.view.seats[1].here
    ask(party, v.SwitchGame("tally"), v.SeatComputer(1, "Duck"), v.Remove(1), v.SeatComputer(2, "Duck"))
    assert [(seat.here, seat.computer) for seat in party[0].room.view.seats] == [(True, 0), (True, 2)]


def test_a_game_on_one_device_pauses_passes_and_resumes():
    solo = Solo(GAME, "Mina", Random(1), 0.0, others=["Jun"], computer=1, computer_name="Duck")
    solo.pass_to(1)
    solo.send(Score(1, 0), 0.0)
    solo.tick(0.5)
    solo.paused = True
    solo.tick(1.0)
    resumed = Solo(GAME, "", Random(2), 70.0, saved=solo.saved())
    assert (resumed.view.seats, resumed.view.playing, resumed.clock(70.0)) == (solo.view.seats, True, 0.5)
    assert resumed.replica.state("board", Board) == Board(1, 1000.0, {0: 0, 1: 1, 2: 1})
    with pytest.raises(Malformed):
        Solo(GAME, "", Random(2), 0.0, saved=solo.saved().replace("Board", "Bored"))
