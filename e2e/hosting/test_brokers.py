"""What the pages count on from a broker. PeerServer and the Worker must both do all of it."""

import os
import signal
import time

import pytest

from harness.brokers.caller import Caller, new_room
from harness.brokers.serving import BROKERS, served

SDP = {"sdp": {"type": "offer", "sdp": "v=0\r\n놀이"}, "type": "data", "connectionId": "dc_1"}


@pytest.fixture(scope="module", params=BROKERS)
def server(request):
    with served(BROKERS[request.param]) as running:
        yield running


@pytest.fixture
def call(server):
    room = new_room()
    return lambda name, *token, **given: Caller(server.url, room, name, *token, **given)


def until(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def test_signalling_reaches_its_target_alone_in_order_and_under_the_senders_true_id(call):
    host, guest, other = call(0), call("p1"), call("p2")
    assert [host.greeting, guest.greeting] == ["OPEN", "OPEN"]
    kinds = ["OFFER", "CANDIDATE", "CANDIDATE", "ANSWER", "LEAVE"]
    for number, kind in enumerate(kinds):
        guest.beat()
        guest.send(kind, host.id, SDP | {"number": number}, src=other.id)
    assert guest.news() == []
    assert host.news() == [
        {"type": kind, "src": guest.id, "dst": host.id, "payload": SDP | {"number": number}}
        for number, kind in enumerate(kinds)
    ]
    assert other.news() == []


def test_an_id_is_released_by_its_holder_and_by_nobody_else(call):
    host, guest = call(0), call("p1")
    rival = call(0)
    assert (rival.greeting, rival.hear()["type"]) == ("ID-TAKEN", "CLOSED")
    guest.send("LEAVE", "", src=host.id)
    until(lambda: call("p1").greeting == "OPEN")
    assert (call(0).greeting, host.news()) == ("ID-TAKEN", [])
    host.socket.close()
    until(lambda: call(0).greeting == "OPEN")


def test_an_offer_waits_for_an_id_and_expires_after_five_seconds(call):
    guest = call("p1")
    late, never = (guest.id.replace("p1", slot) for slot in "01")
    began = time.monotonic()
    for target in (late, never):
        guest.send("OFFER", target, SDP)
        guest.send("CANDIDATE", target, SDP)
    assert guest.news() == []
    host = call(0)
    assert [frame["type"] for frame in host.news()] == ["OFFER", "CANDIDATE"]
    assert guest.hear() == {"type": "EXPIRE", "src": never, "dst": guest.id}
    assert time.monotonic() - began > 4.9
    assert (guest.news(), call(1).news()) == ([], [])


def test_a_wrong_key_and_a_missing_id_are_refused(call):
    for caller in (call(0, key="other"), call(0, id="")):
        assert (caller.greeting, caller.hear()["type"]) == ("ERROR", "CLOSED")


def test_bad_frames_harm_nobody_else(server, call):
    pid, steady, clumsy = server.broker.pid, call(0), call("p1")
    for frame in ("not JSON", "null", "5", "[]", '{"type": "OFFER", "dst": {}}', '{"type": "OPEN"}'):
        clumsy.socket.send(frame)
    clumsy.send("ERROR", steady.id)
    assert clumsy.news() == []
    clumsy.socket.send(b"\xff")  # not even text
    assert (call("p2").greeting, steady.news()) == ("OPEN", [])
    assert server.broker.pid == pid


def test_forty_pupils_behind_one_address_dial_at_once(call):
    """Each dials all four of the room's ids, with twenty candidates a dial."""
    host, pupils = call(0), [call(f"p{number}") for number in range(40)]
    candidate = {"candidate": {"candidate": "c" * 150}, "type": "data", "connectionId": "dc_1"}
    for pupil in pupils:
        for slot in "0123":
            pupil.send("OFFER", host.id[:-1] + slot, {"sdp": "s" * 1000})
            for _ in range(20):
                pupil.send("CANDIDATE", host.id[:-1] + slot, candidate)
    for _ in range(40 * 21):
        frame = host.hear()
        host.send(frame["type"].replace("OFFER", "ANSWER"), frame["src"], frame["payload"])
    assert host.news() == []
    for pupil in pupils:
        kinds = [frame["type"] for frame in pupil.news() if frame["type"] != "EXPIRE"]
        assert kinds == ["ANSWER"] + ["CANDIDATE"] * 20


def test_a_broker_that_dies_is_replaced(server, call):
    pid = server.broker.pid
    os.kill(pid, signal.SIGKILL)
    until(lambda: server.broker.pid not in (pid, None))
    assert call(0).greeting == "OPEN"
