"""What each firework's face shows. It is worked out from the pile, and changes nothing in it."""

from enum import Enum, auto

from game.core.fireworks.physics.body import LINE, Body
from game.core.fireworks.physics.pile import Merged, Pile

FAST = 320.0  # box units a second, downward
CRUSH = 170.0  # the change of speed in one step from one neighbour: four times its own weight
NEAR_LINE = LINE + 30
GLAD_SECONDS = 0.9
SQUEEZED_SECONDS = 0.45  # long enough that a trembling pile's faces do not flicker
MOST_SQUEEZED = 3  # each face that is not calm is one more picture to copy


class Mood(Enum):
    CALM = auto()
    FALLING = auto()
    SQUEEZED = auto()
    GLAD = auto()  # just born of a merge
    WORRIED = auto()  # lying close to the line


class Moods:
    def __init__(self) -> None:
        self._passing: dict[Body, tuple[Mood, float]] = {}  # and until when

    @property
    def passing(self) -> bool:
        """Whether a face will change even if nothing moves."""
        return bool(self._passing)

    def merged(self, merge: Merged, now: float) -> None:
        if merge.child:
            self._passing[merge.child] = Mood.GLAD, now + GLAD_SECONDS

    def of(self, pile: Pile, now: float) -> dict[Body, Mood]:
        """Those that are not calm."""
        passing = self._passing = {body: held for body, held in self._passing.items() if held[1] > now}
        moods = {body: Mood.WORRIED for body in pile.bodies if body.y - body.radius < NEAR_LINE}
        for body in pile.awake:
            if body.vy > FAST or (body.y < LINE and body.still == 0):
                moods[body] = Mood.FALLING
            elif len(passing) < MOST_SQUEEZED and body not in passing and _crushed(body):
                passing[body] = Mood.SQUEEZED, now + SQUEEZED_SECONDS
        return moods | {body: mood for body, (mood, _) in passing.items()}


def _crushed(body: Body) -> bool:
    least = CRUSH * body.radius
    return any(contact.push > least for contact in body.contacts.values())
