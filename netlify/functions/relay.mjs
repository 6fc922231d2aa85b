// Hands out relay (TURN) passwords that expire. Netlify runs this file, as do the Worker and `madang serve`.
import { createHmac, randomUUID } from "node:crypto";

// Netlify reads this without running the file, so it holds only literals. A class shares one address.
export const config = {
  path: "/relay.json",
  rateLimit: { windowLimit: 100, windowSize: 60, aggregateBy: ["ip", "domain"] },
};

const LIFE = 4 * 3600; // seconds; a relay may end a connection when its password expires
const PATIENCE = 4000; // milliseconds
const TURN_URL = /^(stuns?:[\w.:[\]-]+|turns?:[\w.:[\]-]+(\?transport=(udp|tcp))?)$/;

// The message is sent to the browser, so it never holds a variable's value or another server's words.
class Problem extends Error {}

function fromCoturn(urls, secret) {
  const username = `${Math.floor(Date.now() / 1000) + LIFE}:${randomUUID()}`;
  return [{ urls, username, credential: createHmac("sha1", secret).update(username).digest("base64") }];
}

async function fromCloudflare(key, token) {
  const address = `https://rtc.live.cloudflare.com/v1/turn/keys/${encodeURIComponent(key)}/credentials/generate-ice-servers`;
  const response = await fetch(address, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: JSON.stringify({ ttl: LIFE }),
    signal: AbortSignal.timeout(PATIENCE),
  }).catch(() => Promise.reject(new Problem("Cloudflare did not answer.")));
  if (!response.ok) throw new Problem(`Cloudflare refused with status ${response.status}; check the TURN key and its token.`);
  const answer = await response.json().catch(() => null);
  const usable = (url) => typeof url === "string" && TURN_URL.test(url) && !/:53(\?|$)/.test(url); // browsers block port 53
  const isText = (value) => typeof value === "string" && value !== "";
  const relays = [answer?.iceServers]
    .flat()
    .filter((server) => isText(server?.username) && isText(server.credential))
    .map(({ urls, username, credential }) => ({ urls: [urls].flat().filter(usable), username, credential }))
    .filter(({ urls }) => urls.some((url) => url.startsWith("turn")));
  if (!relays.length) throw new Problem("Cloudflare's answer held no relay.");
  return relays;
}

function pair(...names) {
  const values = names.map((name) => process.env[name]?.trim());
  if (values.every(Boolean)) return values;
  if (values.some(Boolean)) throw new Problem(`${names.join(" and ")} go together, and only one is set.`);
}

// A function for each relay that the environment sets up.
export function relays() {
  const coturn = pair("MADANG_TURN_URLS", "MADANG_TURN_SECRET");
  const cloudflare = pair("MADANG_CLOUDFLARE_TURN_KEY", "MADANG_CLOUDFLARE_TURN_TOKEN");
  const urls = coturn?.[0].split(/[\s,]+/).filter(Boolean);
  if (urls && !(urls.every((url) => TURN_URL.test(url)) && urls.some((url) => url.startsWith("turn")))) {
    throw new Problem("MADANG_TURN_URLS must be addresses such as turn:turn.example.org:3478, with commas between them.");
  }
  return [coturn && (async () => fromCoturn(urls, coturn[1])), cloudflare && (() => fromCloudflare(...cloudflare))].filter(Boolean);
}

// Netlify keeps the same limit across all its instances. This one holds wherever the file runs.
const asked = new Map();
let windowEnds = 0;
function overLimit(address) {
  if (Date.now() >= windowEnds) {
    asked.clear();
    windowEnds = Date.now() + config.rateLimit.windowSize * 1000;
  }
  asked.set(address, (asked.get(address) ?? 0) + 1);
  return asked.get(address) > config.rateLimit.windowLimit;
}

function answer(status, body, headers) {
  return Response.json(body, { status, headers: { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", ...headers } });
}

function failure(status, error) {
  if (!(error instanceof Problem)) throw error;
  console.error(`No relay passwords: ${error.message}`);
  return answer(status, { error: error.message });
}

export default async function (request, context) {
  if (request.method !== "GET") return answer(405, { error: "Ask with GET." }, { Allow: "GET" });
  if (overLimit(context?.ip)) {
    const seconds = Math.ceil((windowEnds - Date.now()) / 1000);
    return answer(429, { error: "Too many requests from this address." }, { "Retry-After": String(seconds) });
  }
  let results;
  try {
    results = await Promise.allSettled(relays().map((relay) => relay()));
  } catch (error) {
    return failure(500, error);
  }
  const iceServers = results.flatMap((result) => result.value ?? []);
  const failures = results.filter((result) => result.reason).map((result) => failure(502, result.reason));
  return iceServers.length || !failures.length ? answer(200, { iceServers, ttl: LIFE }) : failures[0];
}
