"""Stands in for Ed25519, of which CPython has none. As with the real thing, only a seed's holder can sign."""

from base64 import b64encode
from hashlib import sha256, sha512


class Signatures:
    def __init__(self):
        self._seeds = {}

    def key_of(self, seed):
        key = b64encode(sha256(seed).digest()).decode()
        self._seeds[key] = seed
        return key

    def sign(self, seed, text):
        return b64encode(sha512(seed + text.encode()).digest()).decode()

    def verify(self, key, text, signature):
        return key in self._seeds and self.sign(self._seeds[key], text) == signature
