// The Worker's front door. It hands out relay passwords, and leads each broker socket to its room's object.
import relayPasswords from "../netlify/functions/relay.mjs";
import { refuse } from "./room.js";

export { Room } from "./room.js";

// Every id names its room, so no object needs to know of another.
const ID = /^nori-madang-(?<room>[A-Z0-9]{6})-[A-Za-z0-9-]{1,48}$/;
const TOKEN = /^[\w-]{1,64}$/;

// An owner may paste a site's whole address, or leave out the https://.
function listedOrigins(text = "") {
  const addresses = text.split(/[\s,]+/).map((entry) => (entry.includes("://") ? entry : `https://${entry}`));
  return addresses.filter((address) => URL.canParse(address)).map((address) => new URL(address).origin);
}

function connect(request, query, env) {
  const [key, id, token] = ["key", "id", "token"].map((name) => query.get(name) ?? "");
  const room = ID.exec(id)?.groups.room;
  if (key !== "peerjs") return refuse("ERROR", "Invalid key provided");
  if (!room || !TOKEN.test(token)) return refuse("ERROR", "This broker takes only the ids of Nori Madang.");
  // This fails when the object is being replaced, or the day's allowance is spent.
  return env.ROOMS.getByName(room).fetch(request).catch(() => refuse("ERROR", "The room is out of reach."));
}

async function sharePasswords(request, origin) {
  const answer = await relayPasswords(request, { ip: request.headers.get("CF-Connecting-IP") });
  if (origin) answer.headers.set("Access-Control-Allow-Origin", origin);
  return answer;
}

export default {
  fetch(request, env) {
    const url = new URL(request.url);
    const origin = request.headers.get("Origin");
    const isSocket = request.headers.get("Upgrade")?.toLowerCase() === "websocket";
    // A browser names the page's origin in all but a plain request to that same origin.
    if ((origin || isSocket) && origin !== url.origin && !listedOrigins(env.MADANG_ORIGINS).includes(origin)) {
      return Response.json({ error: "This origin is not listed in MADANG_ORIGINS." }, { status: 403 });
    }
    if (url.pathname === "/relay.json") return sharePasswords(request, origin);
    if (url.pathname === "/broker/peerjs" && isSocket) return connect(request, url.searchParams, env);
    if (url.pathname === "/broker/") return Response.json({ name: "Nori Madang's broker" });
    return new Response("Not found", { status: 404 });
  },
};
