"""The host's side of the evening: copies each game's result to the lobby's shelf, and follows its changes."""

from dataclasses import replace
from math import inf
from typing import assert_never

from game.core.room.evening import reading
from game.core.room.evening.records import (
    ALBUM,
    EVENING,
    MAX_BYTES,
    MAX_GAMES,
    MAX_PICTURES,
    Collected,
    CountAgain,
    EveningCommand,
    EveningValue,
    Keepsake,
    Pasted,
    Played,
    Result,
    TakeOut,
)
from game.core.room.match import Drop, Game, Put, Replica, Table

# A podium's pictures go out a few at a time, so that they hold up no guest and no slow host.
GAP = 0.5  # seconds
BYTES_AT_ONCE = 8_000

Changes = list[Put[EveningValue] | Drop]


class Recorder:
    """The changes that a call returns must be in `lobby` before the next call."""

    def __init__(self, lobby: Replica) -> None:
        self.stale = True  # the game has changed since it was last looked at
        self._lobby, self._slots = lobby, reading.slots(lobby)
        self._next_look = -inf
        self._unfinished: Result | None = None  # the last result, while it has pictures left to copy

    def begin(self, game: str) -> Changes:
        evening = reading.evening_of(self._lobby)
        index = evening.started + 1
        return [Put(EVENING, replace(evening, started=index, latest=evening.latest | {game: index}))]

    def follow(self, game: Game, replica: Replica, now: float) -> Changes:
        if not (self.stale or self._unfinished) or now < self._next_look:
            return []
        result = self._read(game, replica) if self.stale else self._unfinished
        changes = self._copy(game, result, BYTES_AT_ONCE, owed=False)
        self._next_look = now + GAP if changes else now
        return changes

    def close(self, game: Game, replica: Replica, table: Table) -> Changes:
        """The room is about to move on, so all that is left goes now."""
        return self._copy(game, self._read(game, replica), inf, owed=table.in_charge != table.owner)

    def obey(self, seat: int, command: EveningCommand, table: Table) -> Changes:
        evening = reading.evening_of(self._lobby)
        match command:
            case CountAgain(after):
                is_valid = seat == table.owner and evening.counts_after < after <= evening.started
                return [Put(EVENING, replace(evening, counts_after=after))] if is_valid else []
            case Collected(index):
                played = self._played(index) if seat == table.owner else None
                return _put(replace(played, owed=False), played) if played else []
            case TakeOut(index, picture):
                slot, played = self._slots_of(index).get(picture), self._played(index)
                if slot is None or not played or seat != table.in_charge:
                    return []
                if self._slots[slot].label.artist == table.owner != seat:  # no stand-in controls the owner
                    return []
                without = replace(played, pictures=played.pictures - 1, struck=played.struck | {picture})
                return [self._drop(slot), *_put(without, played)]
            case _:
                assert_never(command)

    def strike_for(self, command: TakeOut, game: Game, replica: Replica) -> object:
        """The game's own command for it, if the game still shows that picture too."""
        is_latest = reading.evening_of(self._lobby).latest.get(game.name) == command.index
        result = game.result(replica) if game.result and is_latest else None
        pictures = result.pictures if result else ()
        return next((each.strike for each in pictures if each.label.id == command.picture), None)

    def _read(self, game: Game, replica: Replica) -> Result | None:
        self.stale = False
        return game.result(replica) if game.result else None

    def _copy(self, game: Game, result: Result | None, allowance: float, *, owed: bool) -> Changes:
        self._unfinished = None
        evening = reading.evening_of(self._lobby)
        index = evening.latest.get(game.name)
        if not index or not result or index + MAX_GAMES <= evening.started:
            return []
        before = self._played(index)
        if not (before or result.pictures or any(result.points.values())):  # it was ended as it began
            return []
        struck = before.struck if before else frozenset()
        pictures = [each for each in result.pictures if each.label.id not in struck]
        played = Played(
            index, game.name, result.number, result.points, result.score, result.emblem, len(pictures),
            owed or bool(before and before.owed), struck,
        )  # fmt: skip
        changes, is_whole = self._copy_pictures(index, pictures, allowance)
        self._unfinished = None if is_whole else result
        return _put(played, before) + changes

    def _copy_pictures(self, index: int, pictures: list[Keepsake], allowance: float) -> tuple[Changes, bool]:
        """Also says whether the allowance was enough."""
        changes: Changes = []
        held, is_whole = self._slots_of(index), True
        for gone in held.keys() - {each.label.id for each in pictures}:
            changes.append(self._drop(held[gone]))
        for order, each in enumerate(pictures):
            if (slot := held.get(each.label.id)) is not None:
                if (old := self._slots[slot]).label != each.label:
                    changes.append(self._paste(slot, replace(old, label=each.label)))
            elif each.packed and allowance <= 0:
                is_whole = False
            elif each.packed and (added := self._add(Pasted(index, order, each.label, each.packed))):
                changes += added
                allowance -= len(each.packed)
        return changes, is_whole

    def _add(self, picture: Pasted) -> Changes:
        """Nothing, if even without all earlier games' pictures there would be no space."""
        size = len(picture.packed) + sum(len(each.packed) for each in self._slots.values())
        count = len(self._slots) + 1
        earlier = [slot for slot, each in self._slots.items() if each.index < picture.index]
        earlier.sort(key=lambda slot: (self._slots[slot].index, self._slots[slot].order), reverse=True)
        leaving = []
        while size > MAX_BYTES or count > MAX_PICTURES:
            if not earlier:
                return []
            leaving.append(earlier.pop())
            size, count = size - len(self._slots[leaving[-1]].packed), count - 1
        changes: Changes = [*map(self._drop, leaving)]
        free = next(slot for slot in range(MAX_PICTURES) if slot not in self._slots)
        return [*changes, self._paste(free, picture)]

    def _played(self, index: int) -> Played | None:
        played = self._lobby.state(reading.game_key(index), Played)
        return played if played and played.index == index else None

    def _slots_of(self, index: int) -> dict[int, int]:
        """By picture."""
        return {each.label.id: slot for slot, each in self._slots.items() if each.index == index}

    def _paste(self, slot: int, picture: Pasted) -> Put[EveningValue]:
        self._slots[slot] = picture
        return Put(f"{ALBUM}{slot}", picture)

    def _drop(self, slot: int) -> Drop:
        del self._slots[slot]
        return Drop(f"{ALBUM}{slot}")


def _put(played: Played, before: Played | None) -> Changes:
    return [Put(reading.game_key(played.index), played)] if played != before else []
