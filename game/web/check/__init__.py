"""The connection check, at `#/check`."""
