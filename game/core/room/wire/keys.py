"""A seat's key, and how a page proves that it holds it. The signatures themselves are a library's."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Protocol

from game.core.room.wire.codec import Longest

# Both in base64. A key is the public half, which is no secret.
Key = Annotated[str, Longest(44)]
Signature = Annotated[str, Longest(88)]

_REMEMBERED = 512  # verdicts, since every page that comes in brings the same charter


class Signatures(Protocol):
    """Ed25519, or what stands in for it in a simulation. A seed is 32 secret bytes."""

    def key_of(self, seed: bytes) -> str: ...
    def sign(self, seed: bytes, text: str) -> str: ...
    def verify(self, key: str, text: str, signature: str) -> bool:
        """False for anything malformed, too."""


@dataclass(frozen=True)
class Proof:
    """That a key's holder is at the other end of one link. It is worth nothing on any other."""

    key: Key
    signature: Signature


class Keyring:
    """A device has another key in each room, so that nobody can follow it from one to the next."""

    def __init__(self, signatures: Signatures, secret: str, code: str) -> None:
        self._signatures, self._code = signatures, code
        self._seed = hashlib.sha256(f"seat {code} {secret}".encode()).digest()
        self._verify = lru_cache(_REMEMBERED)(signatures.verify)
        self.key = signatures.key_of(self._seed)

    def sign(self, text: str) -> str:
        return self._signatures.sign(self._seed, f"{self._code}\n{text}")

    def is_signed(self, key: str, text: str, signature: str) -> bool:
        return self._verify(key, f"{self._code}\n{text}", signature)

    def prove(self, ends: tuple[str, str]) -> Proof:
        """`ends` are the link's, ours first."""
        return Proof(self.key, self.sign(_link_text(*ends)))

    def is_proved(self, proof: Proof, ends: tuple[str, str]) -> bool:
        ours, theirs = ends
        return self.is_signed(proof.key, _link_text(theirs, ours), proof.signature)


def _link_text(signer: str, other: str) -> str:
    return f"link\n{signer}\n{other}"
