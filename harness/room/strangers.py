"""Callers that are not the site: bare PeerJS on the test's own broker, sending whatever they are told to."""

from pathlib import Path

from game.cli.packages import node_modules
from game.core.room.text.codes import room_ids
from harness.browsers import Visitors

HELLO = Path(__file__).with_name("hello.js").read_text("utf-8")
CALL = """([target, count, serialization]) => {
  const address = {host: location.hostname, port: location.port, path: "/broker/", secure: false};
  const id = `${target.slice(0, -1)}stranger${Date.now()}`;
  const peer = new Peer(id, {...address, config: {iceServers: []}});
  function dial() {
    const connection = peer.connect(target, {reliable: true, serialization});
    const call = {connection, channel: connection.dataChannel, sent: 0, heard: 0, text: ""};
    connection._handleDataMessage = ({data}) => {
      call.heard = parseInt(data);
      call.text += data;
    };
    call.say = (text) =>
      call.channel.readyState === "open" && call.channel.send(`${++call.sent} ${call.heard} ${text}`);
    return call;
  }
  peer.on("open", () => { window.calls = Array.from({length: count}, dial); });
}"""


class Strangers:
    def __init__(self, visitors: Visitors, code: str, count: int = 1, serialization: str = "raw") -> None:
        """Opens `count` channels to the room's first host, and waits for its greeting on each."""
        self.page = visitors.context().new_page()
        visitors.expect_errors("favicon.ico")
        self.page.goto(visitors.url + "licences.txt")
        self.page.evaluate((node_modules() / "peerjs/dist/peerjs.min.js").read_text("utf-8"))
        self.page.evaluate(CALL, [room_ids(code)[0], count, serialization])
        self.page.wait_for_function("() => window.calls?.every((call) => call.text.includes('Greeting'))")

    def take_seats(self) -> None:
        """As "Stranger 0" and so on. They keep up their heartbeats."""
        self.page.evaluate(f"() => {{ {HELLO} }}")
        self.page.evaluate(
            """() => calls.forEach(async (call, n) => {
              call.say("." + await helloOn(call.connection, `Stranger ${n}`, n));
              setInterval(() => call.say("-"), 500);
            })"""
        )
        self.page.wait_for_function("() => calls.every((call) => call.text.includes('Welcome'))")

    def wait_until_hung_up_on(self) -> None:
        self.page.wait_for_function("() => calls.every((call) => call.channel.readyState === 'closed')")
