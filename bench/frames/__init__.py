"""Fruit Box and Fireworks: their frames and their physics."""
