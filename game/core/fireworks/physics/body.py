"""The box and the fireworks in it. Lengths are box units, and y points down.

A *body* is a disc that the solver moves: a firework or a wall.
"""

WIDTH = 400.0
HEIGHT = 600.0
LINE = 100.0
HAND_Y = 50.0

LARGEST = 10
RADII = dict(enumerate((13.0, 18.0, 24.0, 31.0, 39.0, 49.0, 60.0, 72.0, 85.0, 100.0), start=1))


def between_walls(x: float, size: int) -> float:
    """The nearest place to `x` where a firework of this size fits."""
    return min(max(x, RADII[size]), WIDTH - RADII[size])


class Body:
    """One firework as the solver sees it: a disc that rolls, and sleeps when it is left alone."""

    __slots__ = (
        "angle",
        "contacts",
        "id",
        "lightness",
        "listed_x",
        "listed_y",
        "radius",
        "size",
        "spin",
        "still",
        "still_x",
        "still_y",
        "vx",
        "vy",
        "x",
        "y",
    )

    def __init__(self, id: int, size: int, radius: float, x: float, y: float) -> None:
        self.id = id
        self.size = size
        self.radius = radius
        self.x = x
        self.y = y
        self.angle = 0.0
        self.vx = 0.0
        self.vy = 0.0
        # The speed of the rim, clockwise: in these terms friction needs no radius.
        self.spin = 0.0
        # 1 / mass while awake, and 0 while asleep, when nothing can move it.
        self.lightness = 0.0
        # For how many steps it has stayed at (still_x, still_y).
        self.still = 0
        self.still_x = x
        self.still_y = y
        # Where it was when its neighbours were last listed.
        self.listed_x = x
        self.listed_y = y
        self.contacts: dict[int, Contact] = {}


class Contact:
    """Two neighbours, which may or may not touch, and the impulses that held them apart last step."""

    __slots__ = ("a", "b", "friction", "order", "push", "reach", "rebound", "twins")

    def __init__(self, a: Body, b: Body) -> None:
        self.a = a
        self.b = b
        self.order = (a.id, b.id)
        self.reach = a.radius + b.radius
        self.twins = a.size == b.size
        self.push = 0.0
        self.friction = 0.0
        self.rebound = 0.0


def walls() -> list[Body]:
    """The floor and both sides, as discs so large that they are flat: the solver knows one shape only."""
    flat = 1e9
    return [
        Body(-3, 0, flat, WIDTH / 2, HEIGHT + flat),
        Body(-2, 0, flat, -flat, HEIGHT / 2),
        Body(-1, 0, flat, WIDTH + flat, HEIGHT / 2),
    ]
