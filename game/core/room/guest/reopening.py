"""When a page that finds no host, or only a game behind its own, opens the room again from what it holds."""

from game.core.room.guest.search import Search
from game.core.room.peer_state import PeerState
from game.core.room.view import Failure
from game.core.room.wire.messages import Greeting

_ALONE = 1.5  # a live host answers a dial within this
_IN_COMPANY = 6.0  # and those who were left behind have chosen a new one


def is_deserted(page: PeerState, search: Search, now: float) -> bool:
    """Whether a page that has only the device's copy has looked for long enough."""
    roster = page.saved.roster if page.saved and not page.ledger.roster else None
    electing = any(link.open for link in search.candidates)
    if not roster or electing or search.failure(now) is Failure.NO_ROUTE:
        return False
    return search.tried_for(now) >= (_IN_COMPANY if len(roster.people) > 1 else _ALONE)


def is_outdated(page: PeerState, greeting: Greeting) -> bool:
    """Whether that host's game is of another copy of the room, and has not come as far as ours."""
    ours = page.last_seen
    if not ours or not ours.roster or not ours.charter or ours.roster.branch.token == greeting.branch.token:
        return False
    charter = ours.charter.merged(greeting.charter)
    if charter.bars(page.keyring.key):
        return False
    return ours.roster.branch.progress(ours.moves, charter) > greeting.branch.progress(
        greeting.moves, charter
    )


def may_overrule(page: PeerState, search: Search, now: float) -> bool:
    """A page that has just lost its host first gives the election time, which keeps the game whole."""
    return not page.ledger.roster or now - search.began >= _IN_COMPANY
