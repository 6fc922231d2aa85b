from dataclasses import replace

import pytest

from game.core.fireworks.messages import Aim, Phase, Release
from game.core.fireworks.physics.snapshot import Snapshot
from game.core.room.match import Finish, Flash, Presence, Seat
from harness.fireworks.piles import pile_of
from tests.fireworks.party import Party, seats_in_turn


@pytest.mark.parametrize("size", range(1, 11))
def test_turns_go_round_in_order_of_joining(size):
    assert seats_in_turn(Party(size), size + 1) == [*range(size), 0]


def test_each_new_game_starts_one_player_further_on_with_an_empty_box():
    party = Party(3)
    firsts = []
    for _ in range(4):
        firsts += seats_in_turn(party, 2)[:1]
        party.start()
        assert (party.pile, party.points, party.shown.largest) == (Snapshot(), [0, 0, 0], 1)
    assert firsts == [0, 1, 2, 0]


def test_watchers_get_no_turn():
    party = Party(3)
    party.seats[1] = replace(party.seats[1], player=False)
    party.start()
    party.seats.append(Seat(3, "Late", player=False))
    assert seats_in_turn(party, 4) == [2, 0, 2, 0]


def test_a_player_who_is_away_is_skipped_even_in_mid_turn():
    party = Party(3)
    party.mark(1, Presence.AWAY)
    assert seats_in_turn(party, 3) == [0, 2, 0]
    party.wait(4)
    party.mark(2, Presence.AWAY)
    party.wait(0.1)
    assert (party.shown.seat, party.shown.deadline) == (0, pytest.approx(party.now + 10))


def test_the_game_waits_while_every_player_is_away_and_ends_when_all_are_gone():
    party = Party(1)
    party.mark(0, Presence.AWAY)
    party.wait(30)
    assert (party.shown.phase, party.pile) == (Phase.WAITING, Snapshot())
    party.mark(0, Presence.HERE)
    party.wait(0.1)
    assert party.shown.phase is Phase.AIMING
    party.mark(0, Presence.GONE)
    party.wait(0.1)
    assert party.shown.phase is Phase.OVER


def test_after_ten_seconds_the_firework_falls_from_where_it_is():
    party = Party(2)
    party.send(0, Aim(party.shown.turn, 77))
    party.wait(9.9)
    assert party.shown.phase is Phase.AIMING
    party.wait(0.1)
    assert party.shown.drop == (1, 77)


def test_a_command_out_of_turn_changes_nothing():
    party = Party(2)
    turn = party.shown.turn
    assert party.send(1, Release(turn, 50)) == party.send(1, Aim(turn, 50)) == []
    assert party.send(0, Release(turn - 1, 50)) == party.send(0, Release(turn + 1, 50)) == []
    assert party.send(0, Release(turn, 50))
    assert party.send(0, Release(turn, 90)) == []
    party.start()
    assert party.send(1, Release(turn, 50)) == []


def test_the_next_firework_is_the_one_that_was_shown_and_within_the_range():
    party = Party(1)
    dealt = set()
    for turn in range(70):
        shown_next = party.shown.next
        party.turn(150 + turn % 5 * 20)
        assert party.shown.hand == shown_next
        assert party.shown.next <= min(max(party.shown.largest - 1, 1), 5)
        assert party.shown.largest == max(body[0] for body in party.pile.shells)
        dealt.add(shown_next)
    assert dealt == {1, 2, 3, 4, 5}


def test_a_chain_adds_up_for_the_player_who_dropped():
    party = Party(3)
    party.arrange(pile_of((1, 13, 587), (2, 46, 582), awake=False), seat=1)
    party.turn(13)
    assert party.points == [0, 40, 0]


def test_a_merge_after_the_wait_ran_out_belongs_to_the_last_dropper():
    for drop_at_once in (False, True):
        party = Party(2)
        party.arrange(pile_of((4, 60, 569), (4, 60, 480)), seat=1, dropper=0)
        party.wait(0.3)
        if drop_at_once:
            party.turn(380)
        else:
            party.wait(3)
            assert (party.shown.seat, party.shown.phase) == (1, Phase.AIMING)
        assert party.points == [150, 0]


def test_one_who_left_keeps_their_points_and_their_place_in_the_count():
    party = Party(2)
    party.turn()
    party.turn()
    party.mark(1, Presence.GONE)
    party.turn(20)
    assert party.points == [0, 10]


def test_no_turn_starts_while_the_line_warns_and_the_lobby_follows_the_result():
    party = Party(2, line=590)
    party.release(200)
    party.wait(2.9)
    assert party.shown.phase is Phase.FALLING
    party.wait(0.5)
    assert (party.shown.phase, party.shown.turn) == (Phase.OVER, 1)
    party.wait(80)
    assert Finish() not in party.sent
    party.wait(11)
    assert Finish() in party.sent


def test_a_new_host_at_any_moment_of_a_fall_reaches_the_same_pile_and_points():
    results = set()
    for tenths in range(15):
        party = Party(2)
        party.arrange(pile_of((1, 13, 587), (2, 46, 582), awake=False))
        party.release(13)
        party.wait(tenths / 10)
        party.new_host()
        party.wait(4)
        results.add((party.pile, tuple(party.points)))
    assert [points for _, points in results] == [(40, 0)]


def test_the_same_seed_and_drops_give_the_same_game():
    games = [Party(2, seed=7), Party(2, seed=7), Party(2, seed=8)]
    for party in games:
        for turn in range(30):
            party.turn(150 + turn * 37 % 100)
    assert games[0].values == games[1].values != games[2].values


def test_aim_is_passed_on_at_once_then_paced_and_the_last_one_always_arrives():
    party = Party(2)
    assert party.send(0, Aim(1, 20)) == [Flash(Aim(1, 20))]
    for x in range(21, 111):
        party.wait(0.1)
        party.send(0, Aim(1, x))
    party.wait(0.5)
    aims = [effect.value.x for effect in party.sent if isinstance(effect, Flash)]
    assert aims[-1] == 110
    assert len(aims) < 40
