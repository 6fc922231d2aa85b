"""Trains the duck's eye. docs/duck.md has the command."""
