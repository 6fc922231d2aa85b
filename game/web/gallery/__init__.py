"""Shows and saves finished pictures, with or without a room. A game imports only these names."""

from game.web.gallery.grid import Grid
from game.web.gallery.images import Thumbnails, as_png, painted
from game.web.gallery.likes import Likes
from game.web.gallery.making import make_file
from game.web.gallery.saving import save_framed, save_gif, save_sheet
from game.web.gallery.viewer import open_picture

__all__ = [
    "Grid",
    "Likes",
    "Thumbnails",
    "as_png",
    "make_file",
    "open_picture",
    "painted",
    "save_framed",
    "save_gif",
    "save_sheet",
]
