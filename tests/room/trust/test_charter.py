"""Only the owner's key gives the room away, or undoes the owner's lock and removals."""

from dataclasses import replace
from random import Random

import pytest

from game.core.room import limits
from game.core.room.replica.charter import LOCK, Charter
from game.core.room.view import Failure, GiveRoom, HoldClass, Lock, Remove, Status
from game.core.room.wire import messages as m
from game.core.room.wire.keys import Keyring
from tests.room.party import Party
from tests.room.signatures import Signatures
from tests.room.simulation.forgers import Poser, forgeries, send_to_host, strangers_keyring

FORGERIES = [
    "founds it anew", "gives it to itself", "gives it away again", "undoes the rulings", "alters the rulings",
    "breaks the seal", "goes back to the start",
]  # fmt: skip


def settled_room():
    """0 made the room, hosted it, removed 4 and gave it to 2, who locked it. 1 is host."""
    party = Party.of(5, tick=0.25)
    for device, request in [(0, Remove(4)), (0, GiveRoom(2)), (2, Lock(True))]:
        party[device].ask(request)
        party.settle()
    party[0].hand_over()
    party.settle()
    return party


def page_of(party, device):
    return party[device].room._page


def assert_it_stands(party, devices):
    party.settle([party[device] for device in devices], within=40)
    for device in devices:
        view = party[device].room.view
        assert (view.owner, view.locked, [seat.id for seat in view.seats if seat.removed]) == (2, True, [4])


@pytest.mark.parametrize("forgery", FORGERIES)
@pytest.mark.parametrize("forger", [3, 0], ids=["a guest", "the past owner and host"])
def test_a_forged_charter_changes_nothing_whether_sent_or_brought(forger, forgery):
    party = settled_room()
    page = page_of(party, forger)
    forged = forgeries(page.charter, page.keyring)[forgery]
    send_to_host(party[forger], forged)
    assert_it_stands(party, "0123")
    party[forger].kill()
    tab = party.join(str(forger))
    with pytest.MonkeyPatch.context() as patch:
        encode = m.MESSAGES.encode
        patch.setattr(
            m.MESSAGES,
            "encode",
            lambda said: encode(replace(said, charter=forged) if type(said) is m.Hello else said),
        )
        party.wait(lambda: tab.room.view.status is Status.CONNECTED)
    assert_it_stands(party, "0123")


@pytest.mark.parametrize("forgery", FORGERIES)
def test_guests_leave_a_present_host_that_goes_against_the_charter(forgery):
    party = settled_room()
    page, host = page_of(party, 1), party[1]
    forged = forgeries(page.charter, page.keyring)[forgery]
    page.ledger.write_roster(replace(page.roster, charter=forged))
    host.room._role._delivery.update(host.room._uptime.now)
    host.pump()
    party.world.run(1)
    assert_it_stands(party, "023")
    assert party[2].room.view.host != 1


@pytest.mark.parametrize("forgery", FORGERIES)
@pytest.mark.parametrize("greeting", ["forged", "true"])
def test_a_past_owner_who_poses_as_host_takes_nothing(greeting, forgery):
    party = settled_room()
    page = page_of(party, 0)
    party[0].kill()
    forged = forgeries(page.charter, page.keyring)[forgery]
    greets_with = forged if greeting == "forged" else page.charter
    poser = Poser(party, page.keyring, greets_with, forged)
    party.world.run(20)
    assert_it_stands(party, "123")
    assert poser.hellos or greeting == "forged"


@pytest.mark.parametrize("who", ["a stranger", "the removed player"])
def test_nobody_whom_the_charter_bars_is_followed(who):
    party = settled_room()
    charter, copy = page_of(party, 2).charter, party[2].room.copy()
    poser = Poser(
        party,
        strangers_keyring(party) if who == "a stranger" else page_of(party, 4).keyring,
        charter,
        charter,
    )
    party[2].kill()
    party.world.run(2)
    party.join("2", copy=copy)
    party.world.run(10)
    assert_it_stands(party, "0123")
    assert party.host is party[1] and not poser.hellos


def test_a_false_host_learns_nothing_that_gives_a_seat():
    party, frames = Party.of(2), []
    party[0].hand_over()
    party[0].kill()
    party.settle()
    party.world.tap = lambda sender, receiver, frame: frames.append(frame)
    keyring, cut = strangers_keyring(party), party.world.cut(["0"], ["1"])
    poser = Poser(party, keyring, Charter(keyring.key), Charter(keyring.key))
    owner = party.join("0")
    party.wait(lambda: poser.hellos)
    seed = owner.room._page.keyring._seed
    owner.kill()
    party.world.run(12)
    party.world.mend(cut)
    assert sum('["Hello"' in frame for frame in frames) > 1, "it has passed the owner's hello on"
    assert not poser.answers and not party[1].room.view.seats[0].here
    assert not any("secret of" in frame or seed.hex() in frame for frame in frames)


def test_a_key_is_another_in_each_room_and_a_proof_holds_for_one_link_one_way():
    signatures = Signatures()
    ann, bo, elsewhere = (
        Keyring(signatures, *each) for each in [("a", "ROOM"), ("b", "ROOM"), ("a", "OTHER")]
    )
    assert ann.key == Keyring(signatures, "a", "ROOM").key != elsewhere.key
    proof = ann.prove(("ann's", "bo's"))
    assert bo.is_proved(proof, ("bo's", "ann's"))
    assert not any(
        bo.is_proved(proof, ends) for ends in [("ann's", "bo's"), ("cy's", "ann's"), ("bo's", "cy's")]
    )
    assert not elsewhere.is_proved(proof, ("bo's", "ann's"))


def test_a_new_key_does_not_get_past_the_lock_by_bringing_the_charter():
    party = settled_room()
    tab = party.join("new")
    tab.room._page.saved = page_of(party, 3).ledger
    party.wait(lambda: tab.room.view.failure is Failure.ROOM_LOCKED)


@pytest.mark.parametrize("classroom", [False, True])
def test_a_made_up_measure_puts_out_nobody_who_is_here_nor_anyone_in_a_class(classroom):
    party = Party.of(4, tick=0.25)
    party[0].ask(HoldClass(classroom))
    if classroom:
        party[3].kill()
    party.world.run(6)
    page = page_of(party, 1)
    charter = page.charter
    for device in (0, 2, 3):
        charter = charter.measured(page.keyring.key, page_of(party, device).keyring.key, True, 0)
    send_to_host(party[1], charter)
    copy = party[1].room.copy()
    party[1].kill()
    party.join("1", copy=copy).room._page.saved.ahead = charter
    party.settle()
    assert not any(seat.removed for seat in party[0].room.view.seats)


def test_charters_merge_alike_in_any_order():
    signatures, random = Signatures(), Random(1)
    owner, *others = (Keyring(signatures, str(number), "ROOM") for number in range(4))
    subjects = [LOCK, *(other.key for other in others)]
    for _ in range(50):
        copies = [Charter(owner.key)] * 2
        for _ in range(6):
            at, subject, holds = random.randrange(2), random.choice(subjects), random.random() < 0.7
            if random.random() < 0.5:
                copies[at] = copies[at].ruled(owner, subject, holds)
            else:
                copies[at] = copies[at].measured(random.choice(others).key, subject, True, at)
        one, other = copies
        merged = one.merged(other)
        assert merged == other.merged(one) == merged.merged(merged)
        assert merged.covers(one) and merged.covers(other) and merged.is_genuine(owner)


def test_the_largest_charter_fits_in_a_hello():
    signatures = Signatures()
    keyrings = [Keyring(signatures, str(number), "ROOM") for number in range(3 * limits.MAX_SEATS + 1)]
    owner, keys = keyrings[0], [keyring.key for keyring in keyrings[1:]]
    inside, charter = keys[: limits.MAX_SEATS], Charter(owner.key)
    for key in [*keys[::3], LOCK]:
        charter = charter.ruled(owner, key, True, inside * (key == LOCK))
    for _ in range(limits.MAX_HANDOVERS):
        charter = charter.given(owner, owner.key)
    for key, other in zip([*keys[1::3], LOCK], [*keys[2::3], LOCK], strict=True):
        charter = charter.ruled(owner, key, True, inside * (key == LOCK))
        charter = charter.measured(owner.key, other, True, 9, inside * (key == LOCK))
    hello = m.Hello(owner.prove(("", "")), "x" * 16, "x" * 64, 2**48, None, 0, charter)
    text = m.MESSAGES.encode(hello)
    assert len(text) < limits.MAX_FROM_GUEST and m.MESSAGES.decode(text) == hello
