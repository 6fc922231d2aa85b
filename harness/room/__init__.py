"""Rooms of real pages, and what can go wrong in them."""
