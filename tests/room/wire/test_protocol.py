"""Pages that disagree about a message's shape must know it, so any change to one raises `PROTOCOL`."""

import hashlib
from dataclasses import dataclass, fields, is_dataclass, make_dataclass
from enum import Enum
from typing import Annotated, get_args, get_origin, get_type_hints

import pytest

from game.core.fireworks.match import GAME as FIREWORKS
from game.core.paletteduck.match import GAME as PALETTEDUCK
from game.core.room.limits import PROTOCOL
from game.core.room.lobby import LOBBY
from game.core.room.replica.ledger import Done
from game.core.room.replica.roster import Roster
from game.core.room.replica.saved_copy import SavedCopy
from game.core.room.view import Request
from game.core.room.wire.codec import Longest
from game.core.room.wire.messages import Message
from game.core.telephone.match import GAME as TELEPHONE

# Add a line for a new protocol. Never change the line of one that has been released.
FINGERPRINTS = {
    2: "fac10fbbe7153a6d",
    3: "b847b25e00056c8f",
    4: "aade140a5a773ab1",
}


def shape(kind):
    """All that the codec goes by: the names of classes, the order and types of fields, and their bounds."""
    if isinstance(kind, type) and is_dataclass(kind):
        hints = get_type_hints(kind, include_extras=True)
        return kind.__name__, [(field.name, shape(hints[field.name])) for field in fields(kind)]
    if isinstance(kind, type) and issubclass(kind, Enum):
        return sorted(member.value for member in kind)
    origin, parts = get_origin(kind), [shape(part) for part in get_args(kind)]
    if not origin:
        return getattr(kind, "__name__", repr(kind))
    if origin is Annotated:
        return parts
    return (origin.__name__, parts) if origin in (tuple, dict, frozenset) else sorted(parts, key=repr)


def fingerprint(*kinds):
    return hashlib.sha256(repr([shape(kind) for kind in kinds]).encode()).hexdigest()[:16]


def test_the_protocol_is_raised_with_any_change_of_shape():
    games = LOBBY, FIREWORKS, PALETTEDUCK, TELEPHONE
    codecs = [codec for game in games for codec in (game.commands, game.values)]
    now = fingerprint(Message, Request, Roster, Done, SavedCopy, *(codec.kinds for codec in codecs))
    assert FINGERPRINTS.get(PROTOCOL) == now, f"raise PROTOCOL in limits.py, and list it here with {now!r}"


@dataclass
class Inner:
    x: int


@pytest.mark.parametrize(
    "changed",
    [
        [("a", Inner), ("b", Annotated[str, Longest(5)]), ("c", int)],
        [("b", Annotated[str, Longest(5)]), ("a", Inner)],
        [("a", Inner), ("b", Annotated[str, Longest(6)])],
        [("a", Inner | None), ("b", Annotated[str, Longest(5)])],
        [("a", make_dataclass("Inner", [("x", float)])), ("b", Annotated[str, Longest(5)])],
    ],
    ids=["a new field", "another order", "another bound", "an option", "deep inside"],
)
def test_the_fingerprint_sees(changed):
    before = [("a", Inner), ("b", Annotated[str, Longest(5)])]
    assert fingerprint(make_dataclass("M", changed)) != fingerprint(make_dataclass("M", before))
