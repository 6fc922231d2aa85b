"""What a person has asked for and no host is known to have applied. It is delivered, or handed back."""

from collections import deque
from dataclasses import dataclass

from game.core.room import limits
from game.core.room.replica.ledger import Ledger
from game.core.room.wire.messages import Body, Position, Submission

_MOST_WAITING = 512
_REMEMBERED = 32


@dataclass(frozen=True)
class Waiting:
    submission: Submission
    since: float


class Outbox:
    def __init__(self, ledger: Ledger) -> None:
        self.waiting: deque[Waiting] = deque()
        self.unsent: deque[Body] = deque(maxlen=_REMEMBERED)  # the last that were handed back
        self.unsent_count = 0
        self._ledger = ledger
        self._numbered = 0
        self._hosted: deque[tuple[Body, Position]] = deque(maxlen=_REMEMBERED)

    def keep(self, body: Body, now: float) -> None:
        self._numbered = max(self._numbered, self._ledger.done(self._ledger.me)) + 1
        self.waiting.append(Waiting(Submission(self._numbered, body), now))
        if len(self.waiting) > _MOST_WAITING:
            self.hand_back(self.waiting.popleft().submission.body)

    def forget_applied(self) -> None:
        done = self._ledger.done(self._ledger.me) if self.waiting else 0
        while self.waiting and self.waiting[0].submission.number <= done:
            self.waiting.popleft()

    def ignored(self, number: int, now: float) -> None:
        """It changed nothing. If it had to wait, that may be why, and the person should know."""
        for each in [each for each in self.waiting if each.submission.number == number]:
            self.waiting.remove(each)
            if now - each.since > limits.SUSPECT:
                self.hand_back(each.submission.body)

    def expire(self, now: float) -> None:
        while self.waiting and now - self.waiting[0].since > limits.KEEP_SUBMISSION:
            self.hand_back(self.waiting.popleft().submission.body)

    def applied_as_host(self, body: Body) -> None:
        """A host may be cut off before it knows, and then has applied this for nobody."""
        self._hosted.append((body, self._ledger.position))

    def rejoined(self) -> None:
        while self._hosted:
            body, position = self._hosted.popleft()
            if not self._ledger.holds(position):
                self.hand_back(body)
        self.forget_applied()

    def hand_back(self, body: Body) -> None:
        self.unsent.append(body)
        self.unsent_count += 1
