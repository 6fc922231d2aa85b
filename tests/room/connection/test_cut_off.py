"""A line or a control used while cut off is delivered, or handed back."""

import pytest

from game.core.room.lobby import CHAT, Chat, ChatLine
from game.core.room.view import AllowVotes, Lock, Ready, Start
from tests.room.party import Party


def say(tab, text):
    assert tab.room.send_to_lobby(Chat(text), tab.now)
    tab.pump()


def heard(party):
    return [line.text for line in party.host.room.lobby_replica.log(CHAT, ChatLine)]


@pytest.mark.parametrize("seconds", [3, 8, 20])
@pytest.mark.parametrize("after", [0, 2.7], ids=["at once", "once it shows"])
@pytest.mark.parametrize("as_host", [False, True], ids=["as guest", "as host"])
def test_each_is_delivered_or_handed_back_and_the_owners_lock_always_arrives(as_host, after, seconds):
    party = Party.of(3, tick=0.25)
    if not as_host:
        party[0].hand_over()
        party.settle()
    cut = party.unplug(0)
    party.world.run(after)
    say(party[0], "hello")
    party[0].ask(AllowVotes(False))
    party[0].ask(Lock(True))
    party.world.run(seconds - after)
    party.world.mend(cut)
    party.world.run(15)
    party.settle(within=30)
    view, unsent = party[1].room.view, party[0].room.unsent
    assert heard(party) == ([] if Chat("hello") in unsent else ["hello"])
    assert view.voting == (AllowVotes(False) in unsent)
    assert view.locked
    assert party[0].room.view.unsent == len(unsent)
    assert len(unsent) == 2 or seconds < 20


def test_a_line_that_arrives_too_late_to_be_heard_is_handed_back():
    party = Party.of(3, tick=0.25)
    cut = party.unplug(2)
    say(party[2], "wait for me")
    party.world.run(6)
    party[1].ask(Ready(True))
    party.world.run(0.5)
    party[0].ask(Start())
    party.world.mend(cut)
    party.wait(lambda: party[2].room.unsent == (Chat("wait for me"),), within=5)
    assert heard(party) == []


def test_what_the_owner_signed_while_cut_off_outlasts_a_reload():
    party = Party.of(3, tick=0.25)
    cut = party.unplug(0)
    party.world.run(6)
    party[0].ask(Lock(True))
    copy = party[0].room.copy()
    party[0].kill()
    party.world.mend(cut)
    party.join("0", copy=copy)
    party.wait(lambda: party[2].room.view.locked)
