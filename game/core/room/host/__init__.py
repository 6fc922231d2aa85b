"""The page that runs the room."""

from game.core.room.host.hosting import Host

__all__ = ["Host"]
