"""Likes, and the finished pictures that a host keeps for anyone who missed them."""

from dataclasses import replace

from game.core.paletteduck.commands import Rate
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.state import RECALLED, OldPicture
from game.core.room import Append

# Screens keep the pictures that they saw, so the host's spare copies may be bounded tightly.
MAX_KEPT_POINTS = 500_000
# At most, when encoded; a picture travels as one value of under a million characters.
POINT_LENGTH, OPERATION_LENGTH, MAX_PICTURE_LENGTH = 10, 28, 990_000


def rate(record: HostState, seat: int, rating: Rate) -> None:
    exhibit = record.exhibit_of(rating.turn)
    if (
        not exhibit
        or seat == exhibit.drawer
        or (rating.opinion == "dislike" and not record.settings.dislikes)
    ):
        return
    likes = exhibit.likes | {seat} if rating.opinion == "like" else exhibit.likes - {seat}
    dislikes = exhibit.dislikes | {seat} if rating.opinion == "dislike" else exhibit.dislikes - {seat}
    record.exhibit(replace(exhibit, likes=likes, dislikes=dislikes))


class Archive:
    """Old pictures stay out of the replicated state, which would make every return to the room slow."""

    def __init__(self) -> None:
        self._pictures: dict[int, OldPicture] = {}
        self._points = 0
        self._sent: set[tuple[int, int]] = set()

    def keep(self, record: HostState) -> None:
        budget = record.budget
        length = POINT_LENGTH * budget.points + OPERATION_LENGTH * budget.operations
        if length <= MAX_PICTURE_LENGTH and self._points + budget.points <= MAX_KEPT_POINTS:
            self._points += budget.points
            self._pictures[record.turn.id] = OldPicture(record.turn.id, tuple(record.picture))

    def recall(self, record: HostState, seat: int, turn: int) -> None:
        if turn in self._pictures and (seat, turn) not in self._sent:
            self._sent.add((seat, turn))
            record.emit(Append(RECALLED, self._pictures[turn], frozenset({seat})))
