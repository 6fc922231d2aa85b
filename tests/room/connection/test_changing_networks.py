import pytest

from game.core.room import limits
from game.core.room.match import Presence
from game.core.room.view import Failure, Status
from game.core.room.wire.transport import Lost, NetworkChanged
from tests.room.connection.test_staying_in import playing, points
from tests.room.party import Party
from tests.room.tally import Score
from tests.room.world import BROKER


def trouble(tab):
    return tab.room.view.status, tab.room.view.failure


def clock(tab):
    return tab.room.clock(tab.now)


def all_here(party):
    return party.united() and all(seat.here for seat in party.host.room.view.seats)


@pytest.mark.parametrize("keeps_offers", [True, False])
@pytest.mark.parametrize(("people", "mover"), [(2, 0), (2, 1), (3, 0), (3, 1), (3, 2)])
def test_a_change_of_address_is_over_before_anyone_is_away(people, mover, keeps_offers):
    party = playing(people)
    party.world.broker.keeps_offers = keeps_offers
    party[mover].change_address()
    party[1].send(Score(1, 1))
    party.wait(lambda: all(points(tab)[1] == 1 for tab in party.present()), within=limits.AWAY)
    party.world.run(5)
    assert all_here(party) and party.host is party[0]
    party.join("new")
    party.settle(within=3)


@pytest.mark.parametrize("late", [1.5, 2.0, 2.5, 3.0])
def test_nobody_is_left_voting_for_an_heir_that_has_found_the_host_again(late):
    party = playing(4)
    party.world.closes_told = 0
    party[0].change_address()
    cut = party.unplug(0)
    party.world.run(late)
    party.world.mend(cut)
    party[0].hear(NetworkChanged())
    party.world.run(5.5 - late)
    assert party.united()


@pytest.mark.parametrize("mover", [0, 1, 2])
def test_after_a_change_of_address_a_page_can_still_vote_and_be_voted_for(mover):
    party = playing(3)
    party[mover].change_address()
    party.world.run(10)
    party[0].kill(sockets_close=False)
    party.wait(party.united, within=5)
    assert party.host is party[1]


def test_a_lone_host_that_is_told_of_a_new_network_can_be_joined_at_once():
    party = Party.of(1)
    party[0].change_address()
    party[0].hear(NetworkChanged())
    party.join("1")
    party.settle(within=2)


@pytest.mark.parametrize("phase", [0.0, 0.1, 0.2, 0.3, 0.4])
@pytest.mark.parametrize(("people", "dark"), [(2, 0), (3, 0), (3, 1)])
def test_two_dark_seconds_change_no_host_and_lose_nothing(people, dark, phase):
    party = playing(people)
    party.world.run(phase)
    end = party.darken(party[dark])
    for mark in range(8):
        if mark == 4:
            end()
        party.world.run(0.5)
        for seat in (0, 1):
            party[seat].send(Score(1, 10 * seat + mark))
    party.world.run(3)
    assert all_here(party) and party.host is party[0]
    assert all((points(tab)[0], points(tab)[1]) == (8, 8) for tab in party.present())


@pytest.mark.parametrize("people", [2, 3])
def test_a_host_with_no_network_says_so_stops_and_takes_its_move_to_its_successor(people):
    party = playing(people)
    cut = party.unplug(0)
    party.wait(lambda: trouble(party[0])[0] is Status.RECONNECTING, within=3)
    stopped = clock(party[0])
    party[0].send(Score(1, 1))
    party.world.run(6)
    assert trouble(party[0]) == (Status.RECONNECTING, Failure.BROKER_UNREACHABLE)
    assert (clock(party[0]), points(party[0])[0]) == (stopped, 0)
    party.world.mend(cut)
    party[0].hear(NetworkChanged())
    party.settle(within=3)
    party.settle()
    assert party.host is party[1] and points(party[1])[0] == 1


@pytest.mark.parametrize(("people", "mover"), [(2, 0), (2, 1), (3, 0), (3, 1), (3, 2)])
def test_whoever_moves_to_a_network_with_no_route_is_told_and_can_go_back(people, mover):
    party = playing(people)
    party[mover].change_address()
    cut = party.world.cut([str(mover)], party.tabs)
    party.wait(lambda: trouble(party[mover]) == (Status.RECONNECTING, Failure.NO_ROUTE))
    for _ in range(30):
        party.world.run(1)
        assert trouble(party[mover]) == (Status.RECONNECTING, Failure.NO_ROUTE)
    party[mover].change_address()
    party.world.mend(cut)
    party.wait(lambda: all_here(party), within=20)


def test_guests_still_agree_on_the_heir_when_a_deaf_host_calls_them_away():
    party = playing(5)
    party.world.cut([*party.tabs, BROKER], ["0"], both_ways=False)
    party.wait(lambda: party.united(party.present()[1:]), within=6)
    assert party.hosts() == [party[1]]


@pytest.mark.parametrize("people", [2, 3])
@pytest.mark.parametrize("sockets_close", [True, False])
def test_a_host_whose_guests_have_all_gone_plays_on(people, sockets_close):
    party = playing(people)
    began = clock(party[0])
    for tab in party.present()[1:]:
        tab.kill(sockets_close)
    statuses = []
    party[0].on_tick = lambda tab: statuses.append(tab.room.view.status)
    party.world.run(10)
    assert statuses.count(Status.RECONNECTING) <= (0 if people == 2 else 10)
    assert clock(party[0]) - began > 9
    assert party[0].room.view.seats[1].presence is Presence.AWAY
    party.world.cut(["0"], [BROKER])
    party.world.run(40)
    assert trouble(party[0]) == (Status.CONNECTED, None)


def test_a_guest_can_reload_while_the_broker_refuses_the_host_new_sockets():
    party = playing(2)
    party.world.broker.throttle = 60
    party[1].kill()
    party.world.run(3)
    party.world.broker._last_taken.pop("1")
    party.join("1")
    party.settle(within=4)


def refuse(party):
    party.world.broker.up = False


def drop_at_once(party):
    broker = party.world.broker
    claim = broker.claim
    broker.claim = lambda socket: (claim(socket), broker.release(socket), socket.tell(Lost(socket.peer)))


@pytest.mark.parametrize("who", ["create", "join"])
@pytest.mark.parametrize("refusal", [refuse, drop_at_once])
def test_a_refusing_broker_gets_at_most_12_sockets_in_the_first_minute_and_not_in_step(refusal, who):
    party = Party(tick=0.25)
    party.code = "AAAAAA"
    refusal(party)
    for device in "abcd":
        getattr(party, who)(device)
    party.world.run(60)
    tries = [[time for time, by in party.world.broker.claims if by == device] for device in "abcd"]
    assert all(8 <= len(times) <= 12 for times in tries), tries
    last = [times[7] for times in tries]
    assert max(last) - min(last) > 0.5
    party.world.run(30)
    party.world.broker.claims.clear()
    party.world.run(60)
    assert len(party.world.broker.claims) <= 4 * 6
