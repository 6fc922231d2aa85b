"""Finished pictures, their likes and their removal. A game imports only these names."""

from game.core.gallery.picture import Opinion, Picture, Tally
from game.core.gallery.wall import KEPT, MAX_PICTURES, Hung, Kept, Rate, Wall, hung, kept

__all__ = [
    "KEPT",
    "MAX_PICTURES",
    "Hung",
    "Kept",
    "Opinion",
    "Picture",
    "Rate",
    "Tally",
    "Wall",
    "hung",
    "kept",
]
