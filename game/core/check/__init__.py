"""What the connection check makes of what it finds."""
