// The Worker as deployed, with a way to count what Cloudflare bills, to evict an object and to move its clock.
import worker, { Room as DeployedRoom } from "../../worker/index.js";

const counts = { wakes: 0, relayRequests: 0, sockets: 0, frames: 0, alarms: 0 };
const plainNow = Date.now;

export class Room extends DeployedRoom {
  constructor(ctx, env) {
    super(ctx, env);
    counts.wakes++;
  }
  fetch(request) {
    counts.sockets++;
    return super.fetch(request);
  }
  webSocketMessage(socket, frame) {
    counts.frames++;
    return super.webSocketMessage(socket, frame);
  }
  alarm() {
    counts.alarms++;
    return super.alarm();
  }
  evict() {
    this.ctx.abort("Evicted on purpose");
  }
}

export default {
  async fetch(request, env) {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === "/relay.json") counts.relayRequests++;
    if (pathname !== "/broker/watch") return worker.fetch(request, env);
    if (searchParams.has("shift")) Date.now = () => plainNow() + 1000 * searchParams.get("shift");
    await Promise.allSettled(searchParams.getAll("evict").map((room) => env.ROOMS.getByName(room).evict()));
    return Response.json(counts);
  },
};
