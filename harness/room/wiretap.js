// Lies between a test's page and its network: counts what passes, and cuts it on request.
window.wire = {
  connections: [],
  channels: [],
  received: 0,
  side: "", // pages on different sides cannot dial each other
  relayOnly: false, // as on a network with no direct route
  rewrite: (frame) => frame,
  // Cuts every channel that there is now, both ways and without a word to either end.
  part(side) {
    wire.side = side;
    for (const channel of wire.channels) channel.cut = true;
  },
};

window.RTCPeerConnection &&= class extends RTCPeerConnection {
  constructor(config) {
    super(wire.relayOnly ? { ...config, iceTransportPolicy: "relay" } : config);
    wire.connections.push(this);
    this.addEventListener("datachannel", (event) => this.tap(event.channel));
  }
  createDataChannel(...given) {
    return this.tap(super.createDataChannel(...given));
  }
  tap(channel) {
    const send = channel.send.bind(channel);
    channel.send = (frame) => channel.cut || send(wire.rewrite(frame));
    channel.addEventListener("message", (event) => {
      if (channel.cut) event.stopImmediatePropagation();
      else wire.received += new Blob([event.data]).size;
    });
    wire.channels.push(channel);
    return channel;
  }
};

window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", (event) => {
      const { type, payload } = JSON.parse(event.data);
      if (type === "OFFER" && (payload.side ?? "") !== wire.side) event.stopImmediatePropagation();
    });
  }
  send(text) {
    const message = JSON.parse(text);
    if (message.type === "OFFER") message.payload.side = wire.side;
    super.send(JSON.stringify(message));
  }
};
