"""The room's signatures, by @noble/ed25519. The browser's own need HTTPS, which `http://192.168…` lacks."""

import hashlib
from binascii import a2b_base64, b2a_base64

from pyodide.ffi import JsException, create_proxy, to_js

from game.web.shell.dom import Js, options


def _sha512(data: Js) -> Js:
    return to_js(hashlib.sha512(data.to_bytes()).digest())


_SHA512 = create_proxy(_sha512)  # the library leaves the hash to its user


class Ed25519:
    def __init__(self, library: Js) -> None:
        self._library = library
        library.hashes.sha512 = _SHA512

    def key_of(self, seed: bytes) -> str:
        return _base64(self._library.getPublicKey(to_js(seed)))

    def sign(self, seed: bytes, text: str) -> str:
        return _base64(self._library.sign(to_js(text.encode()), to_js(seed)))

    def verify(self, key: str, text: str, signature: str) -> bool:
        try:
            given = a2b_base64(signature, strict_mode=True), text.encode(), a2b_base64(key, strict_mode=True)
            return bool(self._library.verify(*map(to_js, given), options(zip215=False)))
        except (JsException, ValueError):
            return False


def _base64(data: Js) -> str:
    return b2a_base64(data.to_bytes(), newline=False).decode()
