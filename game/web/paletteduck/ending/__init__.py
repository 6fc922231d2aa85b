"""The podium, and what is taken away from a finished game."""
