"""The fireworks in the box: who is near whom, who sleeps, and who merges.

Only a firework that moves, and its neighbours, are awake. A drop on one corner of a full box costs no
more than a drop into an empty one, and a pile at rest costs nothing.
"""

from dataclasses import dataclass
from operator import attrgetter

from game.core.fireworks import solver
from game.core.fireworks.body import HEIGHT, LARGEST, RADII, Contact, Shell, between_walls, walls

# A shell's neighbours are listed again once it has moved RELIST. NEAR covers that much for both.
RELIST = 4.0
NEAR = 3 * RELIST
# A shell that has stayed within STILL for SLEEP_STEPS falls asleep, unless it is sunk DEEP in another.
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
    child: Shell | None


class Pile:
    def __init__(self) -> None:
        self.shells: list[Shell] = []
        self.awake: list[Shell] = []
        self._walls = walls()
        self._live: list[Contact] = []
        self._stale = False
        self._next_id = 0

    @property
    def at_rest(self) -> bool:
        return not self.awake

    def place(self, size: int, x: float, y: float) -> Shell:
        """Put a firework in the box, asleep."""
        radius = RADII[size]
        shell = Shell(self._next_id, size, radius, between_walls(x, size), min(y, HEIGHT - radius))
        self._next_id += 1
        self._list_neighbours(shell)
        self.shells.append(shell)
        return shell

    def add(self, size: int, x: float, y: float) -> Shell:
        """Put a firework in the box and let go of it."""
        shell = self.place(size, x, y)
        self.wake(shell)
        self._wake_around(shell)
        return shell

    def wake(self, shell: Shell) -> None:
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
        """Every contact of a shell that is awake, in order of id."""
        if self._stale:
            live = {contact for shell in self.awake for contact in shell.contacts.values()}
            self._live = sorted(live, key=attrgetter("order"))
            self._stale = False
        return self._live

    def _follow_motion(self) -> None:
        for shell in self.awake.copy():
            dx = shell.x - shell.still_x
            dy = shell.y - shell.still_y
            if dx * dx + dy * dy > STILL * STILL:
                self._moved(shell)
            else:
                shell.still += 1
                if shell.still >= SLEEP_STEPS:
                    self._try_to_sleep(shell)

    def _moved(self, shell: Shell) -> None:
        shell.still = 0
        shell.still_x = shell.x
        shell.still_y = shell.y
        self._wake_around(shell)
        dx = shell.x - shell.listed_x
        dy = shell.y - shell.listed_y
        if dx * dx + dy * dy > RELIST * RELIST:
            self._list_neighbours(shell)

    def _wake_around(self, shell: Shell) -> None:
        for contact in shell.contacts.values():
            other = contact.b if contact.a is shell else contact.a
            if other.lightness:
                if other.still > SLEEP_STEPS // 2 and contact.push:
                    other.still = SLEEP_STEPS // 2
            elif other.size and (contact.push or _within(contact, WAKE_GAP + _stride(shell))):
                self.wake(other)

    def _try_to_sleep(self, shell: Shell) -> None:
        if any(_within(contact, -DEEP) for contact in shell.contacts.values()):
            shell.still = 0
            self._wake_around(shell)
            return
        shell.lightness = shell.vx = shell.vy = shell.spin = 0.0
        self.awake.remove(shell)
        self._stale = True

    def _list_neighbours(self, shell: Shell) -> None:
        x = shell.listed_x = shell.x
        y = shell.listed_y = shell.y
        contacts = shell.contacts
        margin = shell.radius + NEAR + _stride(shell)
        for other in self._walls + self.shells:
            reach = margin + other.radius
            dy = other.y - y
            if -reach < dy < reach and (dx := other.x - x) * dx + dy * dy < reach * reach:
                if other.id not in contacts and other is not shell:
                    contact = Contact(other, shell) if other.id < shell.id else Contact(shell, other)
                    contacts[other.id] = other.contacts[shell.id] = contact
                    self._stale = True
            elif other.id in contacts:
                del contacts[other.id], other.contacts[shell.id]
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

    def _remove(self, shell: Shell) -> None:
        self._wake_around(shell)
        self.shells.remove(shell)
        if shell.lightness:
            self.awake.remove(shell)
        for contact in shell.contacts.values():
            other = contact.b if contact.a is shell else contact.a
            del other.contacts[shell.id]
        shell.contacts.clear()
        self._stale = True


def _within(contact: Contact, gap: float) -> bool:
    dx = contact.b.x - contact.a.x
    dy = contact.b.y - contact.a.y
    reach = contact.reach + gap
    return dx * dx + dy * dy < reach * reach


def _stride(shell: Shell) -> float:
    """No less than the distance that a shell covers in one step."""
    return (abs(shell.vx) + abs(shell.vy)) * solver.DT
