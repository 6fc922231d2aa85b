"""Walks through every screen, and looks for text that cannot be read."""
