"""When a page's screens are next told of the room's changes: once a frame at most, and less often if slow.

Showing each by itself would keep a slow host from its guests, who would go away and come back: more changes.
"""

from dataclasses import replace

from game.core.room.view import View

FRAME = 0.012  # a little under one, so that ink which comes with every frame is never held back
REST = 3.0  # times as long as the showing took
LONGEST_REST = 1.0
QUEUE_REST = 0.6  # letting a class in comes before laying its list out again for each of them


class Pacing:
    def __init__(self) -> None:
        self._rest_until = float("-inf")

    def rest_left(self, now: float) -> float:
        return max(self._rest_until - now, 0.0)

    def showed(self, began: float, now: float, *, has_queue: bool = False) -> None:
        least = QUEUE_REST if has_queue else FRAME
        self._rest_until = max(began + least, now + min(REST * (now - began), LONGEST_REST))


def may_wait(shown: View, view: View) -> bool:
    """A change of screen or of connection never does."""
    return (shown.status, shown.game, shown.playing) == (view.status, view.game, view.playing)


def without_others(view: View) -> View:
    """What is left of the view when others' coming, going and getting ready are taken out of it.

    Someone who is muted, removed or renamed stays in, since that changes what they have said and drawn.
    """
    seats = tuple(s for s in view.seats if s.id == view.me or s.muted or s.removed or s.renamed)
    return replace(view, seats=seats, can_start=False, can_vote=False, votes_needed=0)
