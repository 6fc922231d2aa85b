"""What a room costs its host and its broker."""
