"""Serves the built site and its broker."""
