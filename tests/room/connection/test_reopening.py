"""A room outlives its pages, in the copies that its members' devices keep."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from game.core.fireworks.match import GAME as FIREWORKS
from game.core.fireworks.messages import STATE, State
from game.core.room import limits
from game.core.room.match import Put
from game.core.room.view import Failure, GoOn, HoldClass, Lock, Remove, Status
from tests.room.examples import spoil
from tests.room.party import Party
from tests.room.tally import TALLY, Board, Note, Score, Tally

LONG = replace(TALLY, host=partial(Tally, seconds=1000.0), expendable=("note/1",))


def playing(people, game=LONG, seed=0):
    party = Party.of(people, game, seed, tick=0.25)
    party.start()
    return party


def score(party, device):
    party[device].send(Score(1, 0))
    party.settle()


def points(tab):
    return sum(tab.room.replica.state("board", Board).points.values())


def close(party, *devices):
    copies = [party[device].room.copy() for device in devices]
    for device in devices:
        party[device].kill()
    return copies


def test_any_member_brings_back_owner_lock_removals_and_points():
    party = playing(4)
    score(party, 1)
    party[0].ask(Remove(3)), party[0].ask(Lock(True))
    party.settle()
    assert party[3].room.copy() is None
    copies = close(party, 0, 1, 2)
    failures = set()
    party.join("2", copy=copies[2]).on_tick = lambda tab: failures.add(tab.room.view.failure)
    party.settle()
    view = party[2].room.view
    assert (view.me, view.owner, view.locked, view.playing, points(party[2])) == (2, 0, True, True, 1)
    assert failures == {None}
    party.join("3"), party.join("new"), party.join("0")
    party.wait(lambda: party[3].room.view.failure is Failure.REMOVED)
    party.wait(lambda: party["new"].room.view.failure is Failure.ROOM_LOCKED)
    party.wait(lambda: party[0].room.view.in_charge == party[0].room.me == 0)


def test_a_lone_owner_is_back_in_two_seconds_and_a_second_tab_takes_the_room():
    party = Party.of(1)
    party.join("0", copy=close(party, 0)[0])
    assert party.settle() < 2
    first = party[0]
    party.join("0", copy=first.room.copy())
    party.settle()
    assert (first.room.view.failure, party[0].room.view.in_charge) == (Failure.OPENED_ELSEWHERE, 0)


def test_a_lone_host_keeps_its_seat_from_a_tab_that_could_not_go_on():
    party = Party.of(1)
    first = party[0]
    party.join("0")
    party.wait(lambda: party[0].room.view.failure is Failure.OPENED_ELSEWHERE)
    assert first.room.view.status is Status.CONNECTED


@pytest.mark.parametrize("gap", [0, 0.1, 1, 5.9])
@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_two_who_reopen_at_once_end_in_one_room_with_the_newer_game(order, gap):
    party = playing(3)
    copies = close(party, 1) * 2
    party[0].send(Score(1, 0))
    copies[0], _ = close(party, 0, 2)
    for device in order:
        party.join(str(device), copy=copies[device])
        party.world.run(gap)
    party.settle(within=15)
    party.world.run(10)
    assert party.agreed() and points(party[1]) == 1


def reopen(party, device, copy, *, go_on=False):
    tab = party.join(str(device), copy=copy)
    party.settle(within=20)
    if go_on:
        tab.ask(GoOn())
        party.settle()


def changes(party):
    return {tab.device: tab.room.view.game_changes for tab in party.present()}


@pytest.mark.parametrize(("played_on", "standing", "told"), [(0, 3, "23"), (1, 3, "23"), (5, 5, "01")])
def test_the_copy_that_has_come_further_stands_and_those_whose_game_changed_are_told(
    played_on, standing, told
):
    party = playing(4)
    early = close(party, 2, 3)
    for _ in range(3):
        score(party, 0)
    late = close(party, 0, 1)
    reopen(party, 2, early[0], go_on=True)
    reopen(party, 3, early[1])
    for _ in range(played_on):
        score(party, 2)
    reopen(party, 0, late[0])
    reopen(party, 1, late[1])
    assert [points(tab) for tab in party.present()] == [standing] * 4
    assert changes(party) == {device: int(device in told) for device in "0123"}


def test_nobody_is_told_of_a_game_that_only_went_on():
    party = playing(3)
    (early,) = close(party, 2)
    score(party, 0)
    late = close(party, 0, 1)
    reopen(party, 0, late[0], go_on=True)
    score(party, 0)
    reopen(party, 1, late[1])
    party[0].hand_over()
    party.settle()
    reopen(party, 2, early)
    assert (points(party[2]), set(changes(party).values())) == (2, {0})


@pytest.mark.parametrize("ending", ["all return", "go on"])
def test_a_reopened_game_waits_for_those_who_are_missing(ending):
    party = playing(3, FIREWORKS)
    copies = close(party, 0, 1, 2)
    reopen(party, 1, copies[1])
    room = party[1].room
    before = room.replica.state(STATE, State)
    assert (room.view.paused, room.view.missing) == (True, (0, 2))
    party.world.run(90)
    reopen(party, 2, copies[2])
    party[1].hand_over()
    party.world.run(30)
    assert (room.view.host, room.view.missing, room.replica.state(STATE, State)) == (2, (0,), before)
    assert room.clock(party[1].now) == pytest.approx(party[2].room.clock(party[2].now), abs=0.01)
    reopen(party, 0, copies[0]) if ending == "all return" else party[1].ask(GoOn())
    party.wait(lambda: not room.view.paused)
    party.wait(lambda: room.replica.state(STATE, State).turn > before.turn, within=30)


def test_a_paused_game_takes_no_move_and_in_a_class_only_the_teacher_goes_on():
    party = Party.of(4, LONG, tick=0.25)
    party[0].ask(HoldClass(True))
    party.start()
    copies = close(party, 0, 1, 2, 3)
    reopen(party, 1, copies[1], go_on=True)
    assert party[1].room.view.paused and not party[1].send(Score(1, 0))
    reopen(party, 0, copies[0], go_on=True)
    assert party[1].send(Score(1, 0))


@pytest.mark.parametrize("remover", ["owner", "stand-in"])
@pytest.mark.parametrize("hosted_by", [2, 3], ids=["as host", "as guest"])
def test_nothing_counts_that_a_removed_player_does_with_an_old_copy(remover, hosted_by):
    party = playing(5)
    early = close(party, 2, 3)
    if remover == "stand-in":
        party[0].leave()
    party.settle()
    party.in_charge.ask(Remove(2))
    score(party, 1)
    late = close(party, 0, 1, 4)
    reopen(party, 2, early[0], go_on=True)
    reopen(party, 3, early[1])
    party.wait(lambda: party[2].room.view.in_charge == 2, within=30)
    party[2].ask(Remove(1)), party[2].ask(Lock(True))
    for _ in range(5):
        score(party, 2)
    if hosted_by == 3:
        party[2].hand_over()
        party.settle()
    assert party[3].room.view.seats[1].removed
    party.join("1", copy=late[1])
    party.wait(lambda: party[2].room.view.failure is Failure.REMOVED, within=40)
    party.wait(lambda: party.agreed() and points(party[3]) == 1, within=40)
    view = party[3].room.view
    assert ([seat.id for seat in view.seats if seat.removed], view.locked) == ([2], False)
    assert party[1].room.view.status is Status.CONNECTED and view.game_changes == 1


def test_back_brings_a_guest_into_the_locked_room_that_they_have_just_left():
    party = Party.of(2)
    party[0].ask(Lock(True))
    party.settle()
    copy = party[1].room.copy()
    party[1].leave()
    party.join("1")
    party.wait(lambda: party[1].room.view.failure is Failure.ROOM_LOCKED)
    reopen(party, 1, copy)
    assert party[1].room.me == 1


def test_a_copy_never_takes_the_room_from_a_host_that_is_there():
    party = playing(3)
    (copy,) = close(party, 2)
    cut = party.world.cut(["2"], ["0"])
    party.join("2", copy=copy)
    party.world.run(40)
    assert party.hosts() == [party[0]] and party[2].room.view.failure is Failure.NO_ROUTE
    party.world.mend(cut)
    party.settle(within=15)
    assert party.host is party[0]


def test_the_match_hears_once_that_the_room_was_reopened():
    heard = []

    class Listening(Tally):
        def advance(self, table):
            heard.append(table.reopened)
            return []

    party = playing(2, replace(LONG, host=Listening))
    party.join("1", copy=close(party, 0, 1)[1], load=False)
    party.settle()
    party[1].load(party.game)
    party.world.run(1)
    assert heard.count(True) == 1


def test_a_host_that_reloads_tells_its_successor_what_only_it_knew():
    party = playing(2)
    secret = Note("곰", private=True)
    party[0].send(secret)
    party.settle()
    assert "곰" not in party[1].room.copy()
    party.join("0", copy=close(party, 0)[0])
    party.wait(lambda: party[0].room.replica.state("note/0", Note) == secret)
    assert party.host is party[1]


def test_a_hosts_copy_holds_no_other_seats_secret():
    party = playing(2)
    party[1].send(Note("곰", private=True))
    party.settle()
    assert "곰" in party[1].room.copy() and "곰" not in party[0].room.copy()


def test_a_copy_leaves_out_what_it_can_spare_and_is_never_too_large():
    party = playing(2)
    ledger, big = party[0].room._ledger, Note('"x' * 70_000)
    ledger.write(LONG, Put("note/1", big))
    party[0].send(big)
    copy = party[0].room.copy()
    assert len(copy) <= limits.MAX_COPY
    ledger.write(LONG, Put("more", big))
    assert party[0].room.copy() is None
    close(party, 0, 1)
    party.join("0", copy=copy)
    party.settle()
    assert [party[0].room.replica.state(f"note/{seat}", Note) for seat in (0, 1)] == [big, None]


def test_a_spoilt_foreign_or_outdated_copy_costs_only_the_reopening():
    party, random = playing(2), Random(5)
    ours, theirs = close(party, 0, 1)
    outdated = ours.replace(f'"SavedCopy",{limits.PROTOCOL},', '"SavedCopy",1,')
    for copy in (theirs, outdated, ours[:-9], ours.rpartition("\n")[0], "{}"):
        tab = party.join("0", copy=copy)
        party.wait(lambda tab=tab: tab.room.view.failure is Failure.NO_SUCH_ROOM)
        tab.kill()
    for _ in range(200):
        lines = ours.split("\n")
        index = random.randrange(len(lines))
        lines[index] = spoil(lines[index], random)
        party.join("0", copy="\n".join(lines)).kill()


def test_a_page_that_left_has_no_copy():
    party = playing(2)
    party[1].leave()
    assert party[1].room.copy() is None
