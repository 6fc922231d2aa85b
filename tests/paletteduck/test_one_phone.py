"""Round one phone, and what the evening is told of a game."""

from random import Random

from game.core.paletteduck import commands as c
from game.core.paletteduck.match import GAME, ON_ONE_PHONE
from game.core.paletteduck.reading import turn_of
from game.core.paletteduck.settings import Words
from game.core.paletteduck.state import SECRET, Ending, Phase, Secret
from game.core.room import Solo
from tests.paletteduck.party import Party


def test_the_first_to_call_out_scores_as_rank_one_with_the_hints_and_ends_the_turn():
    party = Party(4, game=ON_ONE_PHONE).start().choose()
    turn = party.turn.id
    party.hint("initial")
    for sender, command in [(0, c.GotIt(turn, 0)), (0, c.GotIt(turn, 9)), (0, c.GotIt(turn - 1, 1))]:
        party.send(sender, command)
    assert party.turn.phase is Phase.DRAWING
    party.send(0, c.GotIt(turn, 2))
    party.send(0, c.GotIt(turn, 1))
    assert (party.turn.phase, party.turn.ending) == (Phase.RESULT, Ending.CALLED_OUT)
    assert party.standings.points == {0: 64, 1: 0, 2: 275, 3: 0}  # 50 × 150% × 85%, and 300 − 25


def test_any_drawer_s_word_outlasts_a_reload():
    phone, now = Solo(ON_ONE_PHONE, "Ann", Random(1), 0, others=["Bo", "Cy"]), 0
    phone.send(c.UseWords(Words("own", (), ("apple", "boat", "cloud", "drum"))), now)
    while (turn := turn_of(phone.replica)).drawer != 1:
        phone.tick(now := now + 1)
    phone.pass_to(1)
    phone.send(c.Choose(turn.id, 0), now)
    word = phone.replica.state(SECRET, Secret).word
    phone = Solo(ON_ONE_PHONE, "", Random(2), 0, saved=phone.saved())
    for now in range(30):
        phone.tick(now)
    phone.pass_to(1)
    phone.send(c.GotIt(turn.id, 2), now)
    assert (turn_of(phone.replica).word, turn_of(phone.replica).knowers) == (word, {1, 2})


def test_in_a_room_a_drawer_cannot_give_points():
    party = Party().start().choose()
    assert party.send(0, c.GotIt(party.turn.id, 1)) == []


def test_the_result_comes_at_the_end_and_leaves_out_a_struck_picture():
    party = Party(rounds=1).start().play_turn().play_turn()
    assert GAME.result(party.public) is None
    first, second, third = GAME.result(party.play_turn().public).pictures
    assert (first.label.artist, first.label.got) == (0, {1, 2})
    assert first.label.title and first.packed
    party.send(0, second.strike)
    party.stop()
    result = GAME.result(party.public)
    assert (result.pictures, result.points) == ((first, third), party.standings.points)
