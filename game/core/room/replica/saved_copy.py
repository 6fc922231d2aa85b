"""A room as a device keeps it between pages: what one seat could see, as text of a bounded size."""

from dataclasses import dataclass, replace

from game.core.room import limits
from game.core.room.lobby import LOBBY
from game.core.room.replica.ledger import ROOM, Ledger
from game.core.room.replica.roster import digest
from game.core.room.replica.store import Change
from game.core.room.wire.codec import Codec, Malformed
from game.core.room.wire.messages import Count, Delta, Term

_FIELDS = 64  # about what a change takes beside its value
_LOBBY, _EXPENDABLE, _OTHER_GAME = 1, 2, 3  # what is left out, in this order


@dataclass(frozen=True)
class SavedCopy:
    protocol: int
    seat: Count
    term: Term
    delta: Delta


_COPIES: Codec[SavedCopy] = Codec(SavedCopy)


def write_copy(ledger: Ledger, now: float) -> str | None:
    """None if the room is too large even without all that it can spare."""
    delta = ledger.delta(0, ledger.me, now)
    over = sum(map(_size, delta.changes)) - limits.MAX_COPY
    if over > 0:
        delta = replace(delta, changes=_lightened(ledger, delta.changes, over))
    text = _COPIES.encode(SavedCopy(limits.PROTOCOL, ledger.me, ledger.term, delta))
    return text if len(text) <= limits.MAX_COPY else None


def read_copy(text: str, secret: str) -> Ledger | None:
    """None for a copy that is spoilt, of another version, or of a seat that `secret` does not hold."""
    ledger = Ledger()
    try:
        copy = _COPIES.decode(text if len(text) <= limits.MAX_COPY else "")
        ledger.take(copy.delta, copy.term, copy.seat, 0.0)
    except Malformed:
        return None
    ledger.clock.stop(0.0)
    member = ledger.roster.member(copy.seat) if ledger.roster else None
    is_ours = member and member.proof == digest(secret) and not member.removed
    return ledger if is_ours and copy.protocol == limits.PROTOCOL else None


def _size(change: Change) -> int:
    return _FIELDS + len(change.key) + len(change.text) + change.text.count('"') + change.text.count("\\")


def _lightened(ledger: Ledger, changes: tuple[Change, ...], over: int) -> tuple[Change, ...]:
    """Leaves out whole keys, the oldest first, until `over` characters are gone."""
    sizes: dict[tuple[str, str], int] = {}
    for change in changes:
        sizes[change.shelf, change.key] = sizes.get((change.shelf, change.key), 0) + _size(change)
    spare = [(rank, place) for place in sizes if (rank := _spare_rank(ledger, *place))]
    left_out = set()
    for _, place in sorted(spare, key=lambda ranked: ranked[0]):
        if over > 0:
            over -= sizes[place]
            left_out.add(place)
    # Another game's state goes whole or not at all, since a match cannot resume from half of it.
    broken = {shelf for shelf, key in left_out if _spare_rank(ledger, shelf, key) == _OTHER_GAME}
    return tuple(c for c in changes if (c.shelf, c.key) not in left_out and c.shelf not in broken)


def _spare_rank(ledger: Ledger, shelf: str, key: str) -> int:
    """How soon a key is left out; 0 for never."""
    if shelf == LOBBY.name:
        return _LOBBY
    if (game := ledger.loaded(shelf)) and key.startswith(game.expendable):
        return _EXPENDABLE
    return 0 if shelf in (ROOM, ledger.replica.name) else _OTHER_GAME
