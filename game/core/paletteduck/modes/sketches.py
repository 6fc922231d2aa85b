"""The words and pictures of Everyone draws, which the host keeps from all but their drawers until shown.

A new host holds only its own, so each drawer brings theirs back: `restoring` gives the commands.
"""

from dataclasses import dataclass, field, replace
from math import ceil
from random import Random
from typing import assert_never

from game.core.drawing import Budget, Operation, batches, continuation, is_blank, pack, unpack
from game.core.paletteduck import commands as c
from game.core.paletteduck import state as s
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.state import Ink, Phase, Preview, Secret, Sketching, Turn
from game.core.room import Append, Drop, Put, Replica
from game.core.words import Mentions

REPLAY_POINTS = 6_000  # a longer picture is thinned to about so many
REPLAY_SHARE = 0.5  # of the guessing time
REPLAY_STEP = 0.15  # seconds; each step is a message to every seat
MOST_BATCHES = 150  # that a guest may send at once, well inside its allowance


@dataclass
class Held:
    secret: Secret
    length: int = 0  # of a picture that is being brought back
    operations: list[Operation] = field(default_factory=list)
    budget: Budget = field(default_factory=Budget)
    previewed_by: int | None = None

    def add(self, operations: tuple[Operation, ...]) -> tuple[Operation, ...]:
        admitted = tuple(filter(self.budget.admit, operations))
        self.operations += admitted
        return admitted

    @property
    def is_whole(self) -> bool:
        return len(self.operations) >= self.length


class Sketches:
    def __init__(self, state: HostState, replica: Replica | None = None) -> None:
        self._state = state
        self._held: dict[int, Held] = {}
        self._replay: tuple[int, list[Operation]] = 0, []  # by turn
        self._mentions: tuple[frozenset[str], Mentions] = frozenset(), Mentions(())
        if replica:
            for seat, secret in _dealt(replica).items():
                self._held[seat] = Held(secret)
                self._held[seat].add(tuple(s.inked(replica, s.sketch_key(seat))))

    @property
    def lacking(self) -> frozenset[int]:
        """Whose pictures have yet to be shown, and to reach this host."""
        return self._state.sketching.unshown - {seat for seat, held in self._held.items() if held.is_whole}

    def secret_of(self, seat: int) -> Secret | None:
        return self._held[seat].secret if seat in self._held else None

    def begin(self, dealt: dict[int, Secret]) -> None:
        self._state.sketching = Sketching(self._state.turn.id, frozenset(dealt), unshown=frozenset(dealt))
        for seat, secret in dealt.items():
            self.hold(seat, secret)

    def clear(self) -> None:
        state = self._state
        for seat in sorted(state.sketching.drawers):
            for key in (s.dealt_key(seat), s.sketch_key(seat), s.preview_key(seat)):
                state.emit(Drop(key))
        if state.sketching.drawers:
            state.sketching, self._held = Sketching(), {}

    def hold(self, seat: int, secret: Secret, length: int = 0) -> None:
        self._held[seat] = Held(secret, length)
        self._state.emit(Put(s.dealt_key(seat), secret, frozenset({seat})))
        self._state.emit(Drop(s.sketch_key(seat)))

    def obey(self, seat: int, command: c.SketchCommand) -> None:
        state, held = self._state, self._held.get(seat)
        sketching, phase = state.sketching, state.turn.phase
        match command:
            case c.Sketch(sketching.turn, operations, start) if held and seat in sketching.drawers:
                more = continuation(len(held.operations), start, operations)
                if phase not in (Phase.SKETCHING, Phase.COLLECTING):
                    more = more[: max(held.length - len(held.operations), 0)]
                if admitted := held.add(more):
                    state.emit(Append(s.sketch_key(seat), Ink(admitted), frozenset({seat})))
            case c.DoneDrawing(sketching.turn, done) if seat in sketching.drawers:
                if phase is Phase.SKETCHING and done != (seat in sketching.done):
                    state.sketching = replace(sketching, done=sketching.done ^ {seat})
            case c.Restore(secret, length) if not held and seat in sketching.drawers:
                if secret.belongs_to(Turn(sketching.turn, Phase.SKETCHING)):
                    self.hold(seat, secret, length)
            case c.Sketch() | c.DoneDrawing() | c.Restore():
                pass  # late, or known already
            case _:
                assert_never(command)

    def leave_out(self, *seats: int) -> None:
        state = self._state
        if left := state.sketching.unshown.intersection(seats):
            state.sketching = replace(state.sketching, unshown=state.sketching.unshown - left)
        for seat in sorted(left):
            if seat in self._held and self._held[seat].previewed_by is not None:
                state.emit(Drop(s.preview_key(seat)))

    def preview_next(self, owner: int) -> None:
        """One picture at a time, since thirty at once would stall a slow host."""
        for seat in self._ready():
            if (held := self._held[seat]).previewed_by != owner:
                held.previewed_by = owner
                if is_blank(held.operations):
                    self.leave_out(seat)
                else:
                    preview = Preview(held.secret.wording, pack(held.operations, REPLAY_POINTS))
                    self._state.emit(Put(s.preview_key(seat), preview, frozenset({owner})))
                return

    def leave_out_unseen(self, owner: int) -> None:
        seen = {seat for seat, held in self._held.items() if held.previewed_by == owner}
        self.leave_out(*self._state.sketching.unshown - seen)

    def take_next(self, random: Random) -> int | None:
        """Whose picture to show now. An empty one is left out."""
        ready = self._ready()
        for seat in random.sample(ready, len(ready)):
            self.leave_out(seat)
            if not is_blank(self._held[seat].operations):
                return seat
        return None

    def replay(self, now: float) -> None:
        """Lets out as much of this turn's picture as is due."""
        state, turn = self._state, self._state.turn
        held = self._held.get(turn.drawer)
        if not held or not held.is_whole or turn.sheet:  # or it has been wiped
            return
        if self._replay[0] != turn.id:
            # Only what shows in the end: what was undone or cleared, the owner has not seen.
            self._replay = turn.id, unpack(pack(held.operations, REPLAY_POINTS))
        operations, elapsed = self._replay[1], (now - turn.began) // REPLAY_STEP * REPLAY_STEP
        due = ceil(len(operations) * elapsed / (REPLAY_SHARE * (turn.deadline - turn.began)))
        state.draw(tuple(operations[len(state.picture) : due]))

    def gives_away(self, seat: int, text: str) -> bool:
        """Whether a line names a dealt word, but for the one on show."""
        state = self._state
        if not state.sketching.drawers:
            return False
        if seat in state.sketching.unshown and seat not in self._held:
            return True  # it may be their own, which this host has yet to learn
        seats = state.sketching.drawers if state.turn.phase is Phase.DRAWING else state.sketching.unshown
        shown = state.secret.entry if state.secret else ""
        secrets = (held.secret for each, held in self._held.items() if each in seats)
        entries = frozenset(
            entry for each in secrets if each.entry != shown for entry in each.wording.entries
        )
        if entries != self._mentions[0]:
            self._mentions = entries, Mentions(entries)
        return self._mentions[1].in_(text)

    def _ready(self) -> list[int]:
        return sorted(self._state.sketching.unshown - self.lacking)


def restoring(replica: Replica, seat: int) -> list[c.AnyCommand]:
    if not (secret := _dealt(replica).get(seat)):
        return []
    turn, sketching = (
        replica.state(s.TURN, Turn) or Turn(),
        replica.state(s.SKETCHING, Sketching) or Sketching(),
    )
    is_needed = seat in sketching.unshown or (turn.drawer == seat and turn.phase is Phase.DRAWING)
    operations = s.inked(replica, s.sketch_key(seat)) if is_needed else []
    if len(list(batches(0, operations))) > MOST_BATCHES:
        operations = unpack(pack(operations, REPLAY_POINTS))
    ink = (c.Sketch(secret.turn, batch.operations, batch.start) for batch in batches(0, operations))
    return [c.Restore(secret, len(operations)), *ink]


def _dealt(replica: Replica) -> dict[int, Secret]:
    """The words of this round that a replica holds: its own seat's, at most."""
    sketching = replica.state(s.SKETCHING, Sketching) or Sketching()
    secrets = {seat: replica.state(s.dealt_key(seat), Secret) for seat in sketching.drawers}
    return {seat: secret for seat, secret in secrets.items() if secret and secret.turn == sketching.turn}
