"""Ed25519 for rooms that run under CPython: the site's own library, in a page."""

from playwright.sync_api import Page

_LOAD = """async (url) => {
  const library = await import(url);
  const bytes = (text) => new TextEncoder().encode(text);
  const [fromBase64, fromHex] = [Uint8Array.fromBase64, Uint8Array.fromHex];
  window.signatures = {
    keyOf: async (seed) => (await library.getPublicKeyAsync(fromHex(seed))).toBase64(),
    sign: async (seed, text) => (await library.signAsync(bytes(text), fromHex(seed))).toBase64(),
    verify: (key, text, signed) => library.verifyAsync(fromBase64(signed), bytes(text), fromBase64(key)),
  };
}"""


class PageSignatures:
    def __init__(self, page: Page, vendor_url: str) -> None:
        self._page = page
        page.evaluate(_LOAD, vendor_url + "ed25519.js")

    def key_of(self, seed: bytes) -> str:
        return str(self._call("keyOf", seed.hex()))

    def sign(self, seed: bytes, text: str) -> str:
        return str(self._call("sign", seed.hex(), text))

    def verify(self, key: str, text: str, signature: str) -> bool:
        return bool(self._call("verify", key, text, signature))

    def _call(self, *call: str) -> object:
        return self._page.evaluate("([name, ...given]) => signatures[name](...given)", list(call))
