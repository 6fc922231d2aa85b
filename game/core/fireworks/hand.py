"""The firework in hand: moved at once by its own player, and smoothly after everyone else's."""

from math import sqrt

from game.core.fireworks.physics.body import HEIGHT, RADII, WIDTH, Body, between_walls

NUDGE = 6.0
# A held button starts slowly, for a fine aim, and then crosses the box in about a second.
HOLD_DELAY = 0.12
ACCELERATION = 1100.0
FASTEST = 460.0
FOLLOW_RATE = 14.0


class Hand:
    def __init__(self) -> None:
        self.size = 1
        self.x = WIDTH / 2
        self._target = self.x
        self._direction = 0
        self._held = 0.0

    @property
    def moving(self) -> bool:
        return self._direction != 0 or self.x != self._target

    def take(self, size: int, x: float) -> None:
        self.size = size
        self.point(x)

    def point(self, x: float) -> None:
        self.x = self._target = between_walls(x, self.size)

    def follow(self, x: float) -> None:
        self._target = between_walls(x, self.size)

    def hold(self, direction: int) -> None:
        """Press ◀ (-1) or ▶ (1), or let go (0)."""
        if direction != self._direction:
            self._direction = direction
            self._held = 0.0
            if direction:
                self.point(self.x + direction * NUDGE)

    def advance(self, seconds: float) -> None:
        if self._direction:
            self._held += seconds
            speed = min(max(self._held - HOLD_DELAY, 0.0) * ACCELERATION, FASTEST)
            self.point(self.x + self._direction * speed * seconds)
        elif abs(self._target - self.x) < 0.5:
            self.x = self._target
        else:
            self.x += (self._target - self.x) * min(FOLLOW_RATE * seconds, 1.0)


def landing(shells: list[Body], size: int, x: float) -> float:
    """The y at which a firework dropped at `x` first touches something."""
    radius = RADII[size]
    y = HEIGHT - radius
    for body in shells:
        reach, dx = radius + body.radius, body.x - x
        if abs(dx) < reach:
            y = min(y, body.y - sqrt(reach * reach - dx * dx))
    return y
