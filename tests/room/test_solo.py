from random import Random

from game.core.room.match import Append, Drop, Flash, Put, Reset
from game.core.room.solo import Solo
from game.core.room.view import BackToLobby, PlayAgain
from tests.room.tally import TALLY, Board, Score, Wave


def test_a_match_runs_alone_with_no_network():
    solo = Solo(TALLY, "Mina", Random(1), 100.0)
    solo.send(Score(1, 7), 101.0)
    solo.send(Wave(2), 101.0, passing=True)
    assert solo.take_updates() == [
        Reset(),
        Drop("marks"),
        Put("board", Board(1, 10.0, {0: 0})),
        Append("marks", Score(1, 7)),
        Put("board", Board(1, 10.0, {0: 1})),
        Flash(Wave(2)),
    ]
    for second in range(101, 111):
        assert solo.view.playing
        solo.tick(second)
    assert not solo.view.playing
    assert solo.replica.log("marks", Score) == [Score(1, 7)]


def test_a_hidden_page_or_a_sleeping_device_pauses_the_game():
    solo = Solo(TALLY, "Mina", Random(1), 100.0)
    solo.tick(100.5)
    for second in range(101, 200):
        solo.tick(second, hidden=True)
    assert solo.clock(199) == 0.5
    solo.tick(5000)
    assert solo.clock(5000) == 1.5
    assert solo.view.playing


def test_a_saved_game_goes_on_however_often_it_was_saved_on_the_way():
    solo = Solo(TALLY, "미나", Random(1), 0.0)
    assert not solo.touched
    for mark in (7, 8, 9):
        before = solo.revision
        solo.send(Score(1, mark), 0.5)
        back = Solo(TALLY, "", Random(2), 50.0, saved=solo.saved())
        assert solo.revision > before and solo.touched and back.touched
        assert (back.saved(), back.view.seats) == (solo.saved(), solo.view.seats)
    assert back.replica.log("marks", Score) == [Score(1, 7), Score(1, 8), Score(1, 9)]
    assert back.replica.state("board", Board) == Board(1, 10.0, {0: 3})


def test_leaving_and_playing_again():
    solo = Solo(TALLY, "Mina", Random(1), 0.0)
    solo.ask(BackToLobby(), 0.0)
    assert not solo.view.playing
    solo.ask(PlayAgain(), 0.5)
    assert solo.view.playing
    assert solo.replica.state("board", Board) == Board(2, 10.5, {0: 0})
