"""The duck on this page, and the ways to play with it alone."""
