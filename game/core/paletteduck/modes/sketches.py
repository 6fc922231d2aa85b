"""What becomes of the pictures that are handed in for Everyone draws.

Each has a turn, or else goes straight into the gallery: when the game ends first, or when its drawer brings
it back after its round. Only the owner's choice, a removal or a blank sheet leaves one out.
"""

from math import ceil

from game.core.drawing import Operation, is_blank, pack, unpack
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.seats import looks_first, removed
from game.core.paletteduck.state import CHECKED, TASKS, Checked, Exhibit, Preview, Secret, preview_key
from game.core.room import Drop, HandIn, Put, Replica, Round, Table
from game.core.words import Mentions

REPLAY_POINTS = 6_000  # a longer picture is thinned to about so many
REPLAY_SHARE = 0.5  # of the guessing time
REPLAY_STEP = 0.15  # seconds; each step is a message to every seat


class Sketches:
    def __init__(self, state: HostState, replica: Replica) -> None:
        self._state = state
        self.hand_in = HandIn(replica, TASKS, state.emit, Secret.is_dealt)
        self._checked = replica.state(CHECKED, Checked) or Checked()
        self._previewed: set[tuple[int, int, int]] = set()  # round, drawer, and who was sent it
        self._replay: tuple[int, list[Operation]] = 0, []  # by turn
        self._mentions: tuple[frozenset[str], Mentions] = frozenset(), Mentions(())

    def secret_of(self, seat: int) -> Secret | None:
        held = self.hand_in.held(self.hand_in.latest, seat)
        return held.task if held else None

    def is_whole(self, seat: int) -> bool:
        return self._picture(self.hand_in.latest, seat) is not None

    def unshown(self, table: Table) -> frozenset[int]:
        """Whose pictures may still have a turn in this round."""
        asked = self.hand_in.latest
        seats = (
            asked.untaken - removed(table) - {e.drawer for e in self._state.gallery if e.round == asked.id}
        )
        return seats & self._checked.seats if self._checked.round == asked.id else seats

    def drop_if_blank(self, seat: int) -> bool:
        if is_empty := is_blank(self._picture(self.hand_in.latest, seat) or ()):
            self.leave_out(seat)
        return is_empty

    def leave_out(self, seat: int) -> None:
        if seat in self.hand_in.latest.untaken:
            self.hand_in.take(self.hand_in.latest, seat)

    def preview_next(self, table: Table) -> None:
        """One picture at a time, since thirty at once would stall a slow host."""
        asked, owner = self.hand_in.latest, table.in_charge
        for seat in sorted(self.unshown(table)):
            held = self.hand_in.held(asked, seat)
            if held and held.is_whole and (asked.id, seat, owner) not in self._previewed:
                self._previewed.add((asked.id, seat, owner))
                if not self.drop_if_blank(seat):
                    preview = Preview(asked.id, held.task.wording, pack(held.operations, REPLAY_POINTS))
                    self._state.emit(Put(preview_key(seat), preview, frozenset({owner})))
                return

    def pass_previewed(self, owner: int) -> None:
        """Only what the owner has been sent will have a turn."""
        asked = self.hand_in.latest
        seen = frozenset(seat for seat in asked.seats if (asked.id, seat, owner) in self._previewed)
        self._checked = Checked(asked.id, seen)
        self._state.emit(Put(CHECKED, self._checked))
        self._drop_previews()

    def replay(self, now: float) -> None:
        """Lets out as much of this turn's picture as is due."""
        state, turn = self._state, self._state.turn
        if turn.sheet or (picture := self._picture(self.hand_in.latest, turn.drawer)) is None:
            return  # It has been wiped, or has yet to reach this host.
        if self._replay[0] != turn.id:
            # Only what shows in the end: what was undone or cleared, the owner has not seen.
            self._replay = turn.id, unpack(pack(picture, REPLAY_POINTS))
        operations, elapsed = self._replay[1], (now - turn.began) // REPLAY_STEP * REPLAY_STEP
        due = ceil(len(operations) * elapsed / (REPLAY_SHARE * (turn.deadline - turn.began) or 1))
        state.draw(tuple(operations[len(state.picture) : due]))

    def take_shown(self) -> list[Operation]:
        """This turn's picture, whole however far its replay came. If this host lacks it, it stays owed."""
        state, turn = self._state, self._state.turn
        picture = [] if turn.sheet else self._picture(self.hand_in.latest, turn.drawer)
        if picture is not None or not state.wall.get(turn.id):
            self.leave_out(turn.drawer)
        return state.picture if picture is None else picture

    def hang_unshown(self, table: Table) -> None:
        """Puts in the gallery every picture that has come, and can no longer have a turn."""
        rounds = self.hand_in.rounds[: None if self._state.turn.is_over else -1]
        for asked in rounds:
            for seat in sorted(asked.untaken - removed(table)):
                if (held := self.hand_in.held(asked, seat)) and held.is_whole:
                    if not is_blank(held.operations):
                        picture = self._exhibit(asked, seat, held.task, table).turn
                        self._state.wall.keep(picture, held.operations, len(asked.seats))
                    self.hand_in.take(asked, seat)

    def clear(self) -> None:
        self._drop_previews()
        self.hand_in.clear()

    def gives_away(self, seat: int, text: str, *, is_guess: bool) -> bool:
        """Whether a line names a word that has yet to be shown or, for a guess, any that was dealt."""
        state, asked = self._state, self.hand_in.latest
        if not asked.seats or state.turn.is_over:
            return False
        unshown = asked.untaken - {state.turn.drawer}
        if seat in unshown and not self.secret_of(seat):
            return True  # it may be their own, which this host has yet to learn
        secrets = map(self.secret_of, asked.seats if is_guess else unshown)
        shown = state.secret.entry if state.secret else ""
        entries = frozenset(
            entry for each in secrets if each and each.entry != shown for entry in each.wording.entries
        )
        if entries != self._mentions[0]:
            self._mentions = entries, Mentions(entries)
        return self._mentions[1].in_(text)

    def _picture(self, asked: Round, seat: int) -> list[Operation] | None:
        held = self.hand_in.held(asked, seat)
        return held.operations if held and held.is_whole and seat in asked.untaken else None

    def _exhibit(self, asked: Round, seat: int, dealt: Secret, table: Table) -> Exhibit:
        """The label that it has from a turn which lacked some of it, or a new one."""
        state = self._state
        if shown := next((e for e in state.gallery if (e.round, e.drawer) == (asked.id, seat)), None):
            return shown
        is_checked = self._checked.round == asked.id and seat in self._checked.seats
        exhibit = Exhibit(
            -(1000 * asked.id + len(state.gallery)),
            seat,
            dealt.word,
            wording=dealt.wording,
            round=asked.id,
            unchecked=looks_first(state.settings, table) and not is_checked,
        )
        state.exhibit(exhibit)
        return exhibit

    def _drop_previews(self) -> None:
        for seat in sorted(self.hand_in.latest.seats) if self._previewed else ():
            self._state.emit(Drop(preview_key(seat)))
        self._previewed = set()
