"""Nori Madang: three party games, written in Python and run in the browser."""

from game import moved

moved.install()
