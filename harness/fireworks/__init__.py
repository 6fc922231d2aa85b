"""Playing Fireworks."""
