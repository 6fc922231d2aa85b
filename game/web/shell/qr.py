"""Draws a link as a QR code."""

from game.web.shell import bundles
from game.web.shell.dom import Js
from game.web.shell.downloads import DownloadError

QUIET_ZONE = 4  # modules of white around the code


async def draw_qr(picture: Js, link: str, correction: str) -> bool:
    """Into an `<svg>` that holds one path. False if segno could not be fetched."""
    try:
        segno = await bundles.install("segno")
    except DownloadError:
        return False
    # Choosing the best of the eight masks takes most of the time, and any of them scans.
    matrix = segno.make_qr(link, error=correction, mask=2).matrix
    squares = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(matrix) for x, dark in enumerate(row) if dark)
    side = len(matrix) + 2 * QUIET_ZONE
    picture.setAttribute("viewBox", f"{-QUIET_ZONE} {-QUIET_ZONE} {side} {side}")
    picture.firstElementChild.setAttribute("d", "".join(squares))
    picture.setAttribute("data-value", link)
    return True
