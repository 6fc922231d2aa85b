"""A peer that sends what it should not: the room neither raises nor changes, and plays on."""

import json
import sys
import tracemalloc
from dataclasses import fields, is_dataclass, replace
from functools import partial
from random import Random
from typing import get_args

import pytest

from game.core.fireworks.match import GAME as FIREWORKS
from game.core.paletteduck.match import GAME as PALETTEDUCK
from game.core.room import limits
from game.core.room.match import Presence
from game.core.room.replica.store import Change
from game.core.room.view import Failure, Ready, Status
from game.core.room.wire import messages as m
from game.core.room.wire import transport
from game.core.room.wire.codec import Malformed
from game.core.room.wire.link import Link
from tests.room.examples import example, spoil
from tests.room.party import Party
from tests.room.tally import TALLY, Board, Note, Score, Tally, Wave

KINDS = get_args(m.Message)
LONG = replace(TALLY, host=partial(Tally, seconds=1000.0))


def playing(people=3, game=LONG):
    party = Party.of(people, game)
    party.start()
    return party


def link_of(tab, to):
    """The core's own link from one tab to another, to speak through as a changed client would."""
    (name,) = [name for name, end in tab.ends.items() if end.other and end.other.tab is to]
    return tab.room._page.network.links[name]


def say(party, sender, receiver, text, wait=0.05):
    link_of(party[sender], party[receiver]).send_text(text, party[sender].room._uptime.now)
    party[sender].pump()
    party.world.run(wait)


def state(party):
    return [(t.room.view, t.room._ledger.position, t.room._ledger.store.since(0)) for t in party.present()]


@pytest.fixture
def forgiving(monkeypatch):
    """So that one link can carry a whole barrage."""
    monkeypatch.setattr(limits, "STRIKES", (1e6, 1e6))


def refused(codec, text):
    try:
        codec.decode(text)
    except Malformed:
        return True
    return False


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
@pytest.mark.parametrize(("sender", "receiver"), [(1, 0), (0, 1)], ids=["from a guest", "from the host"])
def test_a_spoilt_message_changes_nothing(forgiving, sender, receiver, kind):
    party, random = playing(), Random(kind.__name__)
    before = state(party)
    texts = [spoil(m.MESSAGES.encode(example(kind, random)), random) for _ in range(60)]
    texts = [text for text in texts if refused(m.MESSAGES, text)]
    assert len(texts) > 30
    for text in texts:
        say(party, sender, receiver, text, wait=0.3 if len(text) > 10_000 else 0.02)
    party.world.run(1)
    assert state(party) == before


@pytest.mark.parametrize(
    ("sender", "receiver", "allowed"),
    [(1, 0, (m.Submission, m.Address, m.Bye)), (0, 1, (m.Refused, m.Resigned, m.Merged))],
    ids=["from a guest", "from the host"],
)
def test_a_well_formed_message_out_of_turn_changes_nothing(forgiving, sender, receiver, allowed):
    party, random = playing(), Random(1)
    before = state(party)
    for kind in [kind for kind in KINDS if kind not in allowed] * 20:
        say(party, sender, receiver, m.MESSAGES.encode(example(kind, random)))
    assert state(party) == before


@pytest.mark.parametrize("moment", ["calm", "election"])
def test_nothing_from_a_page_without_a_seat_changes_anything(forgiving, moment):
    party, random = playing(), Random(2)
    if moment == "election":
        party[0].kill()
        party[2].freeze()
        party.world.run(4)
    before = state(party)
    for tab in party.present():
        for number, kind in enumerate([kind for kind in KINDS if kind is not m.Hello] * 5):
            name, frame = f"stranger-{number}", f"1 0 .{m.MESSAGES.encode(example(kind, random))}"
            for event in (transport.Incoming(name), transport.Opened(name), transport.Received(name, frame)):
                tab.room.handle(event, tab.now)
    assert state(party) == before


@pytest.mark.parametrize("game", [LONG, FIREWORKS, PALETTEDUCK], ids=lambda game: game.name)
def test_a_games_spoilt_commands_and_values_change_nothing(forgiving, game):
    party, random = playing(game=game), Random(3)
    party[0].room._ledger.clock.stop(party[0].room._uptime.now)  # so that no turn times out
    party.settle()
    before, at = state(party), party[1].room._ledger.store.revision
    for codec in (game.commands, game.values):
        for kind in get_args(codec.kinds) * 10:
            text = spoil(codec.encode(example(kind, random)), random)
            if not refused(codec, text):
                continue
            if codec is game.commands:
                say(party, 1, 0, m.MESSAGES.encode(m.Submission(50, m.Command(game.name, text))))
                continue
            changes = Change(at + 1, game.name, "state", "drop"), Change(at + 2, game.name, "x", "put", text)
            say(party, 0, 1, m.MESSAGES.encode(m.Delta(at, at + 2, 1.0, changes)))
            say(party, 0, 1, m.MESSAGES.encode(m.Passing(game.name, text)))
    assert state(party) == before


@pytest.mark.parametrize("game", [LONG, FIREWORKS, PALETTEDUCK], ids=lambda game: game.name)
def test_no_command_of_a_watcher_who_came_late_raises_or_scores(forgiving, game):
    party, random = playing(game=replace(game, late_join=False)), Random(4)
    party.join("3")
    party.settle()
    for kind in get_args(game.commands.kinds) * 15:
        party[3].send(example(kind, random))
        party.world.run(0.02)
    party.settle()
    assert party.host is party[0]
    assert not party[0].room.view.seats[3].player


@pytest.mark.parametrize(
    "changes",
    [
        [("", "roster", "drop")],
        [("", "roster", "put", '["Done",1]')],
        [("", "roster", "put", '["Roster","tally",0,[],false,false]')],
        [
            (
                "",
                "roster",
                "put",
                '["Roster","tally",0,[[[0,"a","here",true,false,false],"","",0,false]],false,false]',
            )
        ],
    ],
    ids=["no roster", "not a roster", "no host", "not with us"],
)
def test_a_host_cannot_leave_a_guest_without_a_roster(changes):
    party = playing()
    before, at = state(party), party[1].room._ledger.store.revision
    say(party, 0, 1, m.MESSAGES.encode(m.Delta(at, at + 1, 1.0, tuple(Change(at + 1, *c) for c in changes))))
    assert state(party) == before


@pytest.mark.parametrize(
    "frame", ["", "x", "1 1", "-1 0 .[]", "９ 0 -", "99999 99999 -", "9" * 5000 + " 0 -"], ids=range(7)
)
def test_a_bad_frame_is_dropped_and_the_link_lives(frame):
    party = playing()
    party[1].ends[link_of(party[1], party[0]).name].send(frame)
    party[1].send(Score(1, 1))
    party.settle()
    assert party[2].room.replica.state("board", Board).points[1] == 1


def test_a_guest_cannot_act_for_another_seat():
    def names(kind):
        inner = [
            name
            for field in fields(kind)
            for t in get_args(field.type)
            if is_dataclass(t)
            for name in names(t)
        ]
        return [field.name for field in fields(kind)] + inner

    assert "seat" not in names(m.Submission), "the link alone says whose a submission is"
    party = playing()
    stolen = party[1].room._page.roster.member(2)
    say(party, 1, 0, m.MESSAGES.encode(m.Address(stolen.address)))
    party[1].send(Score(1, 1))
    impostor = party.join("3", name="P2")
    party.settle()
    assert impostor.room.me == 3
    assert party[2].room.replica.state("board", Board).points == {0: 0, 1: 1, 2: 0}


def test_a_submission_sent_twice_counts_once():
    party = playing()
    for _ in range(2):
        say(
            party,
            1,
            0,
            m.MESSAGES.encode(m.Submission(50, m.Command("tally", TALLY.commands.encode(Score(1, 1))))),
        )
    assert party[0].room.replica.log("marks", Score) == [Score(1, 1)]


@pytest.mark.parametrize("abuse", ["malformed", "out of turn", "too often", "fidgeting"])
def test_a_guest_that_keeps_on_is_removed_and_the_room_plays_on(abuse):
    party = playing()
    end = party[1].ends[link_of(party[1], party[0]).name]
    text = {
        "malformed": "?",
        "out of turn": '["Resigned"]',
        "too often": m.MESSAGES.encode(m.Submission(0, m.Command("tally", '["Score",0,0]'))),
        "fidgeting": m.MESSAGES.encode(m.Submission(0, Ready(True))),
    }
    for number in range(1100 if abuse == "too often" else 50):
        end.send(f"{1000 + number} 0 .{text[abuse]}")
    party.wait(lambda: party[1].room.view.failure is Failure.REMOVED)
    party[2].send(Score(1, 1))
    party.settle()
    assert party[2].room.view.seats[1].presence is Presence.GONE
    assert party[2].room.replica.log("marks", Score) == [Score(1, 1)]


def test_a_guest_hangs_up_on_a_host_that_keeps_on():
    party = playing()
    link = link_of(party[1], party[0])
    for _ in range(25):
        say(party, 0, 1, "?", wait=0)
    party.wait(lambda: link.closed, within=1)


def test_real_play_is_well_under_the_rate_limit():
    party = playing()
    for frame in range(1200):
        party[1].send(Wave(frame), passing=True)
        party.world.run(1 / 120)
    for mark in range(300):
        party[1].send(Score(1, mark))
    party.world.run(1)
    party.settle()
    assert party[2].room.replica.state("board", Board).points[1] == 300


def test_a_command_past_a_limit_is_not_sent():
    party = playing()
    assert not party[1].send(Note("x" * limits.MAX_COMMAND))
    assert not party[0].send(Note("x" * 400_001))
    assert party[1].send(Note('"' * (limits.MAX_COMMAND // 2 - 20)))
    party.settle()
    assert party[2].room.replica.state("note/1", Note)


def cost_of(frames):
    """The peak memory, and the number of calls, that it takes a host's link to refuse these frames."""
    link, calls = Link("in", None, [], 0.0), []
    link.begin(0.0)
    tracemalloc.start()
    for number, frame in enumerate(frames):
        assert link.receive(frame, number) is None
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    sys.setprofile(lambda *_: calls.append(1))
    link.receive(frames[-1], len(frames))
    sys.setprofile(None)
    return peak, len(calls)


def test_refusing_a_frame_costs_the_same_whatever_its_size():
    small, huge = (cost_of(["1 0 ." + "[" * size]) for size in (20_000, 20_000_000))
    assert huge[0] < 5_000
    assert huge[1] == small[1]


def test_a_message_that_never_ends_is_not_kept(forgiving, monkeypatch):
    monkeypatch.setattr(json, "loads", lambda text: pytest.fail("it was parsed"))
    pieces = [f"{number} 0 +{'x' * 15_000}" for number in range(1, 300)]
    peak, _ = cost_of([*pieces, '300 0 .["Bye"]'])
    assert peak < 100_000


def test_connections_that_never_say_hello_are_few_and_short_lived():
    party = playing()
    host, network = party[0].room, party[0].room._page.network
    for number in range(500):
        host.handle(transport.Incoming(f"silent-{number}"), party[0].now)
        if number % 2:
            host.handle(transport.Opened(f"silent-{number}"), party[0].now)
    closed = {action.link for action in host.take_actions() if isinstance(action, transport.Close)}
    assert len(closed) == 500 - limits.MAX_CALLERS
    for second in range(1, int(limits.SLOW_BROKER) + 2):
        host.tick(party[0].now + second)
        assert second <= limits.HELLO or not any(link.open for link in network.callers)
    assert not network.callers


def test_a_frozen_guest_slows_nobody_and_costs_a_window():
    party = playing()
    sent = []
    party.world.tap = lambda sender, receiver, frame: receiver is party[1] and sent.append(len(frame))
    party[1].freeze()
    for number in range(400):
        note = Note(f"{number:5000}")
        party[0].send(note)
        party.world.run(0.031)
        assert party[2].room.replica.state("note/0", Note) == note
    link = link_of(party[0], party[1])
    assert sum(sent) < limits.WINDOW_SIZE + 10_000
    assert len(link._outbox) <= 1
    party[1].thaw()
    party.settle()
    assert party[1].room.view.status is Status.CONNECTED
    assert party[1].room.replica.state("note/0", Note) == note
    assert sum(sent) < 2 * limits.WINDOW_SIZE, "it skips the states that it slept through"
