"""Writes the static site."""
