"""Likes, and the finished pictures that every seat holds."""

from dataclasses import replace

from game.core.drawing import pack, unpack
from game.core.paletteduck.commands import Rate
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.state import RECALLED, KeptPicture, OldPicture
from game.core.room import Append

# A game's pictures share this many points, about two characters each: everyone who enters is sent them all.
MAX_KEPT_POINTS = 200_000
# At most, when encoded; a recalled picture travels as one value of under a million characters.
POINT_LENGTH, OPERATION_LENGTH, MAX_PICTURE_LENGTH = 10, 28, 990_000


def rate(record: HostState, seat: int, rating: Rate) -> None:
    exhibit = record.exhibit_of(rating.turn)
    if (
        not exhibit
        or exhibit.struck
        or seat == exhibit.drawer
        or (rating.opinion == "dislike" and not record.settings.dislikes)
    ):
        return
    likes = exhibit.likes | {seat} if rating.opinion == "like" else exhibit.likes - {seat}
    dislikes = exhibit.dislikes | {seat} if rating.opinion == "dislike" else exhibit.dislikes - {seat}
    record.exhibit(replace(exhibit, likes=likes, dislikes=dislikes))


class Archive:
    def __init__(self) -> None:
        self._sent: set[tuple[int, int]] = set()

    def keep(self, record: HostState) -> None:
        if (exhibit := record.exhibit_of(record.turn.id)) and not exhibit.struck:
            share = MAX_KEPT_POINTS // max(record.standings.turns, record.standings.pictures, 1)
            record.keep(KeptPicture(record.turn.id, pack(record.picture, share)))

    def recall(self, record: HostState, seat: int, turn: int) -> None:
        kept = next((picture for picture in record.kept.values() if picture.turn == turn), None)
        if not kept or (seat, turn) in self._sent:
            return
        self._sent.add((seat, turn))
        operations = unpack(kept.packed)
        points = sum(len(getattr(operation, "points", ())) // 2 for operation in operations)
        if POINT_LENGTH * points + OPERATION_LENGTH * len(operations) <= MAX_PICTURE_LENGTH:
            record.emit(Append(RECALLED, OldPicture(turn, tuple(operations)), frozenset({seat})))
