"""The ways to play on one device."""
