"""The fireworks in the box: who is near whom, who sleeps, and who merges.

Only a firework that moves, and its neighbours, are awake. A drop on one corner of a full box costs no
more than a drop into an empty one, and a pile at rest costs nothing.
"""

from dataclasses import dataclass
from operator import attrgetter

from game.core.fireworks.physics import solver
from game.core.fireworks.physics.body import HEIGHT, LARGEST, RADII, Body, Contact, between_walls, walls

# A body's neighbours are listed again once it has moved RELIST. NEAR covers that much for both.
RELIST = 4.0
NEAR = 3 * RELIST
# A body that has stayed within STILL for SLEEP_STEPS falls asleep, unless it is sunk DEEP in another.
STILL = 0.6
SLEEP_STEPS = 8
DEEP = 0.6
WAKE_GAP = 2.0


@dataclass(frozen=True)
class Merged:
    """Two fireworks of `size` met at (x, y). With no `child`, they exploded."""

    size: int
    x: float
    y: float
    child: Body | None


class Pile:
    def __init__(self) -> None:
        self.bodies: list[Body] = []
        self.awake: list[Body] = []
        self._walls = walls()
        self._live: list[Contact] = []
        self._stale = False
        self._next_id = 0

    @property
    def at_rest(self) -> bool:
        return not self.awake

    def place(self, size: int, x: float, y: float) -> Body:
        """Put a firework in the box, asleep."""
        radius = RADII[size]
        body = Body(self._next_id, size, radius, between_walls(x, size), min(y, HEIGHT - radius))
        self._next_id += 1
        self._list_neighbours(body)
        self.bodies.append(body)
        return body

    def add(self, size: int, x: float, y: float) -> Body:
        """Put a firework in the box and let go of it."""
        body = self.place(size, x, y)
        self.wake(body)
        self._wake_around(body)
        return body

    def wake(self, shell: Body) -> None:
        if shell.size and not shell.lightness:
            # Mass grows with the radius, not the area: a 10 still shoves a 1 aside, but cannot crush it.
            shell.lightness = 1.0 / shell.radius
            shell.still = 0
            self.awake.append(shell)
            self._stale = True

    def step(self) -> list[Merged]:
        if not self.awake:
            return []
        solver.accelerate(self.awake)
        contacts = self._live_contacts()
        rows = solver.prepare(contacts)
        solver.warm_start(rows)
        for _ in range(solver.ITERATIONS):
            solver.solve(rows)
        solver.topple(rows)
        solver.move(self.awake)
        self._follow_motion()
        return self._merge_twins([contact for contact in contacts if contact.twins])

    def _live_contacts(self) -> list[Contact]:
        """Every contact of a body that is awake, in order of id."""
        if self._stale:
            live = {contact for body in self.awake for contact in body.contacts.values()}
            self._live = sorted(live, key=attrgetter("order"))
            self._stale = False
        return self._live

    def _follow_motion(self) -> None:
        for body in self.awake.copy():
            dx = body.x - body.still_x
            dy = body.y - body.still_y
            if dx * dx + dy * dy > STILL * STILL:
                self._moved(body)
            else:
                body.still += 1
                if body.still >= SLEEP_STEPS:
                    self._try_to_sleep(body)

    def _moved(self, body: Body) -> None:
        body.still = 0
        body.still_x = body.x
        body.still_y = body.y
        self._wake_around(body)
        dx = body.x - body.listed_x
        dy = body.y - body.listed_y
        if dx * dx + dy * dy > RELIST * RELIST:
            self._list_neighbours(body)

    def _wake_around(self, body: Body) -> None:
        for contact in body.contacts.values():
            other = contact.b if contact.a is body else contact.a
            if other.lightness:
                if other.still > SLEEP_STEPS // 2 and contact.push:
                    other.still = SLEEP_STEPS // 2
            elif other.size and (contact.push or _within(contact, WAKE_GAP + _stride(body))):
                self.wake(other)

    def _try_to_sleep(self, body: Body) -> None:
        if any(_within(contact, -DEEP) for contact in body.contacts.values()):
            body.still = 0
            self._wake_around(body)
            return
        body.lightness = body.vx = body.vy = body.spin = 0.0
        self.awake.remove(body)
        self._stale = True

    def _list_neighbours(self, body: Body) -> None:
        x = body.listed_x = body.x
        y = body.listed_y = body.y
        contacts = body.contacts
        margin = body.radius + NEAR + _stride(body)
        for other in self._walls + self.bodies:
            reach = margin + other.radius
            dy = other.y - y
            if -reach < dy < reach and (dx := other.x - x) * dx + dy * dy < reach * reach:
                if other.id not in contacts and other is not body:
                    contact = Contact(other, body) if other.id < body.id else Contact(body, other)
                    contacts[other.id] = other.contacts[body.id] = contact
                    self._stale = True
            elif other.id in contacts:
                del contacts[other.id], other.contacts[body.id]
                self._stale = True

    def _merge_twins(self, twins: list[Contact]) -> list[Merged]:
        merges = []
        while twins:
            contact = twins.pop(0)
            a, b = contact.a, contact.b
            if b.id not in a.contacts or not _within(contact, solver.TOUCH):
                continue
            x, y = (a.x + b.x) / 2, (a.y + b.y) / 2
            self._remove(a)
            self._remove(b)
            child = None
            if a.size < LARGEST:
                child = self.add(a.size + 1, x, y)
                child.vx, child.vy = (a.vx + b.vx) / 4, (a.vy + b.vy) / 4
                twins += [contact for contact in child.contacts.values() if contact.twins]
            merges.append(Merged(a.size, x, y, child))
        return merges

    def _remove(self, body: Body) -> None:
        self._wake_around(body)
        self.bodies.remove(body)
        if body.lightness:
            self.awake.remove(body)
        for contact in body.contacts.values():
            other = contact.b if contact.a is body else contact.a
            del other.contacts[body.id]
        body.contacts.clear()
        self._stale = True


def _within(contact: Contact, gap: float) -> bool:
    dx = contact.b.x - contact.a.x
    dy = contact.b.y - contact.a.y
    reach = contact.reach + gap
    return dx * dx + dy * dy < reach * reach


def _stride(body: Body) -> float:
    """No less than the distance that a body covers in one step."""
    return (abs(body.vx) + abs(body.vy)) * solver.DT
