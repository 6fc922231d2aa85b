"""A page that follows the host, and helps to replace it."""

from game.core.room.guest.following import Guest

__all__ = ["Guest"]
