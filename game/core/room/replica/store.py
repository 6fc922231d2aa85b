"""The replicated record of a room: states and logs, each change stamped with a revision.

Nothing is queued for a guest. It has a revision, and `since` works out what it lacks, so a guest that falls
behind costs the host no memory and skips the states that were replaced meanwhile. A state that all may see
remembers its last edits, so that a guest who holds a recent form of it is sent only those.
"""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, TypeVar, assert_never

from game.core.room.match import Append, Audience, Drop, Put
from game.core.room.replica.splices import EDITS, MAX_SPLICES, Edit, Splice, difference, size, spliced
from game.core.room.wire.codec import Between, Longest, Malformed
from game.core.room.wire.deflation import LONGEST_VALUE, pack_value, unpack_value

T = TypeVar("T")

_LARGE = 10_000  # characters, from which a value is worth packing

MAX_VALUE = 1_000_000


@dataclass(frozen=True)
class Change:
    """One change as it travels. The value stays text, so a page can hold a game it has yet to load."""

    revision: int
    shelf: Annotated[str, Longest(32)]  # the game's name, or "" for the room's own state
    key: Annotated[str, Longest(64)]
    verb: Literal["put", "add", "drop", "edit", "packed"]  # the last two are held as the put that they mean
    text: Annotated[str, Longest(MAX_VALUE)] = ""
    private: bool = False
    keep: Annotated[int | None, Between(1, 1_000_000)] = None


@dataclass(slots=True)
class Entry:
    """One change as it is held."""

    change: Change
    only: Audience = None
    value: Any = None  # None for a drop, and until the game's codec is at hand
    line: str = field(default="", compare=False)  # as the device's copy holds it, once it has been saved
    # How the key's earlier forms became this one, oldest first: each form's revision, and its edit.
    edits: list[tuple[int, list[Splice]]] = field(default_factory=list, compare=False)
    _packed: Change | None = field(default=None, compare=False)

    @property
    def packed(self) -> Change:
        """The change with its value compressed, if that is a large one for all, such as a word list."""
        change = self.change
        if self.only is not None or change.verb != "put" or not _LARGE < len(change.text) <= LONGEST_VALUE:
            return change
        if not self._packed:
            text = pack_value(change.text)
            is_shorter = len(text) < len(change.text.encode())
            self._packed = replace(change, verb="packed", text=text) if is_shorter else change
        return self._packed

    def change_from(self, revision: int) -> Change:
        """The change in its shortest form, for a page that holds all up to `revision`."""
        splices: list[Splice] = []
        for form, edit in reversed(self.edits):
            splices[:0] = edit
            if form <= revision:
                return replace(self.change, verb="edit", text=EDITS.encode(Edit(tuple(splices))))
        return self.change

    def seen_by(self, seat: int) -> "Entry | None":
        """The filter of what a seat may know. All that is stored passes through it on its way out."""
        if self.only is None or seat in self.only:
            return self
        if self.change.verb == "add":
            return None
        return Entry(replace(self.change, verb="drop", text="", private=False))

    def is_held_for(self, seat: int) -> bool:
        """Whether it has a value that this seat may read."""
        return self.value is not None and (self.only is None or seat in self.only)

    def as_update(self) -> Put | Append | Drop:
        if self.value is None:
            return Drop(self.change.key)
        if self.change.verb == "put":
            return Put(self.change.key, self.value)
        return Append(self.change.key, self.value, keep=self.change.keep)


class Store:
    def __init__(self) -> None:
        self.revision = 0
        # Ordered by last change, so that finding the recent ones never walks the rest.
        self._rows: dict[tuple[str, str], list[Entry]] = {}

    def clear(self) -> None:
        self._rows.clear()
        self.revision = 0

    def write(self, shelf: str, effect: Put | Append | Drop, text: str) -> Entry:
        """Record an effect, whose value is `text` when encoded, as the next revision."""
        if len(text) > MAX_VALUE:
            raise ValueError(f"the value for {effect.key!r} is over {MAX_VALUE} characters")
        stamp = self.revision + 1, shelf, effect.key
        match effect:
            case Put(_, value, only):
                entry = Entry(Change(*stamp, "put", text, only is not None), only, value)
                if only is None and text and (last := self._public_state(shelf, effect.key)):
                    entry.edits = _edits_after(last, text)
            case Append(_, value, only, keep):
                entry = Entry(Change(*stamp, "add", text, only is not None, keep), only, value)
            case Drop():
                entry = Entry(Change(*stamp, "drop"))
            case _:
                assert_never(effect)
        self.add(entry)
        return entry

    def as_held(self, change: Change) -> Change:
        """An edit or a packed value as the put that it stands for. Raises `Malformed`."""
        if change.verb == "packed":
            return replace(change, verb="put", text=unpack_value(change.text))
        if change.verb != "edit":
            return change
        if not (last := self._public_state(change.shelf, change.key)):
            raise Malformed("an edit of a state that is not held")
        text = spliced(last.change.text, EDITS.decode(change.text).splices)
        if len(text) > MAX_VALUE:
            raise Malformed("an edit that makes a value too long")
        return replace(change, verb="put", text=text)

    def _public_state(self, shelf: str, key: str) -> Entry | None:
        row = self.row(shelf, key)
        return row[0] if len(row) == 1 and row[0].change.verb == "put" and row[0].only is None else None

    def add(self, entry: Entry) -> None:
        change = entry.change
        row = self._rows.pop((change.shelf, change.key), [])
        if change.verb != "add":
            row = []
        row.append(entry)
        if change.keep:
            # A drop at the head stays: a guest from before it must still learn to empty the log.
            del row[row[0].change.verb == "drop" : -change.keep]
        self._rows[change.shelf, change.key] = row
        self.revision = change.revision

    def since(self, revision: int) -> list[Entry]:
        """Every entry later than `revision` that still stands, oldest first."""
        found = []
        for row in reversed(self._rows.values()):
            if row[-1].change.revision <= revision:
                break
            for entry in reversed(row):
                if entry.change.revision <= revision:
                    break
                found.append(entry)
        return sorted(found, key=lambda entry: entry.change.revision)

    def last_change(self, but: Container[str]) -> int:
        """The revision of the last change on any shelf but these."""
        rows = (row for (shelf, _), row in reversed(self._rows.items()) if shelf not in but)
        return next((row[-1].change.revision for row in rows), 0)

    @property
    def rows(self) -> Mapping[tuple[str, str], list[Entry]]:
        """By shelf and key, the longest unchanged first."""
        return self._rows

    def row(self, shelf: str, key: str) -> list[Entry]:
        return self._rows.get((shelf, key), [])


def _edits_after(last: Entry, text: str) -> list[tuple[int, list[Splice]]]:
    """As many of the latest edits as are together shorter than `text` itself."""
    kept, room, count = [], len(text) - len('["Edit",[]]'), 0
    for form, edit in [(last.change.revision, difference(last.change.text, text)), *reversed(last.edits)]:
        room, count = room - size(edit), count + max(len(edit), 1)
        if room < 0 or count > MAX_SPLICES:
            break
        kept.append((form, edit))
    return kept[::-1]


def visible(entries: Iterable[Entry], seat: int) -> list[Entry]:
    return [seen for entry in entries if (seen := entry.seen_by(seat))]


@dataclass(slots=True)
class Shelf:
    """One game's part of a store as one seat may see it: a `Replica`."""

    store: Store
    name: str
    seat: int

    def state(self, key: str, kind: type[T]) -> T | None:
        for entry in reversed(self.store.row(self.name, key)):
            if isinstance(entry.value, kind) and entry.is_held_for(self.seat):
                return entry.value
        return None

    def log(self, key: str, kind: type[T]) -> list[T]:
        row = self.store.row(self.name, key)
        return [each.value for each in row if isinstance(each.value, kind) and each.is_held_for(self.seat)]
