"""The avatars. A seat holds a place in this list, so new ones go at its end."""

from game.core.room.match import Seat

# Each is one code point, and old enough for every phone that can run the site.
AVATARS = {
    "tiger": "🐯", "rabbit": "🐰", "fox": "🦊", "panda": "🐼", "frog": "🐸", "cat": "🐱",
    "dog": "🐶", "bear": "🐻", "koala": "🐨", "lion": "🦁", "pig": "🐷", "monkey": "🐵",
    "hamster": "🐹", "cow": "🐮", "penguin": "🐧", "owl": "🦉", "unicorn": "🦄", "dragon": "🐲",
    "octopus": "🐙", "whale": "🐳", "turtle": "🐢", "bee": "🐝", "butterfly": "🦋", "dinosaur": "🦖",
    "robot": "🤖", "ghost": "👻", "alien": "👽", "strawberry": "🍓", "sunflower": "🌻", "rocket": "🚀",
}  # fmt: skip
FACES = tuple(AVATARS.values())
COMPUTER = "🦆"


def avatar(seat: Seat) -> str:
    """The seat's avatar, as one emoji."""
    return COMPUTER if seat.computer else FACES[seat.avatar % len(FACES)]
