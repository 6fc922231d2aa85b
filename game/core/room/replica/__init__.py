"""The copy of the room that every page holds."""
