"""A pile in whole hundredths of a unit: what is sent, and what everyone starts the next drop from."""

from dataclasses import dataclass
from typing import Annotated

from game.core.fireworks.physics.body import HEIGHT, LARGEST, WIDTH
from game.core.fireworks.physics.pile import Pile
from game.core.room import Between, Longest

SCALE = 100
FULL_TURN = 628
# Equal sizes merge, so a real box is full long before this.
MOST_SHELLS = 200

Size = Annotated[int, Between(1, LARGEST)]
X = Annotated[int, Between(0, WIDTH * SCALE)]
Y = Annotated[int, Between(0, HEIGHT * SCALE)]
Angle = Annotated[int, Between(0, FULL_TURN)]
Speed = Annotated[int, Between(-(10**7), 10**7)]


@dataclass(frozen=True)
class Snapshot:
    # The size, x, y and angle of each firework.
    shells: Annotated[tuple[tuple[Size, X, Y, Angle], ...], Longest(MOST_SHELLS)] = ()
    # The index, vx, vy and spin of each body that is awake.
    moving: Annotated[tuple[tuple[int, Speed, Speed, Speed], ...], Longest(MOST_SHELLS)] = ()

    def __post_init__(self) -> None:
        if not all(0 <= motion[0] < len(self.shells) for motion in self.moving):
            raise ValueError("a moving body is not in the pile")

    def places(self) -> list[tuple[int, float, float]]:
        """Each firework's size, x and y, in box units."""
        return [(size, x / SCALE, y / SCALE) for size, x, y, _ in self.shells]


def save(pile: Pile) -> Snapshot:
    return Snapshot(
        tuple((s.size, _whole(s.x), _whole(s.y), _whole(s.angle) % FULL_TURN) for s in pile.bodies),
        tuple(
            (index, _whole(s.vx), _whole(s.vy), _whole(s.spin))
            for index, s in enumerate(pile.bodies)
            if s.lightness
        ),
    )


def restore(snapshot: Snapshot) -> Pile:
    pile = Pile()
    for size, x, y, angle in snapshot.shells:
        pile.place(size, x / SCALE, y / SCALE).angle = angle / SCALE
    for index, vx, vy, spin in snapshot.moving:
        body = pile.bodies[index]
        body.vx, body.vy, body.spin = vx / SCALE, vy / SCALE, spin / SCALE
        pile.wake(body)
    return pile


def _whole(value: float) -> int:
    return round(value * SCALE)
