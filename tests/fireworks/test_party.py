"""Coming late, pointing, ending early, and a room that is reopened."""

from dataclasses import replace

import pytest

from game.core.fireworks.messages import Marker, Phase, PointAt
from game.core.fireworks.scoring import final_score
from game.core.room import Flash, Presence, Seat
from harness.fireworks.piles import pile_of
from tests.fireworks.party import Party, seats_in_turn


def test_a_latecomer_goes_last_in_the_order_and_the_multiplier_stays():
    party = Party(3)
    party.seats[0] = replace(party.seats[0], player=False)
    party.start()
    party.release(200)
    party.seats.append(Seat(3, "Late"))
    party.wait(0.1)
    party.seats[0] = replace(party.seats[0], player=True)
    party.wait(3)
    assert seats_in_turn(party, 5) == [2, 3, 0, 1, 2]
    assert (len(party.points), party.shown.starters) == (4, 2)
    party.start()
    assert party.shown.starters == 4


def test_the_final_score_counts_those_who_started():
    assert final_score([10, 30, 80], 2) == final_score([10, 30, 80], players=2) == 156
    assert final_score([10, 30, 80], 1) == 120


def test_a_place_that_was_left_can_be_taken_and_the_leaver_keeps_their_points():
    party = Party(10)
    seats_in_turn(party, 2)
    party.seats[1] = replace(party.seats[1], presence=Presence.GONE, player=False)
    party.seats.append(Seat(10, "Late"))
    party.arrange(party.pile, seat=9)
    assert seats_in_turn(party, 3) == [9, 10, 0]
    assert (len(party.points), party.points[1], party.shown.starters) == (11, 10, 10)


def test_one_who_was_away_and_not_ready_is_not_counted_but_can_come_late():
    party = Party(3)
    party.mark(1, Presence.AWAY)
    party.start()
    party.wait(1)
    assert len(party.points) == 2
    party.mark(1, Presence.HERE)
    party.wait(0.1)
    assert ([player.seat for player in party.shown.players], party.shown.starters) == ([0, 2, 1], 2)


def test_all_who_wait_can_point_but_the_muted():
    party = Party(3)
    party.seats[2] = replace(party.seats[2], muted=True)
    party.seats.append(Seat(3, "Watcher", player=False))
    shown = [party.send(seat, PointAt(30, 500)) for seat in range(5)]
    assert shown == [[], [Flash(Marker(1, 30, 500))], [], [Flash(Marker(3, 30, 500))], []]


def test_pointing_is_held_to_one_a_second_for_each_seat():
    party = Party(3)

    def flood(seat):
        return sum(bool(party.send(seat, PointAt(0, 0))) for _ in range(100))

    assert flood(1) == flood(2) <= 20
    party.wait(3)
    assert flood(1) == 3


@pytest.mark.parametrize("dropped", [False, True])
def test_ending_early_gives_the_result_so_far_with_the_firework_on_its_way(dropped):
    party = Party(2)
    party.arrange(pile_of((1, 13, 587), (2, 46, 582), awake=False))
    if dropped:
        party.release(13)
    party.take(party.match.end_early(party.table))
    assert (party.shown.phase, party.points) == (Phase.OVER, [40 * dropped, 0])
    assert party.match.end_early(party.table) == ()


def test_a_reopened_room_has_its_pile_and_points_and_a_whole_turn():
    party = Party(2)
    seats_in_turn(party, 3)
    before = party.pile, party.points
    party.wait(9)
    party.new_host()
    party.take(party.match.advance(replace(party.table, reopened=True)))
    party.wait(9.8)
    assert (party.pile, party.points, party.shown.phase) == (*before, Phase.AIMING)
    assert sum(party.points) > 0
