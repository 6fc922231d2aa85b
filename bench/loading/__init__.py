"""How long a visit takes to start, and what it downloads."""
