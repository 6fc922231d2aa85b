import pytest

from game.cli.site.page import catalogue
from game.core.check.findings import Finding as F
from game.core.check.findings import judge_direct, stun_urls, summary


@pytest.mark.parametrize(
    ("seen", "finding"),
    [
        ([], F.DIRECT_BLOCKED),
        ([("192.0.2.1", 5000), ("192.0.2.1", 5000)], F.DIRECT_OK),
        ([("192.0.2.1", 5000), ("192.0.2.1", 6000)], F.DIRECT_STRICT),
        ([("192.0.2.1", 5000), ("2001:db8::1", 6000)], F.DIRECT_OK),
    ],
)
def test_a_new_port_for_each_server_is_a_strict_network(seen, finding):
    assert judge_direct(seen) is finding


def test_a_relay_on_udp_is_also_asked_as_a_stun_server():
    relay = ["turn:b:3478?transport=udp", "turn:b:3478", "turn:b:80?transport=tcp", "turns:b:443"]
    assert stun_urls([{"urls": "stun:a"}, {"urls": relay}]) == ["stun:a", "stun:b:3478"]


@pytest.mark.parametrize(
    ("findings", "verdict"),
    [
        ((F.BROKER_OK, F.DIRECT_BLOCKED, F.RELAY_OK), "anyone"),
        ((F.BROKER_OK, F.DIRECT_OK, F.RELAY_NONE), "most"),
        ((F.BROKER_OK, F.DIRECT_STRICT, F.RELAY_UNREACHABLE), "nearby"),
        ((F.BROKER_REFUSES, F.DIRECT_OK, F.RELAY_OK), "nobody"),
        ((F.BROKER_OK, F.NO_WEBRTC, F.NO_WEBRTC), "nobody"),
    ],
)
def test_the_summary_says_with_whom_one_can_play(findings, verdict):
    assert summary(*findings) == verdict
    assert f"check.summary.{verdict}" in catalogue("en")


def test_every_finding_has_its_words():
    keys = {key for finding in F for key in (f"check.{finding}", f"check.state.{finding.state}")}
    assert keys - catalogue("en").keys() == set()
