import pytest

from game.cli.project import Problem
from game.cli.site.config import PUBLIC_ICE, read_config
from game.cli.site.headers import page_policy


@pytest.mark.parametrize(
    ("typed", "broker", "allowed"),
    [
        ("https://peer.example.org", "https://peer.example.org/", "'self' wss://peer.example.org;"),
        (" wss://a.example:9000/app ", "https://a.example:9000/app/", "'self' wss://a.example:9000;"),
        ("http://127.0.0.1:9000/", "http://127.0.0.1:9000/", "'self' ws://127.0.0.1:9000;"),
        ("broker/", "broker/", "'self';"),
    ],
)
def test_the_policy_lets_only_the_configured_broker_through(typed, broker, allowed):
    config = read_config(typed, "[]")
    assert config.broker == broker
    assert f"connect-src {allowed}" in page_policy(config.broker_socket)


@pytest.mark.parametrize(
    "broker", ["peer.example.org", "ftp://a/", "https://a; script-src *", 'https://a/"', ""]
)
def test_a_broker_that_is_no_url_is_refused(broker):
    with pytest.raises(Problem, match="must be a URL"):
        read_config(broker, "[]")


@pytest.mark.parametrize(
    "ice", ['[{"urls": "stun:a"}]', '{"urls": "stun:a"}', '{"iceServers": [{"urls": "stun:a"}]}']
)
def test_ice_servers_are_read_as_providers_write_them(ice):
    assert read_config("broker/", ice).ice == [{"urls": "stun:a"}]


@pytest.mark.parametrize(
    ("ice", "cause"),
    [
        ("stun:a", "not JSON"),
        ("5", "must be a list"),
        ('["stun:a"]', 'server 1 needs "urls"'),
        ('[{"urls": "stun:a"}, {"urls": []}]', 'server 2 needs "urls"'),
        ('[{"urls": ["turn:a"]}]', "username"),
    ],
)
def test_bad_ice_servers_are_refused_with_the_cause(ice, cause):
    with pytest.raises(Problem, match=cause):
        read_config("broker/", ice)


def test_the_default_stun_servers_are_two_companies():
    [server] = read_config("broker/", PUBLIC_ICE).ice
    assert len({url.split(".")[-2] for url in server["urls"]}) == 2


@pytest.mark.parametrize("typed", ["https://a.test", " https://a.test/ ", "https://a.test/relay.json"])
def test_a_relay_is_named_by_its_site_or_its_file(typed):
    assert read_config("broker/", "[]", typed).relay == "https://a.test/relay.json"


@pytest.mark.parametrize("typed", ["a.test", "turn:a.test:3478", "https://a; script-src *"])
def test_a_relay_that_is_no_url_is_refused(typed):
    with pytest.raises(Problem, match="relay must be a URL"):
        read_config("broker/", "[]", typed)
