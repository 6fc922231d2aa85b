"""One step of motion: sequential impulses between discs, warm-started from the step before.

Only + − × ÷ and sqrt are used, so every Python on every machine gets the same bits. These loops are
the game's hot path, which is why they compare where min() and max() would read better.
"""

from math import inf, sqrt

from game.core.fireworks.physics.body import HEIGHT, WIDTH, Body, Contact

STEPS_PER_SECOND = 60
DT = 1 / STEPS_PER_SECOND
ITERATIONS = 6

GRAVITY = 2300.0
FASTEST_FALL = 1200.0
# A firework squeezed out of a tight spot hops at most 30 units.
FASTEST_RISE = 360.0
FASTEST_SIDEWAYS = 500.0

FRICTION = 0.1
ROLLING_KEPT = 0.96
ROLLING_DRAG = 1.0
BOUNCE = 0.14
IMPACT = 250.0

TOPPLE = 16.0
TOPPLE_SPEED = 70.0

TOUCH = 0.3
SLOP = 0.1
SEPARATION_RATE = 0.3 / DT
FASTEST_SEPARATION = 170.0

# A contact; its two bodies; the normal from a to b; the least speed at which they must part; their
# mass along the normal; and the lightness of each.
Row = tuple[Contact, Body, Body, float, float, float, float, float, float]


def accelerate(awake: list[Body]) -> None:
    for body in awake:
        vy = body.vy + GRAVITY * DT
        body.vy = vy if vy < FASTEST_FALL else FASTEST_FALL
        spin = body.spin * ROLLING_KEPT
        if spin > ROLLING_DRAG:
            body.spin = spin - ROLLING_DRAG
        elif spin < -ROLLING_DRAG:
            body.spin = spin + ROLLING_DRAG
        else:
            body.spin = 0.0


def prepare(contacts: list[Contact]) -> list[Row]:
    """The contacts that can close within this step, each with the speed that it must keep to."""
    rows = []
    for contact in contacts:
        a = contact.a
        b = contact.b
        nx = b.x - a.x
        ny = b.y - a.y
        distance = sqrt(nx * nx + ny * ny)
        if distance:
            nx /= distance
            ny /= distance
        else:
            ny = -1.0
        gap = distance - contact.reach
        closing = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny
        if gap > 2.0 and gap > closing * DT + 2.0:
            contact.push = contact.friction = contact.rebound = 0.0
            continue
        if contact.rebound:
            least = contact.rebound
            contact.push = contact.friction = contact.rebound = 0.0
        else:
            least = -inf
            if closing > IMPACT and closing * DT > gap > 0.0:
                nx, ny, gap = _impact(contact, gap / closing)
        if gap > 0.0:
            parting = gap * -STEPS_PER_SECOND
        elif gap > -SLOP:
            parting = 0.0
        else:
            parting = (gap + SLOP) * -SEPARATION_RATE
            if parting > FASTEST_SEPARATION:
                parting = FASTEST_SEPARATION
        if parting < least:
            parting = least
        wa = a.lightness
        wb = b.lightness
        rows.append((contact, a, b, nx, ny, parting, 1.0 / (wa + wb), wa, wb))
    return rows


def _impact(contact: Contact, seconds: float) -> tuple[float, float, float]:
    """The normal where two fast bodies will meet, and the gap along it. Also sets their rebound.

    The normal as they are now would deflect a firework that is only passing close by.
    """
    a, b = contact.a, contact.b
    dx, dy = b.x - a.x, b.y - a.y
    vx, vy = b.vx - a.vx, b.vy - a.vy
    nx, ny = dx + vx * seconds, dy + vy * seconds
    distance = sqrt(nx * nx + ny * ny)
    nx, ny = nx / distance, ny / distance
    gap = dx * nx + dy * ny - contact.reach
    closing = -(vx * nx + vy * ny)
    if closing * DT > gap:
        contact.rebound = max(closing, 0.0) * BOUNCE
    return nx, ny, gap


def warm_start(rows: list[Row]) -> None:
    for contact, a, b, nx, ny, _, _, wa, wb in rows:
        push = contact.push
        if push:
            friction = contact.friction
            px = push * nx - friction * ny
            py = push * ny + friction * nx
            if wa:
                a.vx -= px * wa
                a.vy -= py * wa
                a.spin -= 2.0 * friction * wa
            if wb:
                b.vx += px * wb
                b.vy += py * wb
                b.spin -= 2.0 * friction * wb


def solve(rows: list[Row]) -> None:
    """Correct each contact's impulses in turn. A disc gives three times as easily along its rim."""
    for contact, a, b, nx, ny, parting, mass, wa, wb in rows:
        vx = b.vx - a.vx
        vy = b.vy - a.vy
        before = contact.push
        push = before + (parting - vx * nx - vy * ny) * mass
        if push <= 0.0:
            if not before:
                continue
            push = 0.0
        contact.push = push
        grip = push * FRICTION
        push -= before

        before = contact.friction
        friction = before + (vx * ny - vy * nx + a.spin + b.spin) * mass / 3.0
        if friction > grip:
            friction = grip
        elif friction < -grip:
            friction = -grip
        contact.friction = friction
        friction -= before

        px = push * nx - friction * ny
        py = push * ny + friction * nx
        if wa:
            a.vx -= px * wa
            a.vy -= py * wa
            a.spin -= 2.0 * friction * wa
        if wb:
            b.vx += px * wb
            b.vy += py * wb
            b.spin -= 2.0 * friction * wb


def topple(rows: list[Row]) -> None:
    """Push any firework that balances on top of a single other one off the nearer side."""
    supports: dict[Body, Row | None] = {}
    for row in rows:
        if row[0].push:
            supports[row[1]] = None if row[1] in supports else row
            supports[row[2]] = None if row[2] in supports else row
    for body, only in supports.items():
        if only and body.lightness:
            below = only[1] if only[2] is body else only[2]
            if below.size and below.y > body.y and abs(body.vx) < TOPPLE_SPEED:
                lean = body.x - below.x or WIDTH / 2 - body.x
                body.vx += TOPPLE if lean >= 0.0 else -TOPPLE


def move(awake: list[Body]) -> None:
    for body in awake:
        if body.vy < -FASTEST_RISE:
            body.vy = -FASTEST_RISE
        if body.vx > FASTEST_SIDEWAYS:
            body.vx = FASTEST_SIDEWAYS
        elif body.vx < -FASTEST_SIDEWAYS:
            body.vx = -FASTEST_SIDEWAYS
        radius = body.radius
        x = body.x + body.vx * DT
        y = body.y + body.vy * DT
        # The impulses only approach their answer; the box is not left to that.
        body.x = radius if x < radius else WIDTH - radius if x > WIDTH - radius else x
        body.y = 0.0 if y < 0.0 else HEIGHT - radius if y > HEIGHT - radius else y
        body.angle += body.spin * DT / radius
