// One room's broker: it passes offers, answers and candidates between that room's pages, as PeerServer does.
// The object is dropped from memory when idle, so all that must last is kept on the sockets themselves.
import { DurableObject } from "cloudflare:workers";

// Forty pupils fit well within each limit; docs/relay.md has the sums. Sizes are in characters.
const MOST_SOCKETS = 200;
const LONGEST_FRAME = 16_000;
const FRAMES_AT_ONCE = 2_000;
const FRAMES_A_SECOND = 50;
const WAITING_FROM_ONE = 100_000;
const WAITING_IN_ALL = 2_000_000;

// PeerServer's times, in milliseconds, which the pages count on.
const SILENCE = 90_000; // frees an id
const WAIT = 5_000; // for an id that a page may be about to take
const GATHER = 1_000; // so that one alarm serves all the offers that a page made together
const BURST = 50; // within which those arrive

const HEARTBEAT = JSON.stringify({ type: "HEARTBEAT" });
const PASSED_ON = ["OFFER", "ANSWER", "CANDIDATE", "LEAVE"];

const isOpen = (socket) => socket.readyState === WebSocket.OPEN;
// A small frame counts as 400, so that the list of those waiting stays short too.
const sizeOf = (messages) => messages.reduce((sum, { text }) => sum + Math.max(text.length, 400), 0);

function dismiss(socket, type, msg) {
  socket.send(JSON.stringify({ type, payload: { msg } }));
  socket.close(1008);
}

// PeerJS learns of a refusal only from a frame, so the socket is opened to carry one.
export function refuse(type, msg) {
  const [client, server] = Object.values(new WebSocketPair());
  server.accept();
  dismiss(server, type, msg);
  return new Response(null, { status: 101, webSocket: client });
}

function read(frame) {
  try {
    return JSON.parse(frame) ?? {};
  } catch {
    return {};
  }
}

export class Room extends DurableObject {
  // These matter for seconds only. If they are lost with the object, a page dials again.
  #waiting = [];
  #alarmAt = 0;
  #allowances = new WeakMap();

  constructor(ctx, env) {
    super(ctx, env);
    // The runtime answers heartbeats, and notes their time, without waking the object.
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(HEARTBEAT, HEARTBEAT));
  }

  fetch(request) {
    const query = new URL(request.url).searchParams;
    const [id, token] = [query.get("id"), query.get("token")];
    const [holder] = this.#live(id);
    if (holder && holder.deserializeAttachment().token !== token) return refuse("ID-TAKEN", "ID is taken");
    holder?.close(1000);
    if (this.#live().length >= MOST_SOCKETS) return refuse("ERROR", "The room has too many sockets.");

    const [client, socket] = Object.values(new WebSocketPair());
    this.ctx.acceptWebSocket(socket, [id]);
    socket.serializeAttachment({ token, opened: Date.now() });
    socket.send(JSON.stringify({ type: "OPEN" }));
    for (const { text } of this.#takeWaiting(({ dst }) => dst === id)) socket.send(text);
    return new Response(null, { status: 101, webSocket: client });
  }

  webSocketMessage(socket, frame) {
    if (!isOpen(socket)) return;
    if (typeof frame !== "string" || frame.length > LONGEST_FRAME) {
      return dismiss(socket, "ERROR", `A frame must be text of at most ${LONGEST_FRAME} characters.`);
    }
    if (!this.#spend(socket)) return dismiss(socket, "ERROR", "Too many frames.");
    const { type, dst, payload } = read(frame);
    if (type === "LEAVE" && !dst) return socket.close(1000);
    if (!PASSED_ON.includes(type) || typeof dst !== "string" || !/^[\w-]{1,100}$/.test(dst)) return;

    const [src] = this.ctx.getTags(socket);
    const text = JSON.stringify({ type, src, dst, payload });
    const [target] = this.#live(dst);
    if (target) target.send(text);
    else if (type !== "LEAVE") this.#keep({ type, src, dst, text, until: Date.now() + WAIT });
  }

  async webSocketClose(socket) {
    socket.close(1000);
    if (this.#live().length) return;
    [this.#waiting, this.#alarmAt] = [[], 0];
    await this.ctx.storage.deleteAll(); // an alarm leaves a small database behind
  }

  webSocketError(socket) {
    return this.webSocketClose(socket);
  }

  alarm() {
    const now = Math.max(Date.now(), this.#alarmAt);
    this.#alarmAt = 0;
    this.#expire(this.#takeWaiting(({ until }) => until <= now));
    this.#setAlarm();
  }

  // The open sockets of one id, or of all. No timer looks for silent ones: they are closed when met here.
  #live(id) {
    return this.ctx.getWebSockets(id).filter((socket) => {
      const heard = this.ctx.getWebSocketAutoResponseTimestamp(socket) ?? socket.deserializeAttachment().opened;
      if (isOpen(socket) && Date.now() - heard > SILENCE) socket.close(1001);
      return isOpen(socket);
    });
  }

  #spend(socket) {
    const now = Date.now();
    const last = this.#allowances.get(socket) ?? { frames: FRAMES_AT_ONCE, at: now };
    const frames = Math.min(FRAMES_AT_ONCE, last.frames + ((now - last.at) / 1000) * FRAMES_A_SECOND) - 1;
    this.#allowances.set(socket, { frames, at: now });
    return frames >= 0;
  }

  #keep(message) {
    this.#takeWaiting(({ type, until }) => type !== "OFFER" && until < Date.now());
    const own = this.#waiting.filter(({ src }) => src === message.src);
    const room = Math.min(WAITING_FROM_ONE - sizeOf(own), WAITING_IN_ALL - sizeOf(this.#waiting));
    if (sizeOf([message]) > room) return this.#expire([message]);
    this.#waiting.push(message);
    this.#setAlarm();
  }

  #takeWaiting(isTaken) {
    const { true: taken = [], false: left = [] } = Object.groupBy(this.#waiting, isTaken);
    this.#waiting = left;
    return taken;
  }

  // A long timer would keep the object awake, and that is paid for by the second. An alarm does not.
  // Setting one writes to the disk, so that waits until the page's other offers have been passed on.
  #setAlarm() {
    const first = !this.#alarmAt && this.#waiting.find(({ type }) => type === "OFFER");
    if (!first) return;
    this.#alarmAt = first.until + GATHER;
    setTimeout(() => this.#alarmAt && this.ctx.storage.setAlarm(this.#alarmAt, { allowUnconfirmed: true }), BURST);
  }

  // Tells each sender of an offer that nobody has the id.
  #expire(messages) {
    for (const { type, src, dst } of messages) {
      if (type === "OFFER") this.#live(src)[0]?.send(JSON.stringify({ type: "EXPIRE", src: dst, dst: src }));
    }
  }
}
