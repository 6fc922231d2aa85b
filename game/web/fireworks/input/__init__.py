"""Reads fingers, the mouse and the keys."""
