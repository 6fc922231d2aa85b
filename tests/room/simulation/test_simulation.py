import pytest

from game.core.room.guest.candidacy import Candidacy
from game.core.room.host.referee import Referee
from game.core.room.host.rival_watch import RivalWatch
from game.core.room.replica.charter import Charter
from game.core.room.replica.ledger import Ledger
from game.core.room.view import Mute
from game.core.room.wire.keys import Keyring
from tests.paletteduck.bots import DuckBots
from tests.paletteduck.class_bots import EveryoneBots, MixedBots
from tests.paletteduck.duck_bots import WithDuckBots
from tests.room.fireworks_bots import FireworksBots
from tests.room.simulation import simulate, sweep
from tests.room.simulation.tally_bots import TallyBots


def trusting(request):
    return lambda referee, seat, asked, now: request(
        referee, referee._page.roster.in_charge if isinstance(asked, Mute) else seat, asked, now
    )


def forgetful(ours, theirs):
    """Takes a new ruling in place of all before it."""
    return (
        theirs if len(theirs.signed) == 1 else max(ours, theirs, key=lambda charter: len(charter.handovers))
    )


def test_fireworks_survives_faults():
    failures = sweep(FireworksBots, range(30))
    assert not failures, "\n".join(failures)


@pytest.mark.parametrize(
    "seed",
    [600, 2976, 7897],
    ids=["a host resigns as the broker returns", "a rival falls silent", "the owner never returns"],
)
def test_rare_runs(seed):
    assert simulate(FireworksBots, seed) is None


def test_dials_from_a_door_that_was_given_back_are_not_waited_for():
    assert simulate(DuckBots, 8690) is None


@pytest.mark.parametrize(("bots", "seed"), [(WithDuckBots, 7054), (EveryoneBots, 9978)])
def test_the_last_guest_to_miss_a_deaf_host_votes_in_time(bots, seed):
    assert simulate(bots, seed) is None


def test_a_claim_that_hung_between_networks_does_not_wait_out_the_brokers_last_outage():
    assert simulate(DuckBots, 9932) is None


def test_a_host_does_not_wait_for_a_rival_who_is_knocking_at_its_door():
    assert simulate(WithDuckBots, 4312) is None


def test_a_seat_that_a_stand_in_removed_is_restored_when_it_turns_out_to_own_the_room():
    assert simulate(MixedBots, 6643) is None


def test_a_game_of_fast_points_and_secrets_survives_faults():
    failures = sweep(TallyBots, range(40))
    assert not failures, "\n".join(failures)


@pytest.mark.parametrize(
    ("owner", "method", "broken", "symptom"),
    [
        (Candidacy, "_caught_up", lambda *_: True, " saw "),
        (Candidacy, "_agreed", lambda *_: True, "AssertionError"),
        (Candidacy, "_agreed", lambda *_: False, "a new host in time"),
        (RivalWatch, "outranked", lambda *_: False, "whole again"),
        (Ledger, "done", lambda *_: 0, "counted twice"),
    ],
    ids=["ignores who is ahead", "asks nobody", "never wins", "never reunites", "forgets what was applied"],
)
def test_a_broken_election_is_caught_with_its_seed(monkeypatch, owner, method, broken, symptom):
    monkeypatch.setattr(owner, method, broken)
    reports = ((seed, simulate(TallyBots, seed)) for seed in range(0, 400, 2))
    seed, report = next((seed, report) for seed, report in reports if report and symptom in report)
    assert report.startswith(f"seed {seed} ")
    monkeypatch.undo()
    assert simulate(TallyBots, seed) is None


@pytest.mark.parametrize(
    ("owner", "name", "broken", "symptom", "first_seed"),
    [
        (Referee, "request", trusting(Referee.request), "a guest used a control", 1),
        (Charter, "merged", forgetful, "no longer stands", 111),
        (Charter, "is_genuine", lambda *_: True, "never given the room", 3),
        (Keyring, "is_proved", lambda *_: True, "a proof was passed on", 111),
        (Ledger, "holds", lambda *_: True, "went backwards untold", 1),
    ],
    ids=[
        "obeys any guest",
        "forgets what a page saw",
        "believes any charter",
        "believes any proof",
        "tells nobody",
    ],
)
def test_broken_trust_is_caught(monkeypatch, owner, name, broken, symptom, first_seed):
    """The search starts where it last succeeded, to save time."""
    monkeypatch.setattr(owner, name, broken)
    assert any(symptom in (simulate(TallyBots, seed) or "") for seed in range(first_seed, 2000, 2))
