"""Plays Telephone in a browser."""
