"""Playing Fruit Box."""
