"""Paints the box, the fireworks and the sky."""
