"""Walks through every screen, in every language and at several sizes."""
