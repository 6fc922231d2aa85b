"""What a page keeps whether it is a host or a guest."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from game.core.room.outbox import Outbox
from game.core.room.replica.charter import Charter
from game.core.room.replica.ledger import Ledger
from game.core.room.replica.roster import Roster
from game.core.room.text.filtering import RoomFilter
from game.core.room.wire.keys import Keyring, Proof
from game.core.room.wire.link import Link
from game.core.room.wire.messages import Greeting
from game.core.room.wire.network import Network


@dataclass
class PeerState:
    name: str
    keyring: Keyring
    token: int  # new with every load of the page
    random: Random
    network: Network
    ledger: Ledger = field(default_factory=Ledger)
    avatar: int = 0
    saved: Ledger | None = None  # the device's copy, from before this page was loaded
    game_changes: int = 0
    forgers: set[str] = field(default_factory=set)  # the keys of hosts that went against the charter

    @cached_property
    def outbox(self) -> Outbox:
        return Outbox(self.ledger)

    @cached_property
    def filter(self) -> RoomFilter:
        return RoomFilter(self.ledger)

    @property
    def last_seen(self) -> Ledger | None:
        """The room as this device last knew it."""
        return self.ledger if self.ledger.roster else self.saved

    @property
    def roster(self) -> Roster:
        assert self.ledger.roster, "this page has not been let in"
        return self.ledger.roster

    @property
    def charter(self) -> Charter | None:
        return self.last_seen.charter if self.last_seen else None

    def proof_on(self, link: Link) -> Proof:
        return self.keyring.prove(link.ends)

    def believes(self, charter: Charter) -> bool:
        """Whether it is this room's, as far as this page can know, and holds nothing forged."""
        ours = self.charter
        return charter == ours or (
            (not ours or ours.is_related(charter)) and charter.is_genuine(self.keyring)
        )

    def believes_host(self, greeting: Greeting, link: Link) -> bool:
        return (
            greeting.proof.key not in self.forgers
            and self.keyring.is_proved(greeting.proof, link.ends)
            and self.believes(greeting.charter)
        )
