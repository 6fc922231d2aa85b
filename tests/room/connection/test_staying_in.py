from dataclasses import replace
from functools import partial

import pytest

from game.core.room.match import Presence, Reset
from game.core.room.view import Failure, Status, Watch
from tests.room.party import Party
from tests.room.tally import TALLY, Board, Note, Score, Tally
from tests.room.world import BROKER

LONG = replace(TALLY, host=partial(Tally, seconds=1000.0))

LOSSES = {
    "closes the tab": lambda party, tab: (tab.hand_over(), tab.kill()),
    "leaves": lambda party, tab: tab.leave(),
    "crashes": lambda party, tab: tab.kill(sockets_close=False),
    "freezes": lambda party, tab: tab.freeze(),
    "locks its phone": lambda party, tab: (tab.hand_over(), tab.freeze()),
    "loses the network": lambda party, tab: party.unplug(tab.device),
}


def playing(people, **conditions):
    party = Party.of(people, LONG, **conditions)
    party.start()
    return party


def points(tab):
    return tab.room.replica.state("board", Board).points


def presence(tab, seat):
    return tab.room.view.seats[seat].presence


def test_a_silent_guest_is_away_after_5_s_gone_after_60_more_and_keeps_its_points():
    party = playing(3)
    party[2].send(Score(1, 1))
    party.settle()
    party[2].kill()
    assert 4.4 <= party.wait(lambda: presence(party[1], 2) is Presence.AWAY) <= 5.3
    assert 59.5 <= party.wait(lambda: presence(party[1], 2) is Presence.GONE, within=70) <= 60.5
    party.join("2")
    party.settle()
    assert (party[2].room.me, points(party[2])[2], party[2].room.view.seats[2].player) == (2, 1, True)


@pytest.mark.parametrize("seconds", [2, 8, 40, 100])
@pytest.mark.parametrize("people", [2, 4])
def test_a_guest_cut_off_never_takes_the_room_and_catches_up(people, seconds):
    party = playing(people)
    cut = party.unplug(1)
    party[0].send(Score(1, 1))
    party[1].send(Score(1, 2))
    party.world.run(seconds)
    assert party.hosts() == [party[0]]
    assert party[1].room.view.status is (Status.CONNECTED if seconds < 3 else Status.RECONNECTING)
    party.world.mend(cut)
    party.settle(within=30)
    party.settle()
    assert party.host is party[0]
    assert (points(party[1])[0], points(party[1])[1]) == (1, seconds < 15)


def test_a_guest_who_keeps_pressing_while_cut_off_is_not_removed():
    party = Party.of(2, LONG)
    cut = party.unplug(1)
    for _ in range(60):
        party[1].ask(Watch(True))
        party.world.run(0.1)
    party.world.mend(cut)
    party.settle(within=30)
    party.settle()
    assert [seat.watching for seat in party[1].room.view.seats] == [False, True]
    assert party[1].room.view.status is Status.CONNECTED


@pytest.mark.parametrize("guest", [1, 2])
def test_a_guest_with_a_broker_but_no_route_to_the_host_waits(guest):
    party = playing(3)
    party.world.cut([str(guest)], ["0"])
    party.world.run(120)
    assert party.hosts() == [party[0]]
    assert party[guest].room.view.failure is Failure.NO_ROUTE


@pytest.mark.parametrize("people", [2, 3, 24])
@pytest.mark.parametrize("loss", LOSSES)
def test_the_next_seat_is_host_within_5_s_and_the_link_still_works(loss, people):
    party = playing(people, tick=0.1 if people < 24 else 0.25)
    rest = party.present()[1:]
    LOSSES[loss](party, party[0])
    party[1].send(Score(1, 1))
    party.wait(lambda: party.united(rest), within=5)
    assert party.hosts(rest) == [party[1]]
    party.settle(rest)
    assert points(rest[-1])[1] == 1, "what was sent to the lost host is sent again"
    assert presence(rest[-1], 0) is not Presence.HERE
    if people < 24:
        rest.append(party.join("new"))
        party.wait(lambda: party.united(rest), within=3)


def test_a_host_that_hands_over_is_replaced_at_once_and_stays_as_a_guest():
    party = playing(4)
    party[0].hand_over()
    party.wait(party.united, within=1)
    assert party.host is party[1]


def test_a_lone_host_has_nobody_to_hand_over_to():
    party = Party.of(1)
    party[0].hand_over()
    assert party.host is party[0]


def test_a_frozen_guest_delays_but_does_not_stop_a_succession():
    party = playing(4)
    party[0].kill()
    party[3].freeze()
    party.wait(party.united, within=5)


def test_the_successor_fetches_what_only_another_guest_saw():
    party = playing(3)
    party.world.cut(["0"], ["1"], both_ways=False)
    party[2].send(Score(1, 1))
    party.wait(lambda: points(party[2])[2] == 1)
    party[0].kill()
    party.settle()
    assert party.host is party[1]
    assert points(party[1])[2] == 1


@pytest.mark.parametrize("gap", [0, 1, 2.5, 3.05, 4, 10])
@pytest.mark.parametrize("people", [3, 5])
def test_two_hosts_lost_in_a_row(people, gap):
    party = playing(people)
    party[0].kill()
    party.world.run(gap)
    party[1].kill()
    party.wait(party.united, within=6 if people > 3 else 20)
    assert party.host is party[2]


def test_four_frozen_hosts_use_up_the_ids_and_play_still_goes_on():
    party = playing(7, tick=0.25)
    for _ in range(4):
        party.host.freeze()
        party.wait(party.united, within=5)
    party.join("new")
    party.settle(within=100)


@pytest.mark.parametrize("people", [2, 4])
@pytest.mark.parametrize("seconds", [6, 20, 120])
def test_a_thawed_host_lets_nobody_in_and_returns_as_a_guest(seconds, people):
    party = playing(people)
    party[0].freeze()
    party[1].send(Score(1, 1))
    party.world.run(seconds)
    welcomes = []
    party.world.tap = lambda sender, _, frame: '["Welcome"' in frame and welcomes.append(sender.device)
    for device in "abcde":
        party.join(device)
        party.world.run(0.02)
    party[0].thaw()
    party.settle()
    assert party.host is party[1]
    assert set(welcomes) == {"1"}
    assert (party[0].room.me, points(party[0])[1]) == (0, 1)


def test_a_host_that_only_stalled_keeps_the_room():
    party = playing(4)
    party[0].freeze()
    party.world.run(2.3)
    party[0].thaw()
    party.world.run(10)
    assert party.united() and party.host is party[0]
    assert [len(tab.sockets) for tab in party.present()] == [2, 1, 1, 1], "the heir gave its room id back"


def test_a_host_with_one_timer_a_second_runs_at_normal_speed():
    party = playing(3, tick=1.0)
    began = party[0].room.clock(party[0].now)
    party.world.run(60)
    assert party.host is party[0]
    assert party[2].room.clock(party[2].now) - began == pytest.approx(60, abs=0.1)


@pytest.mark.parametrize(("with_host", "winner"), [("01", 2), ("0123", 0), ("012", 3)])
def test_after_a_split_the_larger_part_stands_then_the_later_host(with_host, winner):
    party = playing(6)
    cut = party.world.cut(with_host, [device for device in party.tabs if device not in with_host])
    party.world.run(20)
    assert len(party.hosts()) == 2
    party[0].send(Score(1, 1))
    party[5].send(Score(1, 2))
    party.world.run(1)
    party.world.mend(cut)
    party.settle(within=15)
    assert party.host is party[winner]
    assert (points(party[1])[0], points(party[1])[5]) == ((1, 0) if winner == 0 else (0, 1))


def test_play_goes_on_without_the_broker_and_joining_works_when_it_is_back():
    party = playing(3)
    party.world.broker.stop()
    party[1].send(Score(1, 1))
    party.world.run(30)
    assert party.agreed() and points(party[2])[1] == 1
    assert not party[0].room.view.joinable
    party[2].kill()
    party.join("2")
    party.world.run(5)
    party.world.broker.up = True
    party.settle()
    assert party[0].room.view.joinable


@pytest.mark.parametrize("people", [2, 5])
def test_with_neither_host_nor_broker_play_waits(people):
    party = playing(people)
    party.world.run(2)  # a broker that drops a page as soon as it has let it in is given longer
    party.world.broker.stop()
    party[0].kill()
    clock = party[1].room.clock(party[1].now)
    party.world.run(40)
    assert not party.hosts()
    assert party[1].room.view.failure is Failure.BROKER_UNREACHABLE
    party.world.broker.up = True
    party.settle()
    assert party[1].room.clock(party[1].now) - clock < 5, "the game's clock stood still meanwhile"


def test_a_host_whose_id_was_kept_from_it_takes_another():
    party = playing(2)
    cut = party.world.cut(["0"], [BROKER])
    party[0].notice_offline()
    party.world.run(3)
    party.world.mend(cut)
    party.join("2")
    party.settle(within=35)
    assert party.host is party[0]


def test_a_socket_that_died_without_a_word_is_replaced():
    party = Party.of(1)
    party.world.broker.ids.clear()
    party.join("1")
    party.settle(within=70)


def test_only_its_holder_knows_a_secret_and_tells_it_to_the_next_host():
    party = playing(4)
    party[3].send(Note("곰", private=True))
    party[0].send(Note("가" * 300_000))
    party.settle()
    assert [tab.room.replica.state("note/3", Note) for tab in party.present()[:3]] == [None] * 3
    updates, sent = [], []
    party[2].on_updates = lambda tab, batch: updates.extend(batch)
    party.world.tap = lambda sender, receiver, frame: sent.append(len(frame))
    party[0].kill()
    party.settle()
    assert Reset() not in updates and sum(sent) < 10_000, "those who stay are not sent the room again"
    party[3].kill()
    party.join("3")
    party.settle()
    assert party[3].room.replica.state("note/3", Note) == Note("곰", private=True)
    assert party[3].room.replica.state("note/0", Note) == Note("가" * 300_000)
