import pytest

from game.core.room import limits
from game.core.room.view import Failure, Lock, Remove, Status
from game.core.room.wire import messages as m
from tests.room.party import Party
from tests.room.world import BROKER


def is_in(tab):
    return lambda: tab.room.view.status is Status.CONNECTED


def fails(party, tab, failure, status):
    party.wait(lambda: tab.room.view.failure is failure, within=10)
    party.world.run(1.5)
    assert (tab.room.view.failure, tab.room.view.status) == (failure, status)


def test_a_guest_is_in_within_a_second_and_holds_one_link():
    party = Party.of(1)
    guest = party.join("1", name=" P0 ")
    party.wait(is_in(guest), within=1)
    party.settle()
    view = guest.room.view
    assert (view.me, view.host, view.game, view.code) == (1, 0, "tally", party.code)
    assert [seat.name for seat in view.seats] == ["P0", "P0 2"]
    assert len(guest.ends) == 1


@pytest.mark.parametrize("trouble", ["wrong code", "frozen host"])
def test_no_such_room_is_said_in_time_and_tried_for_three_minutes(trouble):
    party = Party.of(1)
    if trouble == "frozen host":
        party[0].freeze()
    guest = party.join("1", code="AAAAAA" if trouble == "wrong code" else None)
    fails(party, guest, Failure.NO_SUCH_ROOM, Status.CONNECTING)
    most = 0
    while party.world.now < 178:
        party.world.run(1)
        most = max(most, len(guest.ends))
        assert (guest.room.view.status, guest.room.view.failure) == (Status.CONNECTING, Failure.NO_SUCH_ROOM)
    party.world.run(5)
    assert (guest.room.view.status, guest.room.view.failure) == (Status.CLOSED, Failure.NO_SUCH_ROOM)
    assert most <= 12, "dials that came to nothing must be closed, or the page runs out of connections"
    assert not guest.ends and not guest.sockets


@pytest.mark.parametrize("who", ["creator", "guest"])
@pytest.mark.parametrize("state", ["up", "hung"])
def test_a_broker_out_of_reach_is_named_and_waited_for(state, who):
    party = Party.of(1)
    broker = party.world.broker
    setattr(broker, state, not getattr(broker, state))
    tab = party.create("1") if who == "creator" else party.join("1")
    fails(party, tab, Failure.BROKER_UNREACHABLE, Status.CONNECTING)
    party.world.run(100)
    broker.up, broker.hung = True, False
    party.wait(is_in(tab), within=30)
    assert tab.room.view.failure is None


def test_a_broker_that_takes_twenty_seconds_still_works():
    party = Party.of(1)
    guest = party.join("1")
    cut = party.world.cut([BROKER], ["1"], both_ways=False)
    party.world.run(20)
    party.world.mend(cut)
    party.wait(is_in(guest), within=2)


def test_no_route_is_told_from_no_room():
    party = Party.of(2)
    cut = party.world.cut(["2"], ["0"])
    guest = party.join("2")
    fails(party, guest, Failure.NO_ROUTE, Status.CONNECTING)
    for _ in range(40):
        party.world.run(1)
        assert guest.room.view.failure is Failure.NO_ROUTE
    party.world.mend(cut)
    party.wait(is_in(guest))


def test_a_room_holds_40_and_a_gone_place_is_free():
    party = Party(tick=0.5)
    party.create("0")
    for number in range(1, 40):
        party.join(str(number))
    party.wait(party.agreed)
    fails(party, party.join("40"), Failure.ROOM_FULL, Status.CLOSED)
    party[5].kill()
    party.wait(is_in(party.join("5")))
    party[5].leave()
    party.wait(is_in(party.join("40")))
    fails(party, party.join("5"), Failure.ROOM_FULL, Status.CLOSED)


def test_a_locked_room_turns_away_strangers_only():
    party = Party.of(2)
    party[0].ask(Lock(True))
    fails(party, party.join("2"), Failure.ROOM_LOCKED, Status.CLOSED)
    party[1].kill()
    party.wait(is_in(party.join("1")))
    assert party[1].room.view.locked
    party[0].ask(Lock(False))
    party.wait(is_in(party.join("2")))


def test_a_removed_seat_cannot_be_taken_back_even_from_the_next_host():
    party = Party.of(3)
    party[0].ask(Remove(2))
    fails(party, party[2], Failure.REMOVED, Status.CLOSED)
    party[0].kill()
    party.settle()
    fails(party, party.join("2"), Failure.REMOVED, Status.CLOSED)


def test_another_version_is_named(monkeypatch):
    party = Party.of(1)
    version = m.Version
    encode = m.MESSAGES.encode
    newer = version(limits.PROTOCOL + 1)
    monkeypatch.setattr(
        m.MESSAGES, "encode", lambda said: encode(newer if isinstance(said, version) else said)
    )
    fails(party, party.join("1"), Failure.DIFFERENT_VERSION, Status.CLOSED)
    assert len(party[0].room.view.seats) == 1


def test_a_second_tab_takes_the_seat_even_from_the_host():
    party = Party.of(2)
    first = party[1]
    party.wait(is_in(party.join("1")))
    fails(party, first, Failure.OPENED_ELSEWHERE, Status.CLOSED)
    assert party[1].room.me == 1
    hosting = party[0]
    party.join("0")
    fails(party, hosting, Failure.OPENED_ELSEWHERE, Status.CLOSED)
    party.settle()
    assert (party[0].room.me, party[0].room.view.in_charge) == (0, 0)


def test_friends_get_in_when_a_lone_host_is_back_after_two_minutes():
    party = Party.of(1)
    party[0].freeze()
    friends = []
    for device in "123":
        friends.append(party.join(device))
        party.world.run(40)
    party[0].thaw()
    party.wait(lambda: all(is_in(friend)() for friend in friends), within=8)
    assert party.host is party[0]


def test_a_lone_host_whose_page_was_discarded_reopens_the_room():
    party = Party.of(1)
    copy = party[0].room.copy()
    party[0].kill(sockets_close=False)
    friend = party.join("1")
    party.world.run(30)
    party.join("0", copy=copy)
    party.wait(is_in(friend))
    assert party.host is party[0]


def test_a_copy_of_a_room_that_lives_on_leads_back_into_it():
    party = Party.of(3)
    copy = party[0].room.copy()
    party[0].kill()
    party.settle()
    party.join("0", copy=copy)
    party.settle()
    assert party.host is party[1]
    assert len(party[0].room.view.seats) == 3
