"""The relay function under Node, as Netlify and `madang serve` run it."""

import base64
import hmac
import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest

from game.cli.packages import node
from game.cli.server.programs import RELAY_FUNCTION, peer_server
from game.core.shell.relay_passwords import read_passwords
from harness.brokers.serving import served
from harness.room.relay import CLOUDFLARE_TOKEN, SECRET, cloudflare

TURN = "turn:127.0.0.1:3478"  # only named here, never dialled
COTURN = {"MADANG_TURN_URLS": f"{TURN}, turns:127.0.0.1:443?transport=tcp", "MADANG_TURN_SECRET": SECRET}
CALL = """
const relay = await import(process.argv[1]);
const answer = await relay.default(new Request("http://127.0.0.1/relay.json"), { ip: "127.0.0.1" });
console.log(JSON.stringify([answer.status, await answer.json()]));"""


def ask(site, source="127.0.0.1", **headers):
    connection = HTTPConnection("127.0.0.1", site.server_port, source_address=(source, 0))
    connection.request("GET", "/relay.json", headers=headers)
    with connection.getresponse() as response:
        body = response.read()
    assert SECRET.encode() not in body and CLOUDFLARE_TOKEN.encode() not in body
    return response.status, body, response.headers


def call(variables):
    """As Netlify does: the module's default export, with a request and a context."""
    command = [node(), "--input-type=module", "-e", CALL, RELAY_FUNCTION.as_uri()]
    return json.loads(subprocess.run(command, env=variables, capture_output=True, check=True).stdout)


def test_coturn_passwords_expire_and_one_address_gets_a_hundred_a_minute():
    with served(peer_server, COTURN) as site:
        status, body, headers = ask(site)
        [server], life = read_passwords(body)
        assert (status, headers["Cache-Control"], life) == (200, "no-store", 4 * 3600)
        assert server["urls"] == [TURN, "turns:127.0.0.1:443?transport=tcp"]
        assert int(server["username"].split(":")[0]) == pytest.approx(time.time() + life, abs=60)
        signed = hmac.digest(SECRET.encode(), server["username"].encode(), "sha1")
        assert base64.b64decode(server["credential"]) == signed

        assert {ask(site)[0] for _ in range(99)} == {200}
        status, _, headers = ask(site, **{"X-Forwarded-For": "127.0.0.3"})
        assert status == 429 and 0 < int(headers["Retry-After"]) <= 60
        assert ask(site, source="127.0.0.2")[0] == 200


def test_cloudflare_answers_refuses_sends_nonsense_and_hangs():
    with cloudflare(TURN) as stand_in, served(peer_server, stand_in.variables) as site:
        [server], _ = read_passwords(ask(site)[1])
        assert server["urls"] == [f"{TURN}?transport=udp"]  # and not port 53, which browsers block

        no_login = json.dumps({"iceServers": [{"urls": [TURN]}]}).encode()
        no_address = json.dumps({"iceServers": [{"urls": [5], "username": "u", "credential": "p"}]}).encode()
        for stand_in.reply, cause in (
            ((401, CLOUDFLARE_TOKEN.encode()), "refused with status 401"),
            ((500, b""), "refused with status 500"),
            *(((201, body), "held no relay") for body in (b"<html>", b"null", no_login, no_address)),
        ):
            status, body, _ = ask(site)
            assert status == 502 and cause in json.loads(body)["error"]

        stand_in.hangs = True
        with ThreadPoolExecutor() as pool:
            with_both = pool.submit(call, stand_in.variables | COTURN)
            assert ask(site)[:2] == (502, b'{"error":"Cloudflare did not answer."}')
        status, body = with_both.result()
        assert status == 200 and len(body["iceServers"]) == 1


def test_no_variables_are_no_relay_and_bad_ones_are_named():
    assert call({})[1]["iceServers"] == []
    for variables, cause in (
        ({"MADANG_TURN_SECRET": SECRET}, "MADANG_TURN_URLS and MADANG_TURN_SECRET go together"),
        (COTURN | {"MADANG_TURN_URLS": "turn.example.org"}, "MADANG_TURN_URLS must be addresses such as"),
    ):
        status, body = call(variables)
        assert status == 500 and cause in body["error"]
