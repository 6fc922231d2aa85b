// PeerJS's calls and events, passed through as they are. Timeouts, retries and the protocol are Python's.

// This file is also its own worker, whose timers keep their rate in a hidden tab. It answers each message
// once, so a frozen page finds no backlog of ticks.
if (!globalThis.document) onmessage = ({ data }) => setTimeout(() => postMessage(0), data);

const NEVER = 2 ** 31 - 1; // the longest that a timer can wait

export function startTimer(tick, milliseconds) {
  const worker = new Worker(import.meta.url, { type: "module" });
  let fallback;
  worker.onmessage = () => (worker.postMessage(milliseconds), tick());
  worker.onerror = () => (fallback ??= setInterval(tick, milliseconds));
  worker.postMessage(milliseconds);
  return () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    clearInterval(fallback);
  };
}

// PeerJS reads `iceServers` for each new connection, so passwords that are renewed in place take effect.
// `report(kind, ...fields)` hears of every event, and never during one of the calls below.
export function openNetwork(broker, iceServers, longestFrame, report) {
  const url = new URL(broker, document.baseURI);
  const secure = url.protocol === "https:";
  const address = { host: url.hostname, port: url.port || (secure ? 443 : 80), path: url.pathname, secure };
  const peers = new Map();
  const links = new Map();
  const hints = new AbortController();
  let incoming = 0;
  let medium = navigator.connection?.type;

  // Its `change` also comes with each new estimate of speed.
  const onChange = ({ target }) => medium !== (medium = target.type) && report("changed");
  navigator.connection?.addEventListener("change", onChange, { signal: hints.signal });
  addEventListener("online", () => report("changed"), { signal: hints.signal });

  // A host waits for friends in a hidden tab. There PeerJS's own heartbeat would slow to one a minute, and a
  // browser may freeze the page unless it holds a lock.
  const stopBeating = startTimer(() => peers.forEach((peer) => peer.socket.send({ type: "HEARTBEAT" })), 5000);
  const ended = new Promise((resolve) => (hints.signal.onabort = resolve));
  navigator.locks?.request("in-a-room", { mode: "shared" }, () => ended).catch(() => {});

  function watch(link, connection) {
    const tell = (kind, ...text) => links.get(link) === connection && report(kind, link, ...text);
    const end = () => queueMicrotask(() => (tell("closed"), close(link)));
    links.set(link, connection);
    if (!connection) return end();
    const rtc = connection.peerConnection;
    // Every fingerprint, so that a decoy cannot hide the one that the browser has checked.
    const named = (description) => description.sdp.match(/fingerprint:.*/gi).join();
    const ends = () => [rtc.localDescription, rtc.remoteDescription]; // which a page that is closing has lost
    connection.on("open", () => (ends().every(Boolean) ? tell("opened", ...ends().map(named)) : end()));
    connection.on("close", end).on("error", end);
    connection.on("data", (data) => tell("received", typeof data === "string" && data.length <= longestFrame ? data : ""));
    rtc.onsignalingstatechange = () => rtc.remoteDescription?.type === "answer" && tell("answered");
  }

  function claim(id) {
    // A Peer is never reconnected: a lost one keeps its channels, and a new one takes over the id.
    const peer = new Peer(id, { ...address, config: { iceServers }, pingInterval: NEVER });
    const tell = (kind, ...about) => peers.get(id) === peer && report(kind, ...about, id);
    const lose = (kind) => queueMicrotask(() => (tell(kind), peers.get(id) === peer && release(id)));
    // The dialler names the serializer, and PeerJS's own parse without limit. Every name means raw here.
    const { raw } = peer._serializers;
    peer._serializers = new Proxy({}, { get: () => raw });
    // PeerJS lets it escape when the browser refuses a connection for a caller.
    const handle = peer._handleMessage.bind(peer);
    peer._handleMessage = (message) => unlessSpent(() => handle(message));
    peers.set(id, peer);
    peer.on("open", () => tell("claimed")).on("disconnected", () => lose("lost"));
    peer.on("call", (call) => call.close());
    peer.on("error", ({ type, message }) => {
      if (type === "peer-unavailable") tell("unavailable", message.split(" ").pop());
      if (type === "unavailable-id") lose("taken");
    });
    peer.on("connection", (connection) => {
      const link = `in-${incoming++}`;
      watch(link, connection);
      report("incoming", link, id);
    });
  }

  function release(id) {
    const peer = peers.get(id);
    peers.delete(id);
    peer?.disconnect();
  }

  function dial(link, source, target) {
    watch(link, unlessSpent(() => peers.get(source)?.connect(target, { reliable: true, serialization: "raw" })));
  }

  function unlessSpent(connect) {
    try {
      return connect();
    } catch (error) {
      if (error instanceof DOMException) queueMicrotask(() => hints.signal.aborted || report("spent"));
    }
  }

  function close(link) {
    const connection = links.get(link);
    links.delete(link);
    if (!connection?.open) return connection?.close();
    // Closing the channel first lets its last frames out, and the other side then hears of it.
    connection.dataChannel.close();
    setTimeout(() => connection.close(), 1000);
  }

  function shut() {
    hints.abort();
    stopBeating();
    [...links.keys()].forEach(close);
    [...peers.keys()].forEach(release);
  }

  const send = (link, frame) => links.get(link)?.open && links.get(link).send(frame);
  return { claim, release, dial, send, close, shut };
}
