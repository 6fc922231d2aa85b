// Notes, by the time of day, what a page shows and what reaches it. It changes nothing.
window.probe = { changes: [], welcomes: [], sockets: [], connections: [], longestSilence: 0 };
const time = () => Date.now() / 1000;

const shown = {};
new MutationObserver(() => {
  const one = (selector) => document.querySelector(selector)?.dataset;
  const now = {
    seated: one("[data-testid=player][data-me]")?.name,
    host: one("[data-testid=player][data-host]")?.name,
    away: one("[data-testid=player][data-away]")?.name,
    status: one("[data-testid=room-status]:not([hidden])")?.value,
    error: one("[data-testid=error]:not([hidden])")?.value,
  };
  for (const [what, value = ""] of Object.entries(now)) {
    if (value !== shown[what]) probe.changes.push([time(), what, (shown[what] = value)]);
  }
}).observe(document, {
  subtree: true,
  childList: true,
  attributeFilter: ["data-me", "data-host", "data-away", "data-value", "hidden"],
});

addEventListener("submit", () => (probe.submitted = time()), true);

function listen(channel) {
  let last;
  channel.addEventListener("message", ({ data }) => {
    probe.longestSilence = Math.max(probe.longestSilence, time() - (last ?? time()));
    last = time();
    if (/^\d+ \d+ .\["Welcome"/.test(data)) probe.welcomes.push(last);
  });
  return channel;
}

window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(config) {
    super(config);
    probe.connections = [...probe.connections.filter((each) => each.signalingState !== "closed"), this];
    this.addEventListener("datachannel", ({ channel }) => listen(channel));
  }
  createDataChannel(...given) {
    return listen(super.createDataChannel(...given));
  }
};

window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    probe.sockets.push(time());
  }
};

probe.route = async () => {
  const stats = await probe.connections.findLast((each) => each.connectionState === "connected").getStats();
  const pair = stats.get([...stats.values()].find(({ type }) => type === "transport").selectedCandidatePairId);
  const [near, far] = [stats.get(pair.localCandidateId), stats.get(pair.remoteCandidateId)];
  if (near.relayProtocol) return `relay, ${near.relayProtocol.toUpperCase()}`;
  return far.candidateType === "relay" ? "the host's relay" : "direct";
};
