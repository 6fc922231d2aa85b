"""What makes the Worker safe to leave on the internet."""

import json
import urllib.request
from functools import partial
from urllib.error import HTTPError

import pytest
from websocket import WebSocketBadStatusException

from game.core.shell.relay_passwords import read_passwords
from harness.brokers.caller import Caller, new_room
from harness.brokers.serving import WATCHED_WORKER, served, watch

LISTED = "https://games.test"
VARIABLES = {
    "MADANG_ORIGINS": f"{LISTED}/class/, bare.test, ://",
    "MADANG_TURN_URLS": "turn:127.0.0.1:3478",  # only named here, never dialled
    "MADANG_TURN_SECRET": "a-secret",
}


@pytest.fixture(scope="module")
def server():
    with served(WATCHED_WORKER, VARIABLES) as running:
        yield running


@pytest.fixture
def call(server):
    """Whatever a test does in its room, another room sees none of it and still works."""
    bystander = Caller(server.url, new_room(), 0)
    yield partial(Caller, server.url, new_room())
    assert bystander.news() == []


def kinds(frames):
    return [frame["type"] for frame in frames]


def refusal(caller):
    """The cause that the broker gave for hanging up."""
    frame = caller.hear()
    assert kinds([frame, caller.hear()]) == ["ERROR", "CLOSED"]
    return frame["payload"]["msg"]


def test_only_its_own_origin_and_those_listed_get_a_socket_or_passwords(server, call):
    def passwords(**headers):
        with urllib.request.urlopen(
            urllib.request.Request(server.url + "relay.json", headers=headers)
        ) as got:
            return len(read_passwords(got.read()).servers), got.headers["Access-Control-Allow-Origin"]

    assert passwords() == (1, None)
    for name, origin in enumerate((LISTED, "https://bare.test")):
        assert (call(name, origin=origin).greeting, passwords(Origin=origin)) == ("OPEN", (1, origin))
    for origin in ("https://other.test", f"{LISTED}.other.test", "http://games.test", "null", ""):
        with pytest.raises(WebSocketBadStatusException, match="403"):
            call(3, origin=origin)
    with pytest.raises(HTTPError, match="403"):
        passwords(Origin="https://other.test")


@pytest.mark.parametrize(
    "name", ["anyone", "nori-madang-ABC-0", "nori-madang-abcdef-0", "nori-madang-ABCDEF-" + "p" * 49]
)
def test_an_id_of_another_form_is_refused(call, name):
    assert call(0, id=name).greeting == "ERROR"


def test_an_offer_never_leaves_its_room(server, call):
    guest, elsewhere = call("p1"), Caller(server.url, new_room(), 0)
    guest.send("OFFER", elsewhere.id)
    assert (guest.news(), elsewhere.news()) == ([], [])


def test_a_frame_is_text_of_16000_characters_at_most(call):
    host, wordy, binary = call(0), call("p1"), call("p2")
    frame = json.dumps({"type": "OFFER", "dst": host.id})
    wordy.socket.send(frame.ljust(16_000))
    wordy.socket.send(frame.ljust(16_001))
    binary.socket.send_binary(frame.encode())
    assert "16000" in refusal(wordy) and "text" in refusal(binary)
    assert kinds(host.news()) == ["OFFER"]


def test_a_socket_may_send_2000_frames_at_once_and_then_50_a_second(server, call):
    host, eager = call(0), call("p1")
    try:
        for shift, frames in ((0, 1_999), (10, 499)):
            watch(server, shift=shift)
            for _ in range(frames):
                eager.socket.send("{}")
            assert eager.news() == []
        eager.socket.sock.sendall(b"\x81\x82\0\0\0\0{}" * 1_900)  # in one piece, as it will hang up meanwhile
        assert refusal(eager) == "Too many frames."
    finally:
        watch(server, shift=0)
    assert host.news() == []


def test_a_room_has_200_sockets_and_one_that_leaves_makes_room(call):
    callers = [call(f"p{number}") for number in range(200)]
    assert ({caller.greeting for caller in callers}, call(0).greeting) == ({"OPEN"}, "ERROR")
    callers.pop().socket.close()
    assert (call(0).greeting, callers[0].news()) == ("OPEN", [])


def test_waiting_offers_are_limited_for_each_sender_and_for_the_room(server, call):
    def refused(caller, offers):
        for _ in range(offers):
            caller.send("OFFER", vacant, "s" * 9_800)
        return kinds(caller.news()).count("EXPIRE")

    callers = [call(f"p{number}") for number in range(21)]
    vacant = callers[0].id.replace("p0", "0")
    watch(server, shift=60)  # so that no offer's time is up meanwhile
    try:
        assert refused(callers[0], 12) == 2
        assert [refused(caller, 10) for caller in callers[1:]] == [0] * 19 + [8]
    finally:
        watch(server, shift=0)
    assert len(call(0).news()) == 202


def test_an_id_is_freed_by_90_seconds_without_a_heartbeat_and_kept_for_its_own_token(server, call):
    try:
        watch(server, shift=-80)
        beating, silent = call(0, "mine"), call(1)
        beating.beat()
        assert beating.news() == []
        watch(server, shift=0)
        assert call(1).greeting == "ID-TAKEN"
        watch(server, shift=11)
        assert (call(0).greeting, call(1).greeting, silent.hear()["type"]) == ("ID-TAKEN", "OPEN", "CLOSED")
    finally:
        watch(server, shift=0)
    assert (call(0, "mine").news(), beating.hear()["type"]) == ([], "CLOSED")


def test_heartbeats_never_run_the_object(server, call):
    host, before = call(0), watch(server)["frames"]
    for _ in range(10):
        host.beat()
    assert (host.news(), watch(server)["frames"] - before) == ([], 1)
