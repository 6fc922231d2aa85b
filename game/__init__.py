"""Nori Madang: party games, written in Python and run in the browser."""
