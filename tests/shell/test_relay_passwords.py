import json

import pytest

from game.core.shell.relay_passwords import Passwords, next_ask, read_passwords

RELAY = {"urls": ["turn:a.example:3478?transport=udp", "turns:[::1]:443"], "username": "u", "credential": "p"}


def answer(*servers, ttl=3600):
    return json.dumps({"iceServers": servers, "ttl": ttl}).encode()


def test_a_good_answer_keeps_only_what_a_browser_reads():
    passwords = read_passwords(answer({"urls": "stun:a.example"}, RELAY | {"credentialType": "oauth"}))
    assert passwords == ([{"urls": ["stun:a.example"]}, RELAY], 3600)


@pytest.mark.parametrize(
    "bad",
    [
        b"",
        b"\xff",
        b"<!doctype html>",
        b"[" * 100_000,
        b'{"error": "no"}',
        answer(RELAY, ttl=1),
        answer(RELAY, ttl="3600"),
        answer(RELAY, ttl=10**400),
        answer(RELAY, None),
        answer(*[RELAY] * 9),
        *(answer(RELAY | {"credential": bad}) for bad in ("", None, 5, "p" * 600)),
        *(
            answer(RELAY | {"urls": bad})
            for bad in (
                [],
                [5],
                "https://a.example",
                "turn://a.example",
                "turn:a.example:0",
                "turn:a.example:70000",
                "turn:a.example?transport=sctp",
                "turn:a.example?TRANSPORT=UDP",
                "stun:a.example?transport=udp",
                "turn:a.example\n",
            )
        ),
    ],
    ids=lambda bad: repr(bad[-60:]),
)
def test_an_answer_that_a_browser_would_choke_on_is_bad(bad):
    assert read_passwords(bad) is None


def test_it_asks_again_long_before_the_passwords_expire_and_backs_off_after_failures():
    assert next_ask(Passwords([RELAY], 4 * 3600), 0) == 3600
    assert [next_ask(None, failures) for failures in (1, 2, 3, 6, 5000)] == [2, 4, 8, 60, 60]


def test_a_site_with_no_relay_is_asked_once():
    assert next_ask(read_passwords(b'{"iceServers": []}'), 0) is None
