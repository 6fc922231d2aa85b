"""What a room asks of the network, and what the network tells it.

The adapter decides nothing: it has no timeout and no retry. It reports what happens, and after `Release` or
`Close` it reports no more about that id or link. An action on an id or link it does not know is ignored.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial


@dataclass(frozen=True)
class Claim:
    """Take `peer` as an id at the broker, on a new socket. A page holds up to two ids at once."""

    peer: str


@dataclass(frozen=True)
class Release:
    """Give an id back, or give up claiming it. The links made through it stay open."""

    peer: str


@dataclass(frozen=True)
class Dial:
    """Open a reliable, ordered, raw channel from our id `source` to `target`, and call it `link`."""

    link: str
    source: str
    target: str


@dataclass(slots=True)  # one is made for every frame, and a frozen one takes three times as long
class Send:
    """Send one text frame, which is always under 64 kB as UTF-8."""

    link: str
    frame: str


@dataclass(frozen=True)
class Close:
    """Close a link, open or not, and free all that it holds."""

    link: str


Action = Claim | Release | Dial | Send | Close


@dataclass(frozen=True)
class Claimed:
    peer: str


@dataclass(frozen=True)
class Lost:
    """A claim failed, or the broker's socket closed later. `taken` means that someone else holds the id."""

    peer: str
    taken: bool = False


@dataclass(frozen=True)
class Unavailable:
    """The broker knows nobody by the id `target`."""

    target: str
    via: str = ""  # our id, on whose socket it said so


@dataclass(frozen=True)
class Answered:
    """The other side answered a dial through the broker. If the link then never opens, there is no route."""

    link: str


@dataclass(frozen=True)
class Incoming:
    """Someone is dialling one of our ids. The adapter names the link, with anything not starting "out-"."""

    link: str
    via: str = ""  # the id dialled


@dataclass(frozen=True)
class Opened:
    """A link, dialled or incoming, can carry frames.

    Each end is named by the fingerprint of its DTLS certificate, which a browser makes anew for every link.
    """

    link: str
    our_end: str = ""
    their_end: str = ""


@dataclass(slots=True)  # like `Send`
class Received:
    """One frame. The adapter passes "" for a frame that is not text, or is longer than 2 × `MAX_FRAME`."""

    link: str
    frame: str


@dataclass(frozen=True)
class Closed:
    """A link closed or failed, or a dial could not be made at all."""

    link: str


@dataclass(frozen=True)
class Spent:
    """The browser has refused this page a connection, dialled or incoming. Chromium allows 500 at a time."""


@dataclass(frozen=True)
class NetworkChanged:
    """The browser says that it is online again, or on another kind of network. Not every browser does."""


Event = (
    Claimed | Lost | Unavailable | Answered | Incoming | Opened | Received | Closed | Spent | NetworkChanged
)

# By the names that bridge.js reports.
EVENTS: dict[str, Callable[..., Event]] = {
    "claimed": Claimed,
    "lost": Lost,
    "taken": partial(Lost, taken=True),
    "unavailable": Unavailable,
    "answered": Answered,
    "incoming": Incoming,
    "opened": Opened,
    "received": Received,
    "closed": Closed,
    "spent": Spent,
    "changed": NetworkChanged,
}

MAX_FRAME = 16_000  # characters
