from dataclasses import replace
from functools import partial

import pytest

from game.core.room import limits
from game.core.room import view as v
from game.core.room.match import Presence, Put
from game.core.room.view import Failure, Status
from game.core.room.wire import messages as m
from tests.room.party import Party
from tests.room.tally import TALLY, Board, Note, Tally

LONG = replace(TALLY, host=partial(Tally, seconds=1000.0))
CONTROLS = [
    v.Start(), v.Lock(True), v.Remove(3), v.Bench(3), v.Mute(3, True), v.AllowVotes(False),
    v.SwitchGame("other"), v.GiveRoom(3), v.SeatComputer(1, "Duck"),
]  # fmt: skip


def ask(party, device, *requests):
    for request in requests:
        party[device].ask(request)
    party.world.run(0.5)
    party.settle()


def owner_as_guest(people, game=LONG):
    """Seat 0 owns the room, and seat 1's browser runs it."""
    party = Party.of(people, game, tick=0.25)
    party[0].hand_over()
    party[0].kill()
    party.join("0")
    party.settle()
    assert party.host is party[1]
    return party


def with_stand_in(people):
    party = Party.of(people, LONG, tick=0.25)
    party[0].kill()
    party.wait(lambda: party[2].room.view.in_charge == 1, within=30)
    return party


def test_the_owner_keeps_the_controls_through_a_reload_and_the_host_gets_none():
    party = owner_as_guest(4)
    before = party[2].room.view
    ask(party, 1, *CONTROLS)
    ask(party, 2, *CONTROLS)
    assert party[2].room.view == before
    ask(party, 0, v.Lock(True), v.Mute(1, True), v.Bench(3))
    view = party[2].room.view
    assert (view.owner, view.in_charge, view.host, view.locked) == (0, 0, 1, True)
    assert view.seats[1].muted and view.seats[3].benched and not view.seats[3].player


def test_the_host_must_be_ready_and_the_owner_need_not():
    party = owner_as_guest(2)
    assert not party[0].room.view.can_start
    ask(party, 1, v.Ready(True))
    ask(party, 0, v.Start())
    assert party[1].room.view.playing


def test_a_game_that_checks_who_is_in_charge_follows_the_owner():
    class Strict(Tally):
        def apply(self, seat, command, table):
            return [Put("note", command)] if seat == table.in_charge else []

    party = owner_as_guest(2, replace(TALLY, host=Strict))
    words = Note('"가' * 150_000)
    assert party[0].send(words), "the owner's word list is as large as the host's was"
    party.wait(lambda: party[1].room.replica.state("note", Note) == words)
    party[1].send(Note("from the host"))
    assert party[1].room.replica.state("note", Note) == words


def test_the_longest_seated_player_stands_in_after_20_s_until_the_owner_returns():
    party = Party.of(3, LONG, tick=0.25)
    ask(party, 1, v.Watch(True))
    party[0].kill()
    party.wait(lambda: not party[2].room.view.seats[0].here)
    assert party.wait(lambda: party[2].room.view.in_charge != 0, within=30) == pytest.approx(20, abs=1)
    assert (party[1].room.view.owner, party[1].room.view.in_charge) == (0, 2)
    ask(party, 2, v.Lock(True))
    party.join("0")
    party.settle()
    assert (party[2].room.view.in_charge, party[2].room.view.locked) == (0, True)


def test_a_stand_in_has_no_control_over_the_owner_and_cannot_give_the_room_away():
    party = with_stand_in(3)
    before = party[2].room.view
    ask(party, 1, v.Remove(0), v.Bench(0), v.Mute(0, True), v.GiveRoom(2), v.GiveRoom(1))
    assert party[2].room.view == before


def test_an_owner_who_left_has_a_stand_in_at_once_and_gets_into_a_locked_full_room(monkeypatch):
    party = Party.of(3, LONG)
    party[0].leave()
    party.settle()
    ask(party, 1, v.Lock(True))
    monkeypatch.setattr("game.core.room.replica.roster.MAX_PEOPLE", 2)
    party.join("0")
    party.wait(lambda: party[0].room.view.in_charge == 0)
    assert party[0].room.view.locked


def test_someone_who_chose_to_leave_is_a_newcomer_to_a_locked_room():
    party = Party.of(3)
    party[1].leave()
    party[2].kill()
    ask(party, 0, v.Lock(True))
    party.join("1"), party.join("2")
    party.wait(lambda: party[1].room.view.failure is Failure.ROOM_LOCKED and party[2].room.me == 2)


def test_the_room_is_given_for_good():
    party = Party.of(3)
    ask(party, 0, v.GiveRoom(2), v.Lock(True))
    assert (party[1].room.view.owner, party[1].room.view.locked) == (2, False)
    ask(party, 2, v.Remove(0))
    assert party[0].room.view.failure is Failure.REMOVED


@pytest.mark.parametrize("people", [2, 4])
def test_removing_the_host_moves_the_hosting_and_loses_nothing(people):
    party = owner_as_guest(people)
    party.start()
    troubled = []
    party[0].on_tick = lambda tab: troubled.append(
        tab.room.view.status is not Status.CONNECTED and not tab.room.view.handing_over
    )
    ask(party, 0, v.Remove(1))
    view = party[0].room.view
    assert party[1].room.view.failure is Failure.REMOVED and party[1].room.copy() is None
    assert view.seats[1].removed and view.playing and view.host != 1
    assert troubled and not any(troubled), "a planned handover is no lost connection"


def test_over_half_of_the_others_vote_a_player_out():
    party = Party.of(5, tick=0.25)
    for device in (1, 1, 2, 4):
        ask(party, device, v.VoteOut(4))
    assert (party[0].room.view.votes, party[0].room.view.votes_needed) == (((1, 4), (2, 4)), 3)
    ask(party, 2, v.VoteOut(4, False))
    ask(party, 3, v.VoteOut(4))
    assert party[4].room.view.status is Status.CONNECTED
    ask(party, 0, v.VoteOut(4))
    assert party[4].room.view.failure is Failure.VOTED_OUT
    party.join("4")
    party.wait(lambda: party[4].room.view.failure is Failure.VOTED_OUT)


@pytest.mark.parametrize(("people", "allowed", "target"), [(3, True, 2), (4, False, 2), (4, True, 0)])
def test_no_vote_among_three_or_when_switched_off_or_against_the_owner(people, allowed, target):
    party = Party.of(people, tick=0.25)
    ask(party, 0, v.AllowVotes(allowed))
    for device in range(people):
        ask(party, device, v.VoteOut(target))
    assert party[1].room.view.votes == ()
    assert all(seat.presence is Presence.HERE for seat in party[1].room.view.seats)


def test_ending_a_game_shows_its_result_if_the_match_has_one():
    class Ending(Tally):
        def end_early(self, table):
            return self.stop(table)

    for game, still_shown in ((replace(LONG, host=Ending), True), (LONG, False)):
        party = Party.of(2, game)
        party.start()
        ask(party, 1, v.EndGame())
        assert not party[1].room.view.cut_short
        ask(party, 0, v.EndGame())
        assert party[1].room.replica.state("board", Board).ends is None
        assert (party[1].room.view.playing, party[1].room.view.cut_short) == (still_shown, True)


def test_both_parts_of_a_split_keep_their_removals_with_the_newest_owner_and_lock():
    party = Party.of(7, LONG, tick=0.25)
    cut = party.world.cut("012", "3456")
    party.wait(lambda: party[4].room.view.in_charge == 3, within=30)
    for device, request in [
        (3, v.Remove(6)),
        (3, v.Lock(False)),
        (0, v.Remove(2)),
        (0, v.Lock(True)),
        (0, v.GiveRoom(1)),
    ]:
        party[device].ask(request)
        party.world.run(1)
    party.world.mend(cut)
    party.settle(within=20)
    view = party[5].room.view
    assert party.host is party[3], "the part with the owner's changes is not the one that stood"
    assert (view.owner, view.locked, [seat.id for seat in view.seats if seat.removed]) == (1, True, [2, 6])


def test_a_large_command_from_a_guest_who_is_not_in_charge_changes_nothing():
    party = Party.of(2)
    text = TALLY.commands.encode(Note("x" * limits.MAX_COMMAND))
    (name,) = party[1].ends
    party[1].ends[name].send(f"1000 0 .{m.MESSAGES.encode(m.Submission(1, m.Command('tally', text)))}")
    party.world.run(0.5)
    assert party[0].room.replica.state("note/1", Note) is None


def test_the_owner_alone_undoes_a_removal_and_the_seat_comes_back_even_to_a_locked_room():
    party = owner_as_guest(4)
    ask(party, 0, v.Remove(3), v.Lock(True))
    ask(party, 1, v.Readmit(3))
    assert party[2].room.view.seats[3].removed
    ask(party, 0, v.Readmit(3))
    assert not party[2].room.view.seats[3].removed
    party.join("3")
    party.wait(lambda: party[3].room.me == 3)


def test_a_stand_in_undoes_its_own_lock_but_not_the_owners_lock_or_removals():
    party = with_stand_in(4)
    ask(party, 1, v.Lock(True), v.Remove(3))
    ask(party, 1, v.Lock(False), v.Readmit(3))
    assert (party[2].room.view.locked, party[2].room.view.seats[3].removed) == (False, True)
    party.join("0")
    party.settle()
    ask(party, 0, v.Lock(True), v.Readmit(3))
    party[0].leave()
    party.settle()
    ask(party, 1, v.Lock(False))
    view = party[1].room.view
    assert (view.in_charge, view.locked, view.may_unlock, view.seats[3].removed) == (1, True, False, False)


def test_ending_a_game_that_is_over_does_not_cut_it_short():
    class Over(Tally):
        def end_early(self, table):
            return []

    party = Party.of(2, replace(LONG, host=Over))
    party.start()
    ask(party, 0, v.EndGame())
    assert (party[1].room.view.playing, party[1].room.view.cut_short) == (True, False)


def test_the_owner_is_told_that_the_host_has_lost_the_broker():
    party = owner_as_guest(3)
    party.world.broker.stop()
    party.wait(lambda: not party[0].room.view.joinable)
    assert party[2].room.view.joinable
    party.world.broker.up = True
    party.wait(lambda: party[0].room.view.joinable, within=30)
