// A bare PeerJS relay of strokes: the drawer sends each move, the host passes it on, everyone paints it.
// It also makes the seats that fill a room, ours or the bare one, and take in everything without painting.
window.relay = (() => {
  const once = (emitter, event) => new Promise((resolve) => emitter.once(event, resolve));

  async function open(id) {
    const peer = new Peer(id, { host: location.hostname, port: location.port, path: "/broker/", config: { iceServers: [] } });
    await once(peer, "open");
    return peer;
  }

  const dial = (peer, id) => peer.connect(id, { reliable: true, serialization: "raw" });

  function sheet() {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1600, height: 1200 });
    canvas.dataset.testid = "sheet";
    canvas.style.width = "378px";
    document.body.append(canvas);
    const context = Object.assign(canvas.getContext("2d"), { lineWidth: 18, lineCap: "round" });
    return [canvas, (line) => context.stroke(new Path2D(`M${line}`))];
  }

  async function host(id) {
    const [, paint] = sheet();
    const guests = [];
    (await open(id)).on("connection", (guest) => {
      guests.push(guest);
      guest.on("data", (line) => {
        for (const other of guests) if (other !== guest) other.send(line);
        paint(line);
      });
    });
  }

  async function guest(id, hostId) {
    const [canvas, paint] = sheet();
    const connection = dial(await open(id), hostId).on("data", paint);
    await once(connection, "open");
    let box, last;
    function draw(event) {
      const scale = 1600 / box.width;
      const place = `${Math.floor((event.clientX - box.left) * scale)} ${Math.floor((event.clientY - box.top) * scale)}`;
      const line = `${last ?? place} ${place}`;
      last = place;
      connection.send(line);
      paint(line);
    }
    canvas.onpointerdown = (event) => ((box = canvas.getBoundingClientRect()), (last = null), draw(event));
    canvas.onpointermove = (event) => event.buttons && draw(event);
  }

  // Each script is what a seat says after its hello. A seat with no script says nothing at all.
  async function crowd(id, hostId, scripts) {
    const peer = await open(id);
    const counts = scripts.map(() => 0);
    for (const [seat, script] of scripts.entries()) {
      let sent = 0;
      const connection = dial(peer, hostId);
      const say = (text) => connection.send(`${++sent} ${counts[seat]} ${text}`);
      connection.on("data", async () => {
        if (++counts[seat] > 1 || !script.length) return;
        for (const message of [await helloOn(connection, `Seat ${seat}`, seat), ...script]) say(`.${message}`);
        setInterval(() => say("-"), 500);
      });
      await once(connection, "open");
    }
    window.framesHeard = counts;
  }

  return { host, guest, crowd };
})();
