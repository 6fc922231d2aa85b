"""The limit on one person's lines, reactions or pointing."""

from game.core.room import limits
from game.core.room.wire.link import Allowance


class Chatter:
    """One a second, with five at once. The sender's screen holds to it exactly, and can say why."""

    def __init__(self, slack: float = 0.0) -> None:
        each_second, at_once = limits.CHATTER
        self._rate = each_second, at_once + slack * each_second
        self._left: dict[int, Allowance] = {}

    @classmethod
    def on_host(cls) -> "Chatter":
        """Refuses nothing that a screen allowed and the network then bunched up."""
        return cls(limits.KEEP_SUBMISSION)

    def allows(self, seat: int, now: float) -> bool:
        if seat not in self._left:
            self._left[seat] = Allowance(self._rate, now)
        return self._left[seat].spend(1, now)
