"""When a page that is slow to show the room's changes shows the next ones.

Showing each by itself would keep a slow host from its guests, who would go away and come back: more changes.
"""

from game.core.room.view import View

SLOW = 0.05  # seconds to show a change
REST = 2.0  # times as long
LONGEST_REST = 1.0


class Pacing:
    def __init__(self) -> None:
        self._rest_until = float("-inf")

    def is_resting(self, now: float) -> bool:
        return now < self._rest_until

    def showed(self, began: float, now: float) -> None:
        if now - began > SLOW:
            self._rest_until = now + min(REST * (now - began), LONGEST_REST)


def may_wait(shown: View, view: View) -> bool:
    """A change of screen or of connection never does."""
    return (shown.status, shown.game, shown.playing) == (view.status, view.game, view.playing)
