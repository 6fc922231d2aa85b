"""The circle solver. Every screen computes the same bits."""
