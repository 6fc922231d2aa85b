"""The course of a game, in each mode."""
