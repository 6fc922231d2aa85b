"""Taking the room from another page: what is checked first, and whether the game has changed by it."""

from functools import partial

from game.core.room.peer_state import PeerState
from game.core.room.replica.charter import Charter
from game.core.room.replica.roster import Roster
from game.core.room.wire.codec import Malformed
from game.core.room.wire.messages import Delta, Term


class Forged(Malformed):
    """A roster that goes against what the owner has signed."""


def check(page: PeerState, seat: int, host: str | None, known: Charter | None, roster: Roster) -> None:
    """`host` is the key that must be the host's, and `known` what the sender cannot but know."""
    charter = roster.charter
    keeps_to_it = not known or charter == known or charter.covers(known)
    is_seated = roster.key_of(seat) == page.keyring.key and host in (None, roster.key_of(roster.host))
    if not (is_seated and keeps_to_it and page.believes(charter)):
        raise Forged("the roster goes against the charter")


def take_history(
    page: PeerState,
    delta: Delta,
    term: Term,
    seat: int,
    now: float,
    host: str | None = None,
    known: Charter | None = None,
) -> None:
    """From a new host or a voter, whose history may have parted from ours."""
    ledger, seen = page.ledger, page.last_seen
    was, last_play, moves = (seen.roster, seen.last_play, seen.moves) if seen else (None, None, 0)
    was_on_screen = seen is ledger
    ledger.take(delta, term, seat, now, partial(check, page, seat, host, known))
    if was:
        has_jumped = was_on_screen and was.branch.token != page.roster.branch.token and moves != ledger.moves
        page.game_changes += has_jumped or (last_play is not None and not ledger.holds(last_play))
