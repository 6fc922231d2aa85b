import json
from itertools import product

import pytest

from game.cli.site.page import catalogue
from game.core.check.findings import Finding as F
from game.core.check.findings import judge_direct, judge_indoors, stun_urls, summary
from game.core.check.trial_call import TrialCall


@pytest.mark.parametrize(
    ("seen", "finding"),
    [
        ([("192.0.2.1", 5000), ("192.0.2.1", 5000)], F.DIRECT_OK),
        ([("192.0.2.1", 5000), ("192.0.2.1", 6000)], F.DIRECT_STRICT),
        ([("192.0.2.1", 5000), ("2001:db8::1", 6000)], F.DIRECT_OK),
    ],
)
def test_a_new_port_for_each_server_is_a_strict_network(seen, finding):
    assert judge_direct(seen, answering=2) is finding


def test_too_few_answers_are_never_taken_for_an_open_network():
    assert judge_direct([("192.0.2.1", 5000)], answering=1) is F.DIRECT_UNSURE
    assert judge_indoors(True, [{"urls": "stun:a"}]) is F.DIRECT_BLOCKED
    assert judge_indoors(True, []) is F.DIRECT_NEARBY
    assert judge_indoors(False, []) is F.DIRECT_NOWHERE


def test_a_relay_on_udp_is_also_asked_as_a_stun_server():
    relay = ["turn:b:3478?transport=udp", "turn:b:3478", "turn:b:80?transport=tcp", "turns:b:443"]
    assert stun_urls([{"urls": "stun:a"}, {"urls": relay}]) == ["stun:a", "stun:b:3478"]


@pytest.mark.parametrize(
    ("findings", "verdict"),
    [
        ((F.BROKER_OK, F.DIRECT_BLOCKED, F.RELAY_OK), "relayed"),
        ((F.BROKER_OK, F.DIRECT_OK, F.RELAY_OK), "anyone"),
        ((F.BROKER_OK, F.DIRECT_UNSURE, F.RELAY_NONE), "nearby"),
        ((F.BROKER_OK, F.DIRECT_NOWHERE, F.RELAY_NONE), "nobody"),
        ((F.BROKER_OK, F.DIRECT_NEARBY, F.OFFLINE), "nobody"),
        ((F.BROKER_OK, F.DIRECT_OK, F.RELAY_NONE), "most"),
        ((F.BROKER_OK, F.DIRECT_STRICT, F.RELAY_UNREACHABLE), "nearby"),
        ((F.BROKER_REFUSES, F.DIRECT_OK, F.RELAY_OK), "nobody"),
        ((F.BROKER_OK, F.NO_WEBRTC, F.NO_WEBRTC), "nobody"),
    ],
)
def test_the_summary_says_with_whom_one_can_play(findings, verdict):
    assert summary(*findings) == verdict
    assert f"check.summary.{verdict}" in catalogue("en")


def test_the_headline_never_promises_what_a_row_denies():
    rows = [
        [each for each in F if each.startswith(row) or "." not in each]
        for row in ("broker", "direct", "relay")
    ]
    for broker, direct, relay in product(*rows):
        needs = {
            "anyone": (broker, direct, relay),
            "relayed": (broker, relay),
            "most": (broker, direct),
            "nearby": (broker,),
            "nobody": (),
        }[verdict := summary(broker, direct, relay)]
        assert all(row.state == "ok" for row in needs)
        assert verdict != "nobody" or "failed" in (broker.state, direct.state, relay.state)


@pytest.mark.parametrize(("passed", "finding"), [(0, F.BROKER_DROPS), (1, F.BROKER_DROPS), (2, F.BROKER_OK)])
def test_a_broker_works_only_if_it_passes_an_offer_and_its_answer(passed, finding):
    call = TrialCall(bytes(8))
    for frame in ("<html>", b"", '{"type": "HEARTBEAT"}', '{"type": "OPEN"}'):
        assert (call.hear(call.caller, frame), call.finding) == (None, F.BROKER_UNREACHABLE)
    sent = call.hear(call.called, '{"type": "OPEN"}')
    for _ in range(passed):
        frame = json.loads(sent[1]) | {"src": sent[0]}
        sent = call.hear(frame["dst"], json.dumps(frame))
    assert (call.finding, call.over) == (finding, finding is F.BROKER_OK)


@pytest.mark.parametrize(("kind", "finding"), [("ERROR", F.BROKER_REFUSES), ("EXPIRE", F.BROKER_DROPS)])
def test_a_brokers_no_ends_the_trial(kind, finding):
    call = TrialCall(bytes(8))
    call.hear(call.caller, json.dumps({"type": kind}))
    assert (call.finding, call.over) == (finding, True)


def test_every_finding_has_its_words():
    keys = {key for finding in F for key in (f"check.{finding}", f"check.state.{finding.state}")}
    assert keys - catalogue("en").keys() == set()
