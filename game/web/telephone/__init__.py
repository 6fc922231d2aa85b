"""Telephone on screen."""
