"""The games of the site."""

from typing import NamedTuple


class Game(NamedTuple):
    route: str  # in the URL, and the game's name in a room
    part: str  # its folder in `game/core` and `game/web`
    in_rooms: bool
    comes_early: bool = True  # is downloaded on opening a link, before its room has named the game


GAMES = (
    Game("fruit-box", "fruitbox", in_rooms=False),
    Game("fireworks", "fireworks", in_rooms=True),
    Game("paletteduck", "paletteduck", in_rooms=True),
    Game("telephone", "telephone", in_rooms=True, comes_early=False),
)
