"""The controls that the owner's own page carries out, by signing them into the charter."""

from game.core.room import limits, view
from game.core.room.replica.charter import LOCK, Charter
from game.core.room.replica.roster import Roster
from game.core.room.wire.keys import Keyring


def signed(charter: Charter, roster: Roster, keyring: Keyring, request: view.Request) -> Charter | None:
    """The charter with `request` in it. None if this page is not the owner's, or that is no matter for it."""
    if keyring.key != charter.owner:
        return None
    if isinstance(request, view.Lock):
        return charter.ruled(keyring, LOCK, request.locked, roster.insiders if request.locked else ())
    if not isinstance(request, view.Remove | view.Readmit | view.GiveRoom):
        return None
    member = roster.member(request.seat)
    if not member or member.seat.computer or member.key == charter.owner:
        return None
    if not isinstance(request, view.GiveRoom):
        return charter.ruled(keyring, member.key, isinstance(request, view.Remove))
    may_own = member.seat in roster.people and not charter.bars(member.key)
    has_space = len(charter.handovers) < limits.MAX_HANDOVERS
    return charter.given(keyring, member.key) if may_own and has_space else None
