"""The page that runs the room."""

from game.core.room.host.admission import Host

__all__ = ["Host"]
