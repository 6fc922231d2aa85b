"""Compiles the site's Python into bundles."""
