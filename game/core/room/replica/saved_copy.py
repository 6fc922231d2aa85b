"""A room as a device keeps it between pages: what one seat could see, as text of a bounded size.

The first line is a `SavedCopy` with no changes, and each further line is one `Change`. A page saves about
once a second, so a change is encoded only the first time.
"""

from dataclasses import dataclass, replace

from game.core.room import limits
from game.core.room.evening.records import ALBUM
from game.core.room.lobby import CHAT, DOODLES, LOBBY
from game.core.room.replica.branch import Count
from game.core.room.replica.charter import Charter
from game.core.room.replica.ledger import ROOM, Ledger
from game.core.room.replica.store import Change, Entry
from game.core.room.wire.codec import Codec, Malformed
from game.core.room.wire.messages import Delta, Term

_HEAD = 200  # more than the first line takes, but for a charter
_LOBBY, _EXPENDABLE, _OTHER_GAME = 1, 2, 3  # what is left out, in this order


@dataclass(frozen=True)
class SavedCopy:
    protocol: int
    seat: Count
    term: Term
    delta: Delta
    length: Count  # of the rest, since a copy cut short at a line's end would still parse
    ahead: Charter | None  # with what the owner signed while cut off


_COPIES: Codec[SavedCopy] = Codec(SavedCopy)
_CHANGES: Codec[Change] = Codec(Change)


def write_copy(ledger: Ledger, now: float) -> str | None:
    """None if the room is too large even without all that it can spare."""
    rows = {
        place: "".join([entry.line or _line(entry, ledger.me) for entry in row])
        for place, row in ledger.store.rows.items()
    }
    over = _HEAD + sum(map(len, rows.values())) - limits.MAX_COPY
    body = "".join(_lightened(ledger, rows, over) if over > 0 else rows.values())
    bare = replace(ledger.delta(ledger.store.revision, ledger.me, now), since=0)
    text = (
        _COPIES.encode(SavedCopy(limits.PROTOCOL, ledger.me, ledger.term, bare, len(body), ledger.ahead))
        + body
    )
    return text if len(text) <= limits.MAX_COPY else None


def read_copy(text: str, key: str) -> Ledger | None:
    """None for a copy that is spoilt, of another version, or of a seat that `key` does not hold."""
    ledger = Ledger()
    try:
        head, *lines = (text if len(text) <= limits.MAX_COPY else "").split("\n")
        copy = _COPIES.decode(head)
        changes = sorted(map(_CHANGES.decode, lines), key=lambda change: change.revision)
        ledger.take(replace(copy.delta, changes=tuple(changes)), copy.term, copy.seat, 0.0, lambda _: None)
    except Malformed:
        return None
    ledger.clock.stop(0.0)
    ledger.learn(copy.ahead)
    member = ledger.roster.member(copy.seat) if ledger.roster else None
    is_ours = member and member.key == key and not member.seat.removed
    is_whole = len(text) == len(head) + copy.length
    return ledger if is_ours and is_whole and copy.protocol == limits.PROTOCOL else None


def _line(entry: Entry, seat: int) -> str:
    seen = entry.seen_by(seat)
    entry.line = "\n" + _CHANGES.encode(seen.change) if seen else ""
    return entry.line


def _lightened(ledger: Ledger, rows: dict[tuple[str, str], str], over: int) -> list[str]:
    """Leaves out whole keys, the oldest first, until `over` characters are gone."""
    spare = [(rank, place) for place in rows if (rank := _spare_rank(ledger, *place))]
    left_out = set()
    for _, place in sorted(spare, key=lambda ranked: ranked[0]):
        if over > 0:
            over -= len(rows[place])
            left_out.add(place)
    # Another game's state goes whole or not at all, since a match cannot resume from half of it.
    broken = {shelf for shelf, key in left_out if _spare_rank(ledger, shelf, key) == _OTHER_GAME}
    return [text for place, text in rows.items() if place not in left_out and place[0] not in broken]


def _spare_rank(ledger: Ledger, shelf: str, key: str) -> int:
    """How soon a key is left out; 0 for never."""
    if shelf == LOBBY.name:
        return _LOBBY if key in (CHAT, DOODLES) or key.startswith(ALBUM) else 0
    if (game := ledger.loaded(shelf)) and key.startswith(game.expendable):
        return _EXPENDABLE
    return 0 if shelf in (ROOM, ledger.replica.name) else _OTHER_GAME
