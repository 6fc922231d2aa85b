// game/core/fireworks' own algorithm in plain JavaScript, step for step, so that it gives the same bits.
function prepareScript([rules, games]) {
  const { radii, WIDTH, HEIGHT, LINE, HAND_Y, LARGEST, SCALE, FULL_TURN, LONGEST_WAIT, WARNING, TREMBLE, CALM } = rules;
  const { RELIST, NEAR, STILL, SLEEP_STEPS, DEEP, WAKE_GAP, STEPS_PER_SECOND, DT, ITERATIONS, GRAVITY } = rules;
  const { FASTEST_FALL, FASTEST_RISE, FASTEST_SIDEWAYS, FRICTION, ROLLING_KEPT, ROLLING_DRAG, BOUNCE, IMPACT } = rules;
  const { TOPPLE, TOPPLE_SPEED, TOUCH, SLOP, SEPARATION_RATE, FASTEST_SEPARATION } = rules;
  const clamp = (value, low, high) => (value < low ? low : value > high ? high : value);
  const remove = (list, item) => list.splice(list.indexOf(item), 1);
  const stride = (body) => (Math.abs(body.vx) + Math.abs(body.vy)) * DT;
  const within = ({ a, b, reach }, gap) => (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y) < (reach + gap) * (reach + gap);
  const newBody = (id, size, radius, x, y) => ({
    id, size, radius, x, y, angle: 0, vx: 0, vy: 0, spin: 0, lightness: 0,
    still: 0, stillX: x, stillY: y, listedX: x, listedY: y, contacts: new Map(),
  });
  const newContact = (a, b) => ({
    a, b, reach: a.radius + b.radius, twins: a.size === b.size, push: 0, friction: 0, rebound: 0, nx: 0, ny: 0, parting: 0, mass: 0,
  });

  function prepare(contact) {
    const { a, b } = contact;
    let nx = b.x - a.x, ny = b.y - a.y, least = -Infinity;
    const distance = Math.sqrt(nx * nx + ny * ny);
    if (distance) (nx /= distance), (ny /= distance);
    else ny = -1;
    let gap = distance - contact.reach;
    const closing = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny;
    if (gap > 2 && gap > closing * DT + 2) return (contact.push = contact.friction = contact.rebound = 0), false;
    if (contact.rebound) {
      least = contact.rebound;
      contact.push = contact.friction = contact.rebound = 0;
    } else if (closing > IMPACT && closing * DT > gap && gap > 0) {
      const seconds = gap / closing, dx = b.x - a.x, dy = b.y - a.y, vx = b.vx - a.vx, vy = b.vy - a.vy;
      (nx = dx + vx * seconds), (ny = dy + vy * seconds);
      const length = Math.sqrt(nx * nx + ny * ny);
      (nx /= length), (ny /= length);
      gap = dx * nx + dy * ny - contact.reach;
      const meeting = -(vx * nx + vy * ny);
      if (meeting * DT > gap) contact.rebound = Math.max(meeting, 0) * BOUNCE;
    }
    const parting = gap > 0 ? gap * -STEPS_PER_SECOND : gap > -SLOP ? 0 : Math.min((gap + SLOP) * -SEPARATION_RATE, FASTEST_SEPARATION);
    (contact.nx = nx), (contact.ny = ny), (contact.parting = Math.max(parting, least));
    contact.mass = 1 / (a.lightness + b.lightness);
    return true;
  }

  function kick({ a, b, nx, ny }, push, friction) {
    const px = push * nx - friction * ny, py = push * ny + friction * nx, wa = a.lightness, wb = b.lightness;
    if (wa) (a.vx -= px * wa), (a.vy -= py * wa), (a.spin -= 2 * friction * wa);
    if (wb) (b.vx += px * wb), (b.vy += py * wb), (b.spin -= 2 * friction * wb);
  }

  function solve(contact) {
    const { a, b, nx, ny, mass, push, friction } = contact, vx = b.vx - a.vx, vy = b.vy - a.vy;
    contact.push = Math.max(push + (contact.parting - vx * nx - vy * ny) * mass, 0);
    if (!contact.push && !push) return;
    const grip = contact.push * FRICTION;
    contact.friction = clamp(friction + ((vx * ny - vy * nx + a.spin + b.spin) * mass) / 3, -grip, grip);
    kick(contact, contact.push - push, contact.friction - friction);
  }

  function topple(rows) {
    const supports = new Map();
    for (const row of rows) {
      if (!row.push) continue;
      supports.set(row.a, supports.has(row.a) ? null : row);
      supports.set(row.b, supports.has(row.b) ? null : row);
    }
    for (const [body, only] of supports) {
      const below = only && body.lightness && (only.b === body ? only.a : only.b);
      if (below && below.size && below.y > body.y && Math.abs(body.vx) < TOPPLE_SPEED)
        body.vx += (body.x - below.x || WIDTH / 2 - body.x) >= 0 ? TOPPLE : -TOPPLE;
    }
  }

  class Pile {
    walls = [[-3, WIDTH / 2, HEIGHT + 1e9], [-2, -1e9, HEIGHT / 2], [-1, WIDTH + 1e9, HEIGHT / 2]].map(([id, x, y]) => newBody(id, 0, 1e9, x, y));
    bodies = [];
    awake = [];
    live = null;
    nextId = 0;

    place(size, x, y) {
      const radius = radii[size - 1];
      const body = newBody(this.nextId++, size, radius, clamp(x, radius, WIDTH - radius), Math.min(y, HEIGHT - radius));
      this.listNeighbours(body);
      this.bodies.push(body);
      return body;
    }

    add(size, x, y) {
      const body = this.place(size, x, y);
      this.wake(body);
      this.wakeAround(body);
      return body;
    }

    wake(body) {
      if (!body.size || body.lightness) return;
      (body.lightness = 1 / body.radius), (body.still = 0), (this.live = null);
      this.awake.push(body);
    }

    step() {
      if (!this.awake.length) return;
      for (const body of this.awake) {
        body.vy = Math.min(body.vy + GRAVITY * DT, FASTEST_FALL);
        const spin = body.spin * ROLLING_KEPT;
        body.spin = spin > ROLLING_DRAG ? spin - ROLLING_DRAG : spin < -ROLLING_DRAG ? spin + ROLLING_DRAG : 0;
      }
      const contacts = (this.live ??= this.liveContacts()), rows = contacts.filter(prepare);
      for (const row of rows) if (row.push) kick(row, row.push, row.friction);
      for (let pass = 0; pass < ITERATIONS; pass++) for (const row of rows) solve(row);
      topple(rows);
      for (const body of this.awake) {
        body.vy = Math.max(body.vy, -FASTEST_RISE);
        body.vx = clamp(body.vx, -FASTEST_SIDEWAYS, FASTEST_SIDEWAYS);
        body.x = clamp(body.x + body.vx * DT, body.radius, WIDTH - body.radius);
        body.y = clamp(body.y + body.vy * DT, 0, HEIGHT - body.radius);
        body.angle += (body.spin * DT) / body.radius;
      }
      for (const body of this.awake.slice()) this.follow(body);
      this.merge(contacts.filter((contact) => contact.twins));
    }

    liveContacts() {
      const live = new Set();
      for (const body of this.awake) for (const contact of body.contacts.values()) live.add(contact);
      return [...live].sort((one, other) => one.a.id - other.a.id || one.b.id - other.b.id);
    }

    follow(body) {
      const dx = body.x - body.stillX, dy = body.y - body.stillY;
      if (dx * dx + dy * dy > STILL * STILL) {
        (body.still = 0), (body.stillX = body.x), (body.stillY = body.y);
        this.wakeAround(body);
        const lx = body.x - body.listedX, ly = body.y - body.listedY;
        if (lx * lx + ly * ly > RELIST * RELIST) this.listNeighbours(body);
      } else if (++body.still >= SLEEP_STEPS) {
        for (const contact of body.contacts.values()) if (within(contact, -DEEP)) return (body.still = 0), this.wakeAround(body);
        (body.lightness = body.vx = body.vy = body.spin = 0), (this.live = null);
        remove(this.awake, body);
      }
    }

    wakeAround(body) {
      for (const contact of body.contacts.values()) {
        const other = contact.a === body ? contact.b : contact.a;
        if (other.lightness) {
          if (other.still > SLEEP_STEPS >> 1 && contact.push) other.still = SLEEP_STEPS >> 1;
        } else if (other.size && (contact.push || within(contact, WAKE_GAP + stride(body)))) this.wake(other);
      }
    }

    listNeighbours(body) {
      const x = (body.listedX = body.x), y = (body.listedY = body.y), margin = body.radius + NEAR + stride(body);
      for (const other of this.walls.concat(this.bodies)) {
        const reach = margin + other.radius, dx = other.x - x, dy = other.y - y;
        if (-reach < dy && dy < reach && dx * dx + dy * dy < reach * reach) {
          if (other === body || body.contacts.has(other.id)) continue;
          const contact = other.id < body.id ? newContact(other, body) : newContact(body, other);
          body.contacts.set(other.id, contact), other.contacts.set(body.id, contact), (this.live = null);
        } else if (body.contacts.delete(other.id)) other.contacts.delete(body.id), (this.live = null);
      }
    }

    merge(twins) {
      for (const contact of twins) {
        const { a, b } = contact;
        if (!a.contacts.has(b.id) || !within(contact, TOUCH)) continue;
        for (const body of [a, b]) {
          this.wakeAround(body);
          remove(this.bodies, body);
          if (body.lightness) remove(this.awake, body);
          for (const each of body.contacts.values()) (each.a === body ? each.b : each.a).contacts.delete(body.id);
          body.contacts.clear(), (this.live = null);
        }
        if (a.size === LARGEST) continue;
        const child = this.add(a.size + 1, (a.x + b.x) / 2, (a.y + b.y) / 2);
        (child.vx = (a.vx + b.vx) / 4), (child.vy = (a.vy + b.vy) / 4);
        for (const each of child.contacts.values()) if (each.twins) twins.push(each);
      }
    }
  }

  // Python rounds a half to the even side.
  const whole = (value) => {
    const scaled = value * SCALE, near = Math.round(scaled);
    return near - scaled === 0.5 && near % 2 ? near - 1 : near;
  };
  const save = ({ bodies }) => ({
    shells: bodies.map((s) => [s.size, whole(s.x), whole(s.y), ((whole(s.angle) % FULL_TURN) + FULL_TURN) % FULL_TURN]),
    moving: bodies.flatMap((s, index) => (s.lightness ? [[index, whole(s.vx), whole(s.vy), whole(s.spin)]] : [])),
  });

  function fall(snapshot, size, x) {
    const pile = new Pile();
    for (const [size, x, y, angle] of snapshot.shells) pile.place(size, x / SCALE, y / SCALE).angle = angle / SCALE;
    for (const [index, vx, vy, spin] of snapshot.moving) pile.wake(Object.assign(pile.bodies[index], { vx: vx / SCALE, vy: vy / SCALE, spin: spin / SCALE }));
    pile.add(size, x, HAND_Y);
    for (let steps = 0, above = new Map(); ; pile.step(), steps++) {
      const before = above;
      let calm = 0;
      above = new Map();
      for (const body of pile.bodies) {
        if (body.y - body.radius >= LINE) continue;
        let stay = before.get(body);
        if (!stay || Math.abs(body.x - stay[0]) > TREMBLE || Math.abs(body.y - stay[1]) > TREMBLE) stay = [body.x, body.y, steps];
        above.set(body, stay);
        calm = Math.max(calm, steps - stay[2]);
      }
      const resting = !pile.awake.length;
      if (calm >= CALM ? resting || calm >= CALM + WARNING : resting ? !above.size : steps >= LONGEST_WAIT) return [save(pile), steps];
    }
  }

  // One reading of the clock for it all: a drop takes less than the clock's own step.
  window.replayInScript = () => {
    const totals = { milliseconds: -performance.now(), steps: 0, overlaps: [], piles: [] };
    for (const game of games) {
      let snapshot = { shells: [], moving: [] }, steps;
      for (const [, size, x] of game) ([snapshot, steps] = fall(snapshot, size, x)), (totals.steps += steps);
      totals.piles.push(snapshot.shells);
    }
    totals.milliseconds += performance.now();
    return totals;
  };
}
