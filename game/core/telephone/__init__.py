"""Telephone: a line is drawn, the drawing is described, and so on round the table."""
