"""PaletteDuck on the real room code, over the in-memory network."""

from dataclasses import replace

import pytest

from game.core.drawing.operations import Stroke
from game.core.fireworks.match import GAME as FIREWORKS
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading as r
from game.core.paletteduck import state as s
from game.core.paletteduck.match import GAME, PaletteDuck
from game.core.paletteduck.settings import Settings, Words
from game.core.paletteduck.wordlist.entries import MAX_WORDS
from game.core.room.match import Append, Put
from game.core.room.view import BackToLobby, SwitchGame, Watch
from tests.paletteduck.bots import DuckBots
from tests.room.party import Party
from tests.room.simulation import sweep

DOT = Stroke(0, 8, (5, 5))


def turn_on(tab):
    return r.turn_of(tab.room.replica)


def drawing(people, entries=("곰",), host_watches=True):
    party = Party.of(people, GAME)
    party[0].send(c.UseWords(Words("own", (), entries)))
    party[0].ask(Watch(host_watches))
    party.start()
    party.wait(lambda: turn_on(party[1]).phase is s.Phase.CHOOSING)
    turn = turn_on(party[1])
    party[turn.drawer].send(c.ChooseOwn(turn.id, "고양이"))
    party[turn.drawer].send(c.Draw(turn.id, 0, (DOT,)))
    party.settle()
    return party, turn_on(party[1])


def test_the_fault_simulation_with_no_leak_of_the_word():
    failures = sweep(DuckBots, [*range(30), 1034])  # the last has a broker that falls twice
    assert not failures, "\n\n".join(failures)


@pytest.mark.parametrize(
    "leak",
    [
        lambda effect, secret: replace(effect, only=None) if isinstance(effect, Append) else effect,
        lambda effect, secret: (
            Put(s.TURN, replace(effect.value, mask=tuple(secret.word)))
            if isinstance(effect, Put) and effect.key == s.TURN and secret
            else effect
        ),
    ],
    ids=["chat shown to all", "word in the replicated state"],
)
def test_the_simulation_catches_a_leak(leak):
    class Leaky(PaletteDuck):
        def apply(self, seat, command, table):
            return [leak(effect, self._state.secret) for effect in super().apply(seat, command, table)]

    class LeakyBots(DuckBots):
        game = replace(GAME, host=Leaky)

    assert any("the word was sent" in failure for failure in sweep(LeakyBots, range(4)))


def test_a_turn_and_the_longest_word_list_outlive_the_host():
    entries = tuple(f"{'가' * 25}{number:05}" for number in range(MAX_WORDS))
    party, turn = drawing(5, entries)
    party[0].kill()
    party[3].send(c.Say(turn.id, "고양이"))
    assert party.wait(lambda: turn_on(party[4]).awards) < 5
    assert turn_on(party[4]).deadline == turn.deadline
    late = party.join("late")
    party.settle()
    assert late.room.replica.state(s.WORDS, Words).entries == entries
    assert late.room.replica.log(s.PICTURE, s.Ink) == [s.Ink((DOT,))]


def test_a_successor_who_never_knew_the_word_learns_it_from_the_drawer():
    party, turn = drawing(5)
    for seat in (2, 3, 4):
        party[seat].send(c.Say(turn.id, "고양이"))
    party.wait(lambda: turn_on(party[2]).drawer == 2)
    turn = turn_on(party[2])
    party[2].send(c.ChooseOwn(turn.id, "강아지"))
    party.settle()
    party[0].kill()
    party[4].send(c.Say(turn.id, "강아지"))
    assert party.wait(lambda: turn_on(party[4]).awards) < 5
    assert party.host is not party[2]


def test_a_host_who_goes_for_good_while_drawing_leaves_the_awards_and_the_word():
    party, turn = drawing(4, host_watches=False)
    party[3].send(c.Say(turn.id, "고양이"))
    party.settle()
    party[0].kill()
    assert party.wait(lambda: turn_on(party[2]).word == "고양이", within=25) > 15
    assert r.standings_of(party[2].room.replica).points == {0: 68, 1: 0, 2: 0, 3: 300}


def test_a_drawer_who_reloads_gets_the_word_and_the_picture_back():
    party, turn = drawing(3)
    party[turn.drawer].kill()
    again = party.join(str(turn.drawer))
    party.settle()
    assert again.room.replica.state(s.SECRET, s.Secret).word == "고양이"
    assert again.room.replica.log(s.PICTURE, s.Ink) == [s.Ink((DOT,))]


def test_a_room_switches_to_fireworks_and_back_with_its_settings_and_words():
    party, _ = drawing(3)
    party[0].send(c.Configure(Settings(draw_time=45)))
    for game in (FIREWORKS, GAME):
        party[0].ask(BackToLobby())
        party[0].ask(SwitchGame(game.name))
        for tab in party.present():
            tab.load(game)
        party.settle()
        party.start()
        assert (party[2].room.view.game, party[2].room.view.playing) == (game.name, True)
    party.wait(lambda: turn_on(party[1]).phase is s.Phase.DRAWING, within=25)
    assert turn_on(party[1]).deadline - turn_on(party[1]).began == pytest.approx(45)
    assert party[turn_on(party[1]).drawer].room.replica.state(s.SECRET, s.Secret).word == "곰"
