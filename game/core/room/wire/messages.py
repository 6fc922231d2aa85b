"""Everything that peers say to each other. docs/protocol.md shows the conversations."""

from dataclasses import dataclass
from typing import Annotated

from game.core.room.limits import MAX_COMMAND, MAX_PEOPLE
from game.core.room.match import MAX_AVATAR
from game.core.room.replica.branch import Branch, Count
from game.core.room.replica.charter import Charter
from game.core.room.replica.store import MAX_VALUE, Change
from game.core.room.text.names import MAX_NAME_POINTS
from game.core.room.view import Failure, Ready, Watch
from game.core.room.wire.codec import Between, Codec, Longest
from game.core.room.wire.keys import Proof

Token = Annotated[str, Longest(64)]


@dataclass(frozen=True, order=True)
class Term:
    """One host's time in charge. The random token tells apart two hosts that arose in a split."""

    generation: Count
    token: Count


@dataclass(frozen=True, order=True)
class Position:
    """How much of the room's history a peer holds."""

    term: Term
    revision: Count


@dataclass(frozen=True)
class Version:
    """A host's first word on a link. Its shape, like a frame's, must never change."""

    protocol: int


@dataclass(frozen=True)
class Greeting:
    """I am a host."""

    proof: Proof
    charter: Charter
    size: Annotated[int, Between(1, MAX_PEOPLE)]
    term: Term
    branch: Branch
    moves: Count
    never_shared: bool = False  # nobody else has been in the room, so it can have no other host

    def beats(self, other: "Greeting") -> bool:
        """Whether this host keeps the room when the two meet. Their charters are related.

        Of two copies, the one that has come further. Of two parts of a split, the larger, then the later.
        """
        charter, copies = self.charter.merged(other.charter), self.branch.token != other.branch.token
        ours, theirs = (
            (not charter.bars(g.proof.key), copies and g.branch.progress(g.moves, charter), g.size, g.term)
            for g in (self, other)
        )
        return ours > theirs


@dataclass(frozen=True)
class Hello:
    proof: Proof
    name: Annotated[str, Longest(MAX_NAME_POINTS)]
    address: Token  # the broker id at which the others can call this page in an election
    page: Count  # tells the same page on a new link from a second tab
    position: Position | None
    avatar: Annotated[int, Between(0, MAX_AVATAR)] = 0
    charter: Charter | None = None  # as this page last saw it, perhaps under another host


@dataclass(frozen=True)
class Delta:
    """All that a seat may see of the changes after revision `since`. From 0, it replaces everything."""

    since: Count
    revision: Count
    clock: Annotated[float, Between(0, 1e9)]
    changes: tuple[Change, ...]
    moves: Count = 0  # how far the room's games have come


@dataclass(frozen=True)
class Welcome:
    seat: Count
    term: Term
    delta: Delta


@dataclass(frozen=True)
class Refused:
    reason: Failure


@dataclass(frozen=True)
class Command:
    """A command to a game, in that game's codec."""

    game: Token
    text: Annotated[str, Longest(MAX_VALUE)]


@dataclass(frozen=True)
class Request:
    """A request to the room, in the codec of requests. `Ready` and `Watch` travel as they are."""

    text: Annotated[str, Longest(MAX_COMMAND)]


Body = Command | Request | Ready | Watch


@dataclass(frozen=True)
class Submission:
    """A command or a request, numbered so that it counts once. Number 0 is never sent again.

    It names no seat: the link says whose it is.
    """

    number: Count
    body: Body


@dataclass(frozen=True)
class Ignored:
    """That submission changed nothing, so it need not be kept for a successor."""

    number: Count


@dataclass(frozen=True)
class Passing:
    game: Token
    text: Annotated[str, Longest(MAX_VALUE)]


@dataclass(frozen=True)
class Address:
    """A guest has had to take another broker id."""

    address: Token


@dataclass(frozen=True)
class Bye:
    """To the host: a guest leaves for good. To a caller: this page neither stands nor hosts."""


@dataclass(frozen=True)
class Resigned:
    """The host steps down: choose another now."""


@dataclass(frozen=True)
class Merged:
    """The host has met a greater part of this room: go and join it."""


@dataclass(frozen=True, order=True)
class Standing:
    """I have lost my host and offer to be the next."""

    position: Position
    page: Count


@dataclass(frozen=True)
class Vote:
    proof: Proof
    position: Position


@dataclass(frozen=True)
class Fetch:
    """A candidate asks a voter who is ahead for what it lacks."""

    proof: Proof
    position: Position


@dataclass(frozen=True)
class Fetched:
    term: Term
    delta: Delta


FromGuest = Submission | Charter | Address | Bye  # once it has been let in
Message = (
    Version | Greeting | Hello | Welcome | Refused
    | Submission | Ignored | Delta | Passing | Charter | Address
    | Bye | Resigned | Merged | Standing | Vote | Fetch | Fetched
)  # fmt: skip

MESSAGES: Codec[Message] = Codec(Message)
