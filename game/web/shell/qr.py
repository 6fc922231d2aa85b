"""Draws a link as a QR code."""

from typing import Literal

from game.web.shell import bundles
from game.web.shell.dom import Js
from game.web.shell.downloads import DownloadError

QUIET_ZONE = 4  # modules of white around the code


async def draw_qr(picture: Js, link: str, correction: Literal["LOW", "MEDIUM"]) -> bool:
    """Into an `<svg>` that holds one path. False if the library could not be fetched."""
    try:
        library = await bundles.install("qrcodegen")
    except DownloadError:
        return False
    level = getattr(library.QrCode.Ecc, correction)
    # Choosing the best of the eight masks takes most of the time, and any of them scans.
    code = library.QrCode.encode_segments(library.QrSegment.make_segments(link), level, mask=2)
    places = range(code.get_size())
    squares = (f"M{x} {y}h1v1h-1z" for y in places for x in places if code.get_module(x, y))
    side = len(places) + 2 * QUIET_ZONE
    picture.setAttribute("viewBox", f"{-QUIET_ZONE} {-QUIET_ZONE} {side} {side}")
    picture.firstElementChild.setAttribute("d", "".join(squares))
    picture.setAttribute("data-value", link)
    return True
