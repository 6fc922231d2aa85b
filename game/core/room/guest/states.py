"""What a guest can be doing. docs/protocol.md has the transitions."""

from dataclasses import dataclass

from game.core.room.guest.election import Election
from game.core.room.guest.search import Search
from game.core.room.replica.charter import Charter
from game.core.room.wire.link import Link


@dataclass(frozen=True)
class Searching:
    """It has never been let in, and dials the room's ids."""

    search: Search


@dataclass(frozen=True)
class Knocking:
    """Its hello awaits a welcome."""

    link: Link
    since: float
    charter: Charter  # all that the host has been told, and has said


@dataclass(frozen=True)
class Following:
    link: Link


@dataclass(frozen=True)
class Doubting:
    """The host has gone quiet. An election is made ready, and is called off if `link` comes back."""

    search: Search
    election: Election
    ring_from: float
    link: Link


@dataclass(frozen=True)
class Electing:
    """It has given the host up, and looks for another while it helps to choose one."""

    search: Search
    election: Election
    ring_from: float


@dataclass(frozen=True)
class Finished:
    """The page is about to be host."""


State = Searching | Knocking | Following | Doubting | Electing | Finished
Looking = Searching | Doubting | Electing
