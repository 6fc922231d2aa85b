"""The games of the site."""

from typing import NamedTuple


class Game(NamedTuple):
    route: str  # in the URL, and the game's name in a room
    part: str  # its folder in `game/core` and `game/web`
    in_rooms: bool
    # Its markup and phrases are in the page, and its code comes with a room's link that names no game.
    comes_early: bool = True


GAMES = (
    Game("fruit-box", "fruitbox", in_rooms=False),
    Game("fireworks", "fireworks", in_rooms=True),
    Game("paletteduck", "paletteduck", in_rooms=True),
    Game("telephone", "telephone", in_rooms=True, comes_early=False),
)
