// The sockets of 200 rooms of 8 and one of 40, on one broker. Each line of input is an order, answered in JSON.
const [modules, site] = process.argv.slice(2);
const WebSocket = require(`${modules}/ws`);
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");

const SIZES = [40, ...Array(200).fill(8)];
const ROUND = 20_000; // milliseconds in which every guest dials once
const CANDIDATES = 4;
const SDP = "s".repeat(500);
const CANDIDATE = "c".repeat(200);

const rooms = SIZES.map((size, number) => {
  const code = `B${String(number).padStart(5, "0")}`;
  const [host, ...guests] = Array.from({ length: size }, (_, seat) => ({ id: `nori-madang-${code}-${seat ? `p${seat}` : 0}` }));
  return { code, host, guests };
});
const pages = rooms.flatMap(({ host, guests }) => [host, ...guests]);
const due = new Map(); // frames that must arrive, by their number
let numbers = 0, passed = 0, crossed = 0, closed = 0, times = [];

function send(page, type, dst, arrives) {
  const number = numbers++;
  if (arrives) due.set(number, { src: page.id, dst, at: performance.now() });
  page.socket.send(JSON.stringify({ type, dst, payload: { number, text: type === "CANDIDATE" ? CANDIDATE : SDP } }));
}

function signal(page, type, dst, arrives = true) {
  send(page, type, dst, arrives);
  for (let left = CANDIDATES; left; left--) send(page, "CANDIDATE", dst, arrives);
}

// As a page does, it dials all four of the room's ids. Three are vacant, and the broker must say so.
function dial(guest, host) {
  for (const slot of "0123") {
    const dst = host.id.slice(0, -1) + slot;
    signal(guest, "OFFER", dst, dst === host.id);
    if (dst !== host.id) due.set(`${guest.id} ${dst}`, { src: dst, dst: guest.id });
  }
}

function hear(page, { type, src, payload }) {
  if (type === "HEARTBEAT") return;
  const key = type === "EXPIRE" ? `${page.id} ${src}` : payload?.number;
  const sent = due.get(key);
  // PeerServer may say twice that an id is vacant, if it tidied up between an offer and its candidates.
  if (!sent && type === "EXPIRE" && page.id.startsWith(src.slice(0, -1))) return;
  if (sent?.src !== src || sent?.dst !== page.id) return crossed++;
  due.delete(key);
  passed++;
  if (type !== "OFFER") return;
  times.push(performance.now() - sent.at);
  signal(page, "ANSWER", src);
}

async function connect(page) {
  const query = `key=peerjs&id=${page.id}&token=${Math.random().toString(36).slice(2)}`;
  const socket = new WebSocket(`${site.replace("http", "ws")}broker/peerjs?${query}`, { origin: site.slice(0, -1) });
  const [greeting] = await once(socket, "message");
  if (JSON.parse(greeting).type !== "OPEN") throw new Error(`${page.id} was told ${greeting}`);
  socket.on("message", (frame) => hear(page, JSON.parse(frame))).on("close", () => (closed++, (page.socket = null)));
  page.socket = socket.on("error", () => {});
}

async function settle(isDone) {
  for (const end = Date.now() + 30_000; !isDone() && Date.now() < end; ) await sleep(20);
}

const orders = {
  async connect() {
    for (const { host, guests } of rooms) await Promise.all([host, ...guests].filter((page) => !page.socket).map(connect));
  },
  // The small rooms' guests come evenly spaced, and the class of forty all at once, halfway through.
  async round() {
    const [lesson, ...parties] = rooms;
    const arrivals = [0, 1, 2, 3, 4, 5, 6].flatMap((seat) => parties.map(({ host, guests }) => () => dial(guests[seat], host)));
    await Promise.all([
      ...arrivals.map((arrive, place) => sleep((place * ROUND) / arrivals.length).then(arrive)),
      sleep(ROUND / 2).then(() => lesson.guests.forEach((guest) => dial(guest, lesson.host))),
    ]);
    await settle(() => !due.size);
  },
  "hung-up": () => settle(() => pages.every((page) => !page.socket)),
};

setInterval(() => pages.forEach((page, place) => setTimeout(() => page.socket?.send('{"type":"HEARTBEAT"}'), (place * 5000) / pages.length)), 5000);

(async () => {
  for await (const order of require("node:readline").createInterface(process.stdin)) {
    await orders[order]();
    console.log(JSON.stringify({ rooms: rooms.map(({ code }) => code), times, passed, missing: due.size, crossed, closed }));
    (passed = crossed = closed = 0), (times = []);
  }
  process.exit();
})();
