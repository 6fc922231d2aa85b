"""The course of a game: one small object a phase, in each mode. `flow.py` has the table of them."""
