"""A host with more to do than it can keep up with, and one with nothing to do."""

import pytest

from game.core.paletteduck.match import GAME
from game.core.room import limits
from game.core.room.news import trouble
from game.core.room.view import Failure, Ready, SetAvatar, Status
from game.core.room.wire import transport
from tests.room import growth
from tests.room.party import Party
from tests.room.world import BROKER


def dials_of(tab):
    """A list that gains the time of each dial that this page makes."""
    times, carry_out = [], tab._carry_out

    def note(action):
        if isinstance(action, transport.Dial):
            times.append(tab.world.now)
        carry_out(action)

    tab._carry_out = note
    return times


def test_a_change_costs_each_guest_no_more_among_forty_than_among_four():
    few = growth.costs(4)
    for change, cost in growth.costs(40).items():
        assert cost <= 1.2 * few[change], change


def test_what_many_do_within_a_tick_shares_a_frame():
    party, frames = Party.of(12, GAME, tick=0.25), []
    party.world.tap = lambda _, receiver, frame: receiver is party[1] and frames.append(frame)
    for tab in party.present():
        tab.ask(Ready(True))
    party.settle()
    assert all(seat.ready for seat in party[1].room.view.seats)
    assert sum("roster" in frame for frame in frames) <= 3


def test_a_stream_from_one_seat_is_not_gathered():
    party, frames = Party.of(3, delay=(0.01, 0.01)), []
    party.world.tap = lambda _, receiver, frame: receiver is party[1] and frames.append(frame)
    for avatar in range(1, 11):
        party[2].ask(SetAvatar(avatar))
        party.world.run(0.016)
    party.settle()
    assert sum("roster" in frame for frame in frames) == 10


def test_a_host_whose_ticks_wait_behind_its_events_is_still_heard():
    party = Party.of(3)
    party[0].room.tick = lambda now: None
    for _ in range(100):
        party.world.run(0.1)
        assert not any(tab.room._role.election for tab in (party[1], party[2]))


@pytest.mark.parametrize("event", [transport.Answered, transport.Opened])
def test_a_newcomer_waits_for_a_host_that_has_answered_and_says_so(event):
    party = Party.of(2)
    party[0].freeze()
    guest = party.join("2")
    hear, dials = guest.hear, dials_of(guest)

    def stall_the_host(heard):
        if isinstance(heard, event):
            party[0].freeze()
            party.world.after(6, party[0].thaw)
        hear(heard)

    guest.hear = stall_the_host
    party[1].freeze()  # or it would take the room over
    party.world.after(3, party[0].thaw)
    party.wait(lambda: guest.room.view.getting_in)
    made = len(dials)
    while guest.room.view.status is not Status.CONNECTED:
        assert (guest.room.view.getting_in, guest.room.view.failure) == (True, None)
        party.world.run(0.1)
    assert party.world.now > limits.NAME_FAILURE and len(dials) == made


@pytest.mark.parametrize(("people", "most"), [(3, 6), (1, 26)], ids=["in company", "alone"])
def test_a_quiet_host_seldom_dials(people, most):
    party = Party.of(people, tick=0.25)
    party.world.run(60)
    dials = dials_of(party[0])
    party.world.run(600)
    assert 0 < len(dials) <= most


def test_a_guest_who_is_away_costs_few_dials():
    party = Party.of(3, tick=0.25)
    party.world.run(150)
    dials = dials_of(party[0])
    party[2].freeze()
    party.world.run(65)
    assert len(dials) <= 3


@pytest.mark.parametrize(("seconds", "within"), [(30, 6), (200, 22)])
def test_a_split_mends_soon_however_long_the_room_was_quiet(seconds, within):
    """After the longer cut, a page's next try at the broker may be 20 s away."""
    party = Party.of(4, tick=0.25)
    party.world.run(500)
    cut = party.world.cut(["0", "1"], ["2", "3", BROKER])
    party.world.run(seconds)
    assert len(party.hosts()) == 2
    party.world.mend(cut)
    party.wait(party.united, within)


def test_a_page_that_is_refused_a_connection_says_so_until_it_gets_one():
    party = Party.of(1)
    party[0].hear(transport.Spent())
    party.world.run(1)
    assert trouble(party[0].room.view) == "no-connections"
    guest = party.join("1")
    carry_out = guest._carry_out

    def refuse(action):
        if isinstance(action, transport.Dial):
            for event in (transport.Spent(), transport.Closed(action.link)):
                party.world.after(0, guest.hear, event)
        elif not isinstance(action, transport.Close):
            carry_out(action)

    guest._carry_out = refuse
    party.world.run(1)
    for _ in range(100):
        party.world.run(0.2)
        assert guest.room.view.failure is Failure.NO_CONNECTIONS
    guest._carry_out = carry_out
    party.settle()
    assert [tab.room.view.failure for tab in party.present()] == [None, None]
