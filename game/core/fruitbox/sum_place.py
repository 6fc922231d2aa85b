"""Where the running sum is shown. Lengths are pixels of the window."""

from game.core.fruitbox.board import Point
from game.core.fruitbox.layout import Box

HALF_WIDTH, HALF_HEIGHT = 30, 22  # as in fruitbox.css
CLEARANCE = 52  # between the finger and the sum's centre


def sum_place(finger: Point, chosen: Box, field: Box) -> Point:
    """The sum's centre: inside `field`, which the score and the clock are not, and off the chosen apples.

    It goes above them, or else beside them, or else below, or else as far from the finger as it can.
    """
    left, top = field[0] + HALF_WIDTH, field[1] + HALF_HEIGHT
    right, bottom = field[0] + field[2] - HALF_WIDTH, field[1] + field[3] - HALF_HEIGHT
    x, y = min(max(finger[0], left), right), min(max(finger[1] - CLEARANCE, top), bottom)
    beside = (chosen[0] - CLEARANCE, chosen[0] + chosen[2] + CLEARANCE)
    places = (
        (x, min(chosen[1], finger[1]) - CLEARANCE),
        *((side, y) for side in sorted(beside, key=lambda side: abs(side - x))),
        (left if x > (left + right) / 2 else right, chosen[1] + chosen[3] + CLEARANCE),
    )
    fitting = (place for place in places if left <= place[0] <= right and top <= place[1] <= bottom)
    return next(fitting, (places[-1][0], top))
